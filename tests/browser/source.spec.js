// Where an inquiry came from, as the receiver stores it.
import { ANSWERS, expect, linkTo, test } from './fixtures.js';

async function sendAndRead(form, server) {
  await form.send();
  await expect(form.reference).not.toBeEmpty();
  return server.inquiries().at(-1);
}

test('the page and its campaign outlast a reload, the privacy notice and another language', async ({
  page,
  form,
  server,
}) => {
  async function toForm() {
    await page.locator('header a[href*="/contact/"]:visible').first().click();
    await form.ready();
  }
  await page.goto('services/seo/');
  await toForm();
  await page.goto('services/shopware/?utm_source=news&utm_campaign=Fr%C3%BChling+27&gclid=1');
  await toForm();
  await page.reload();
  await page.locator('footer a[href$="/privacy/"]').click();
  await toForm();
  await page.getByRole('link', { name: 'Deutsch' }).click();
  await page.waitForURL('**/kontakt/');
  await form.ready();
  for (const step of [0, 1]) await page.locator('[data-continue]').nth(step).click();
  await form.field('name').fill(ANSWERS.name);
  await form.field('email').fill(ANSWERS.email);

  await page.goto('about/');
  await toForm();
  await form.next();
  expect(await sendAndRead(form, server)).toMatchObject({
    filledBy: 'hand',
    sourcePage: '/services/shopware/',
    utm_source: 'news',
    utm_campaign: 'Frühling 27',
  });
});

test('nothing is stored before the form', async ({ page }) => {
  await page.goto('?utm_source=news');
  await page.locator('header a[href$="/services/"]:visible').click();
  await expect(page).toHaveURL(/services/);
  expect(await page.evaluate(() => sessionStorage.length + localStorage.length)).toBe(0);
});

test("a link brings its own campaign, and another site's page is none of ours", async ({ page, form, server }) => {
  await page.goto(`${linkTo(ANSWERS)}?utm_source=chat.example`, { referer: 'http://chat.example/?utm_medium=x' });
  await page.reload();
  const expected = { filledBy: 'link', sourcePage: '', utm_source: 'chat.example', utm_medium: '' };
  expect(await sendAndRead(form, server)).toMatchObject(expected);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('chat.example');
});

test('a link that open_page follows counts as an agent, and so does any later tool', async ({
  page,
  form,
  agent,
  server,
}) => {
  await page.goto('services/seo/');
  await agent.call('open_page', { url: `/${linkTo(ANSWERS)}` });
  await page.waitForURL('**/contact/');
  expect(await sendAndRead(form, server)).toMatchObject({ filledBy: 'agent', sourcePage: '/services/seo/' });

  await page.goto(linkTo({ ...ANSWERS, name: 'Second' }));
  await agent.prepare({ company: 'Firma' });
  await page.goto(linkTo({ phone: '1' }));
  await sendAndRead(form, server);
  expect(server.inquiries().find(({ name }) => name === 'Second')).toMatchObject({ filledBy: 'agent', sourcePage: '' });
});

test('the confirmation and the thank-you page link to bookingUrl, if there is one', async ({ page, serve }) => {
  await page.goto('thank-you/');
  await expect(page.getByRole('link', { name: 'Book a call' })).toHaveCount(0);

  const address = 'https://cal.example/book?a=1&b=2';
  const { page: other, form } = await serve('booking', { 'site.yaml': (text) => `${text}bookingUrl: ${address}\n` });
  await other.goto(linkTo(ANSWERS));
  await form.send();
  await expect(other.getByRole('link', { name: 'Book a call' })).toHaveAttribute('href', address);
  await other.goto('thank-you/');
  await expect(other.getByRole('link', { name: 'Book a call' })).toHaveAttribute('href', address);
});
