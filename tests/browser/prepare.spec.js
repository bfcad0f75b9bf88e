import { runTask } from '../support/receiver.js';
import { ANSWERS, expect, test } from './fixtures.js';

test.beforeEach(({ page }) => page.goto('contact/'));

test('an agent prepares, and only the visitor sends', async ({ page, agent, form, requests, server }) => {
  expect(await agent.prepare(ANSWERS)).toMatchObject({ status: 'prepared', requiresUserConfirmation: true });

  await expect(form.heading).toContainText('Check and send');
  await expect(form.heading).toBeFocused();
  await expect(form.notice).toContainText('Nothing has been sent');
  await expect(form.notice).toBeInViewport();
  for (const value of ['Shopware shops', 'In 1 to 3 months', 'Test Name', 'test@firma.example', '+491234567890']) {
    await expect(page.locator('.review').getByText(value)).toBeVisible();
  }
  await expect(page.locator('.review .prefilled:visible')).toHaveCount(5);
  await expect(form.consent).not.toBeChecked();
  expect(requests.length).toBeGreaterThan(0);
  expect(requests.filter((request) => /^POST|firma|1234567890|Test.{1,3}Name/.test(request))).toEqual([]);
  expect(server.inquiries()).toEqual([]);

  await form.send();
  await expect(form.heading).toHaveText('Your inquiry has arrived');
  const reference = await form.reference.textContent();
  expect(server.inquiries()).toMatchObject([{ ...ANSWERS, reference }]);
  const { stdout } = await runTask(['inquiries', 'list'], { DATA_DIR: server.dataDir });
  expect(stdout).toContain(reference);
  expect(stdout).toContain('Test Name');
});

test('works in German, with English hints', async ({ page, agent, form, server }) => {
  await page.goto('de/kontakt/');
  expect((await agent.prepare(ANSWERS)).hint).toContain('Nothing has been sent');
  await expect(form.reviewed('primaryService')).toHaveText('Shopware-Shops');
  await form.consent.check();
  await form.button('Anfrage senden').click();
  await expect(form.heading).toHaveText('Ihre Anfrage ist angekommen');
  expect(server.inquiries()).toMatchObject([{ language: 'de' }]);
});

test('an incomplete call shows the first step that lacks something', async ({ agent, form }) => {
  expect(await agent.prepare({ name: 'Test Name' })).toMatchObject({
    status: 'incomplete',
    requiresUserConfirmation: true,
    missing: ['primaryService', 'email'],
  });
  await expect(form.heading).toContainText('What can we help with?');

  expect((await agent.prepare({ primaryService: 'seo' })).missing).toEqual(['email']);
  await expect(form.heading).toContainText('How do we reach you?');
  await expect(form.field('name')).toHaveValue('Test Name');
});

test('omitted and null keep a value; empty clears it', async ({ agent }) => {
  await agent.prepare({ ...ANSWERS, additionalServices: ['seo'], company: 'Firma' });
  await agent.prepare({ phone: '', timeframe: '', additionalServices: [], company: null });
  const { primaryService, name, email } = ANSWERS;
  expect((await agent.call('get_inquiry_state')).values).toEqual({ primaryService, name, email, company: 'Firma' });
});

test('an unknown service is refused with the allowed ids, and nothing is filled', async ({ agent, form }) => {
  expect(await agent.prepare({ ...ANSWERS, primaryService: 'magento' })).toMatchObject({
    status: 'invalid',
    errors: [{ field: 'primaryService', allowed: ['shopware', 'seo', 'workshop', 'not-sure'] }],
  });
  await expect(form.field('name')).toHaveValue('');
});

test('no tool can set consent or submit', async ({ page, agent, form, requests }) => {
  await agent.prepare(ANSWERS);
  await expect.poll(agent.names).toContain('download_project_brief');
  for (const tool of await page.webmcp.tools()) {
    expect(Object.keys(tool.inputSchema.properties)).not.toContain('consent');
    for (const input of [{ consent: true }, { consent: 'yes' }, { submit: true }, { fax: 'x' }]) {
      if (tool.name === 'project-inquiry') await expect(agent.call(tool.name, input)).rejects.toThrow();
      else expect(await agent.call(tool.name, input)).toMatchObject({ status: 'invalid' });
      await expect(form.consent).not.toBeChecked();
    }
  }
  expect(requests.filter((request) => request.startsWith('POST'))).toEqual([]);
});

test('input of the wrong shape gets a structured answer', async ({ agent }) => {
  for (const input of [[ANSWERS], { name: 7 }, { additionalServices: 'seo' }, { scope: 'seo' }]) {
    expect(await agent.prepare(input)).toMatchObject({
      status: 'invalid',
      errors: [{ field: expect.any(String), message: expect.any(String) }],
    });
  }
});

test('a change by a tool clears the tick', async ({ agent, form, requests }) => {
  await agent.prepare(ANSWERS);
  for (const change of [
    () => agent.prepare({ email: 'other@firma.example' }),
    () => agent.call('update_project_scope', { add: [{ item: 'erp-integration' }] }),
  ]) {
    await form.consent.check();
    await change();
    await expect(form.consent).not.toBeChecked();
  }
  await form.button('Send inquiry').click();
  await expect(form.errors).toContainText('privacy notice');
  expect(requests.filter((request) => request.startsWith('POST'))).toEqual([]);
});

test('the visitor undoes the last change, and keeps their own edits', async ({ page, agent, form }) => {
  await agent.prepare(ANSWERS);
  await agent.prepare({ company: 'Wrong Ltd', phone: '0541 1', email: 'wrong@firma.example' });
  await page.locator('[data-change=phone]').click();
  await form.field('phone').fill('0541 999');
  await expect(page.locator('[data-step=contact] [data-field=phone]')).not.toHaveAttribute('data-prefilled');

  await form.button('Undo last change').click();
  expect((await agent.call('get_inquiry_state')).values).toEqual({ ...ANSWERS, phone: '0541 999' });
  await expect(form.notice).toContainText('undone');
});

test('text that an agent replaced can be had back after a reload', async ({ page, agent, form }) => {
  await agent.prepare(ANSWERS);
  await page.locator('[data-change=message]').click();
  await form.field('message').fill('My own words');
  await form.field('message').blur();
  await agent.prepare({ message: 'Other words' });
  await page.reload();
  await expect(form.notice).toContainText('Nothing has been sent');
  await form.button('Undo last change').click();
  await expect(form.reviewed('message')).toHaveText('My own words');
});

test('a cancelled call changes nothing', async ({ page, context, agent, form }) => {
  // The call waits for its code, and is cancelled meanwhile.
  const { promise: held, resolve: release } = Promise.withResolvers();
  await page.route('**/call.*.js', (route) => held.then(() => route.continue()));
  const requested = page.waitForRequest('**/call.*.js');

  const devtools = await context.newCDPSession(page);
  await devtools.send('WebMCP.enable');
  const { frameTree } = await devtools.send('Page.getFrameTree');
  const responded = new Promise((resolve) => devtools.once('WebMCP.toolResponded', resolve));
  const call = { frameId: frameTree.frame.id, toolName: 'prepare_project_inquiry', input: ANSWERS };
  const { invocationId } = await devtools.send('WebMCP.invokeTool', call);
  await requested;
  await devtools.send('WebMCP.cancelInvocation', { invocationId });
  expect((await responded).status).toBe('Canceled');
  release();

  expect((await agent.call('get_inquiry_state')).values).toEqual({});
  await expect(form.heading).toContainText('What can we help with?');
});
