import { runTask } from '../support/receiver.js';
import { ANSWERS, expect, linkTo, test } from './fixtures.js';

const ENDPOINT = '**/api/inquiries';

test.use({ expectsTrouble: true });
test.beforeEach(({ page }) => page.goto(linkTo(ANSWERS)));

/** The receiver stores at once, but its replies wait for `release`. */
async function slowReplies(page) {
  const { promise, resolve: release } = Promise.withResolvers();
  const { promise: stored, resolve: noteStored } = Promise.withResolvers();
  await page.route(ENDPOINT, async (route) => {
    const response = await route.fetch();
    noteStored();
    await promise;
    await route.fulfill({ response }).catch(() => {});
  });
  return { release, stored };
}

test('a double click, then Back and send again, make one inquiry', async ({ page, form, server, agent }) => {
  const { release, stored } = await slowReplies(page);
  await form.button('Back').click();
  await form.next();
  await form.consent.check();
  await form.button('Send inquiry').dblclick();
  await stored;
  expect((await agent.call('get_inquiry_state')).phase).toBe('sending');
  expect(await agent.prepare({ name: 'Other' })).toMatchObject({ status: 'invalid' });
  await page.goBack();
  await form.next();
  await form.send();

  await page.reload();
  await form.send();
  release();
  await expect(form.heading).toHaveText('Your inquiry has arrived');
  expect(server.inquiries()).toMatchObject([{ reference: await form.reference.textContent() }]);
});

test('an edit during the send is kept, and not shown as sent', async ({ page, form, server }) => {
  const { release, stored } = await slowReplies(page);
  await form.send();
  await stored;
  await page.locator('[data-change=email]').click();
  await form.field('email').fill('later@firma.example');
  release();
  await expect(form.notice).toContainText('Your changes since then have not been sent');

  await form.next();
  await form.send();
  await expect(form.heading).toHaveText('Your inquiry has arrived');
  expect(
    server
      .inquiries()
      .map(({ email }) => email)
      .sort(),
  ).toEqual(['later@firma.example', ANSWERS.email]);
});

test('a failure shows wherever the visitor has gone meanwhile', async ({ page, form }) => {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(ENDPOINT, (route) => promise.then(() => route.abort()));
  await form.send();
  await form.button('Back').click();
  resolve();
  await expect(page.locator('[data-unsent]')).toBeInViewport();
  await form.field('email').fill('later@firma.example');
  await expect(page.locator('[data-mail-text]')).toHaveValue(/later@firma.example/);
  await expect(page.locator('[data-unsent]')).toBeVisible();
});

const TROUBLE = {
  'a 500': (route) => route.fulfill({ status: 500, json: { status: 'received', reference: 'X' } }),
  'an unreachable server': (route) => route.abort('connectionrefused'),
  'a 200 with a page': (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Are you a robot?</h1>' }),
  'a 200 with other JSON': (route) => route.fulfill({ json: { ok: true } }),
  'a 429': (route) => route.fulfill({ status: 429, json: {} }),
  'a server that never answers': () => {},
};

for (const [trouble, answer] of Object.entries(TROUBLE)) {
  test(`after ${trouble} the answers stay, email is offered, and a retry works`, async ({
    page,
    form,
    server,
    agent,
  }) => {
    // The same timeout, sooner.
    if (trouble === 'a server that never answers')
      await page.evaluate(() => {
        const later = setTimeout;
        let calls = 0;
        window.setTimeout = (run, time) => later(run, time === 20_000 && calls++ === 0 ? 2000 : time);
      });
    await page.route(ENDPOINT, answer, { times: 1 });
    await form.send();

    const isRefusal = trouble === 'a 429';
    const alert = page.locator('[data-unsent]');
    await expect(alert).toBeFocused();
    await expect(alert).toContainText('post@testwerk.example');
    await expect(alert.getByText('Too many inquiries')).toBeVisible({ visible: isRefusal });
    await expect(alert.getByRole('link')).toHaveAttribute('href', /^mailto:post@testwerk.example\?.*Test%20Name/);
    await expect(form.reviewed('email')).toHaveText(ANSWERS.email);
    await expect(page.getByText('Your inquiry has arrived')).toBeHidden();
    expect((await agent.call('get_inquiry_state')).hint).toContain(isRefusal ? 'has not arrived' : 'may have arrived');
    await expect(alert.getByRole('heading')).toHaveText(isRefusal ? /was not sent/ : /could not confirm/, {
      useInnerText: true,
    });

    await form.send();
    await expect(form.heading).toHaveText('Your inquiry has arrived');
    expect(server.inquiries()).toMatchObject([ANSWERS]);
  });
}

test("the receiver's objection leads to the field", async ({ page, form }) => {
  const errors = [{ field: 'email', message: 'Not this one.' }];
  await page.route(ENDPOINT, (route) => route.fulfill({ status: 422, json: { status: 'invalid', errors } }));
  await form.send();
  await expect(form.errors).toBeFocused();
  await expect(form.field('email')).toHaveAccessibleDescription('Not this one.');
  await expect(form.field('email')).toBeVisible();
});

test('an inquiry is delivered although autofill wrote into the trap', async ({ form, server }) => {
  await form.field('fax').evaluate((input) => (input.value = '0541 1'));
  await form.send();
  await expect(form.heading).toHaveText('Your inquiry has arrived');
  expect(server.inquiries()).toMatchObject([ANSWERS]);
});

test('page and tool give the reference on another page and in another language', async ({ page, form, agent }) => {
  await form.send();
  await expect(form.reference).not.toBeEmpty();
  const reference = await form.reference.textContent();
  for (const path of ['contact/', 'de/kontakt/']) {
    await page.goto('about/');
    await page.goto(path);
    await expect(form.notice).toContainText(reference);
    const state = await agent.call('get_inquiry_state');
    expect(state).toMatchObject({
      reference,
      lastSend: { status: 'received' },
      hint: expect.stringContaining('has arrived'),
    });
  }
  expect((await agent.prepare(ANSWERS)).hint).toContain(`An earlier inquiry has arrived as ${reference}`);
  await expect(form.notice).not.toContainText('nichts gesendet');
});

test('after sending, the header leads to an empty form, and from a service to that service', async ({ page, form }) => {
  const start = page.getByRole('banner').getByRole('link', { name: 'Start a project' });
  await form.send();
  await expect(form.reference).not.toBeEmpty();
  await start.click();
  await expect(form.heading).toContainText('Step 1');
  await expect(page.locator('form :checked')).toHaveCount(0);

  await page.goto('services/seo/');
  await start.click();
  await expect(page.getByRole('radio', { name: 'Search optimisation' })).toBeChecked();
});

test('open_page does not take the page away during a send', async ({ page, form, agent }) => {
  const { release, stored } = await slowReplies(page);
  await form.send();
  await stored;
  expect(await agent.call('open_page', { url: '/about/' })).toMatchObject({ status: 'invalid' });
  release();
  await expect(form.heading).toHaveText('Your inquiry has arrived');
});

test('after a reload during a send, or after a failed one, page and tool say what is known', async ({
  page,
  form,
  agent,
}) => {
  await page.route(ENDPOINT, (route) => route.fulfill({ status: 503, json: { status: 'failed' } }), { times: 1 });
  await form.send();
  await expect(page.locator('[data-unsent]')).toBeVisible();
  await page.reload();
  await expect(form.notice).toContainText('Your inquiry was not sent');
  expect((await agent.call('get_inquiry_state')).lastSend).toEqual({ status: 'failed' });

  const { stored } = await slowReplies(page);
  await form.send();
  await stored;
  await page.reload();
  await expect(form.notice).toContainText('could not confirm');
  await expect(form.notice).not.toContainText('Nothing has been sent');
  expect((await agent.call('get_inquiry_state')).lastSend).toEqual({ status: 'unconfirmed' });
});

test('a send after a lost reply, with one more answer, is a correction of the first', async ({
  page,
  form,
  server,
}) => {
  await page.route(ENDPOINT, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await form.send();
  await expect(page.locator('[data-unsent]')).toBeVisible();
  await page.locator('[data-change=company]').click();
  await form.field('company').fill('Firma');
  await form.next();
  await form.send();
  await expect(form.reference).not.toBeEmpty();
  const [first, second] = server.inquiries();
  expect(second).toMatchObject({ company: 'Firma', corrects: first.reference });
  const { stdout } = await runTask(['inquiries', 'show', second.reference], { DATA_DIR: server.dataDir });
  expect(stdout).toContain(`Corrects the inquiry: ${first.reference}`);
});

test('the owner is told what the visitor saw, if prices have changed since the page opened', async ({
  page,
  form,
  server,
}) => {
  await page.route('**/contact/', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll('"from":18000', '"from":15000') });
  });
  await page.reload();
  await form.send();
  await expect(form.reference).not.toBeEmpty();
  expect(server.inquiries()).toMatchObject([
    { estimate: expect.stringMatching(/^€18,000/), shownEstimate: '€15,000 – €28,000 · 8–12 weeks' },
  ]);
});

test.describe('after an inquiry has arrived', () => {
  test.use({ expectsTrouble: true });

  test('that is not said of the next one, begun or failed', async ({ page, form, agent }) => {
    await page.goto(linkTo(ANSWERS));
    await form.send();
    await form.button('Start another inquiry').click();
    await expect(form.heading).toContainText('Step 1');
    await expect(form.notice).toBeEmpty();

    await agent.prepare({ ...ANSWERS, primaryService: 'seo' });
    await page.route('**/api/inquiries', (route) => route.fulfill({ status: 429 }));
    await form.send();
    await expect(form.notice).toContainText('was not sent');
    await expect(form.notice).not.toContainText('arrived');
  });
});
