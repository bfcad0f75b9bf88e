// A site as another trade would set it up.
import { BOOKING_URL, FORM_PROPERTIES } from '../support/sites.js';
import { ANSWERS, expect, linkTo, test } from './fixtures.js';

test.use({ site: 'another-trade' });

test('a wordmark stands for the name, and omitted questions are gone everywhere', async ({
  page,
  form,
  agent,
  server,
}) => {
  await page.goto(`contact/#primaryService=seo&budget=25k-50k`);
  const logo = page.getByRole('banner').getByRole('link', { name: 'Testwerk' }).locator('img');
  expect(await logo.boundingBox()).toMatchObject({ width: 160, height: 40 });

  await expect(form.notice).toContainText('“Budget” cannot be filled in');
  await expect(page.locator('[name=budget], [name=currentWebsite], [data-change=budget]')).toHaveCount(0);
  const { tools, preparedLink } = await (await page.request.get(`capabilities.json`)).json();
  expect(Object.keys(preparedLink.parameters)).not.toContain('budget');
  for (const { name, inputSchema } of await page.webmcp.tools()) {
    expect(Object.keys(inputSchema.properties)).not.toContain('budget');
    expect(inputSchema).toEqual(tools.find((tool) => tool.name === name).inputSchema);
  }
  expect(await agent.prepare({ ...ANSWERS, currentWebsite: 'firma.example' })).toMatchObject({ status: 'invalid' });

  await agent.prepare(ANSWERS);
  await form.send();
  await expect(form.reference).not.toBeEmpty();
  // A page from before the change may still ask for the budget.
  const data = { ...ANSWERS, budget: '25k-50k', consent: 'yes' };
  await page.request.post(`api/inquiries`, { data });
  expect(server.inquiries()).toMatchObject([ANSWERS, data]);
});

test('a hero and a call to action show their intro, as every section does', async ({ page }) => {
  await page.goto('about/');
  await expect(page.locator('main .lead')).toHaveText(['Words on top', 'Words at the end']);
});

test('a field may be named like a property of a form element', async ({ page, form, agent, server }) => {
  const given = Object.fromEntries(FORM_PROPERTIES.map((one) => [one, `my ${one}`]));
  await page.goto('contact/');
  expect(await agent.prepare({ ...ANSWERS, ...given })).toMatchObject({ status: 'prepared' });
  await form.send();
  await expect(form.reference).not.toBeEmpty();
  expect(server.inquiries()).toMatchObject([given]);
});

test('the confirmation and the thank-you page link to bookingUrl', async ({ page, form }) => {
  await page.goto(linkTo(ANSWERS));
  await form.send();
  await expect(page.getByRole('link', { name: 'Book a call' })).toHaveAttribute('href', BOOKING_URL);
  await page.goto('thank-you/');
  await expect(page.getByRole('link', { name: 'Book a call' })).toHaveAttribute('href', BOOKING_URL);
});
