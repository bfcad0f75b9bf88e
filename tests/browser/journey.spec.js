import { readFile } from 'node:fs/promises';
import { startClient } from '../../scripts/bench/agents/client.ts';
import { ANSWERS, expect, test } from './fixtures.js';

test('from a question on the home page to a stored inquiry @quick', async ({ page, agent, form, server }) => {
  await page.goto('./');
  const { results } = await agent.call('search_site', { query: 'we need a B2B shop tied to our ERP', type: 'service' });
  expect(results[0]).toMatchObject({ title: 'Shopware shops', url: '/services/shopware/', type: 'service' });

  expect(await agent.call('open_page', { url: results[0].url })).toMatchObject({ status: 'opening' });
  await page.waitForURL('services/shopware/');
  const [{ features }] = (await agent.call('get_services', { service: 'shopware' })).services;
  await agent.call('open_page', { url: (await agent.call('get_contact_info')).inquiryUrl });
  await page.waitForURL('contact/');

  const add = [{ item: features[0].id }, { item: features[1].id, priority: 'nice' }, { item: 'Punch-out' }];
  expect(await agent.call('update_project_scope', { add })).toMatchObject({
    status: 'updated',
    addedServices: ['shopware'],
    estimate: { price: [27_500, 49_000], mustHave: { price: [24_000, 42_000] } },
  });
  await expect(form.column('must')).toHaveText(['ERP integration', 'Punch-out']);
  expect(await agent.names()).not.toContain('download_project_brief');
  expect(await agent.prepare({ ...ANSWERS, budget: '25k-50k' })).toMatchObject({ status: 'prepared' });

  await page.locator('[data-change=scope]').click();
  await page.locator('[data-item=b2b-pricing] summary').click();
  await form.button('Move to Later').click();
  await form.field('message').fill('Typed by hand');
  await form.next();

  const scope = [
    { item: 'erp-integration', priority: 'must' },
    { item: 'Punch-out', priority: 'must' },
    { item: 'b2b-pricing', priority: 'later' },
  ];
  const values = { ...ANSWERS, budget: '25k-50k', message: 'Typed by hand', scope };
  expect(await agent.call('get_inquiry_state')).toMatchObject({
    phase: 'review',
    values,
    missing: [],
    estimate: { currency: 'EUR', price: [24_000, 42_000], weeks: [10, 16], unpriced: ['Punch-out'] },
  });
  await expect(form.reviewed('scope')).toHaveText('Must have: ERP integration; Punch-out\nLater: B2B pricing');
  await expect(form.reviewed('message')).toHaveText('Typed by hand');

  const download = page.waitForEvent('download');
  const { filename } = await agent.call('download_project_brief');
  expect((await download).suggestedFilename()).toBe(filename);
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(
    /Typed by hand[^]*Punch-out[^]*€24,000 – €42,000/,
  );

  await form.send();
  await expect(form.reference).not.toBeEmpty();
  const reference = await form.reference.textContent();
  expect(server.inquiries()).toMatchObject([{ ...values, reference }]);
  expect(await agent.call('get_inquiry_state')).toMatchObject({ phase: 'sent', reference });
  await expect.poll(agent.names).not.toContain('download_project_brief');

  await page.goBack();
  await expect(form.heading).toContainText('Step 1');
  expect((await agent.call('get_inquiry_state')).lastSend).toEqual({ status: 'received', reference });
  expect((await agent.prepare(ANSWERS)).hint).toContain(`An earlier inquiry has arrived as ${reference}`);
});

test('through chrome-devtools-mcp, one call prepares a whole inquiry, which is stored as shown', async ({ server }) => {
  const client = await startClient({ webmcp: true });
  const uidOf = (snapshot, line) => new RegExp(`uid=(\\S+) ${line}`).exec(snapshot)[1];
  try {
    const listed = await client.call('navigate_page', { type: 'url', url: `${server.url}contact/` });
    for (const name of ['get_services', 'prepare_project_inquiry', 'project-inquiry']) expect(listed).toContain(name);

    const features = ['erp-integration', 'b2b-pricing', 'care-plan'];
    const scope = [...features, 'Gift cards'].map((item) => ({ item, priority: 'must' }));
    const input = JSON.stringify({ ...ANSWERS, scope, budget: 40_000 });
    const { output } = JSON.parse(
      await client.call('execute_webmcp_tool', { toolName: 'prepare_project_inquiry', input }),
    );
    const values = { ...ANSWERS, scope, budget: '25k-50k', budgetAmount: 40_000 };
    expect(output).toMatchObject({
      status: 'prepared',
      estimate: { price: [27_500, 49_000], monthly: [400, 900], unpriced: ['Gift cards'], budgetFit: 'partly' },
    });
    expect(output.values).toEqual(values);
    expect(server.inquiries()).toEqual([]);

    const review = await client.call('take_snapshot');
    const shown = [
      '€27,500 – €49,000',
      '€400 – €900 a month',
      'above your budget. €49,000 would cover the whole range',
    ];
    for (const words of ['Check and send', '€40,000', 'Gift cards', ...shown]) expect(review).toContain(words);

    // The visitor's part.
    await client.call('click', { uid: uidOf(review, 'checkbox "I have read') });
    await client.call('click', { uid: uidOf(review, 'button "Send inquiry') });
    await expect.poll(server.inquiries).toMatchObject([{ ...values, filledBy: 'agent' }]);
    for (const words of shown) expect(server.inquiries()[0].estimate).toContain(words);
  } finally {
    await client.close();
  }
});
