// Where an inquiry came from, as the receiver stores it.
import { ANSWERS, expect, linkTo, test } from './fixtures.js';

async function sendAndRead(form, server) {
  await form.send();
  await expect(form.reference).not.toBeEmpty();
  return server.inquiries().at(-1);
}

test('the page and its campaign outlast a reload and the privacy notice, and are never stored in the browser', async ({
  page,
  form,
  server,
}) => {
  await page.goto('services/shopware/?utm_source=news&utm_campaign=Fr%C3%BChling+27&gclid=1');
  await page.locator('header a[href*="/contact/"]:visible').first().click();
  await form.next();
  await page.reload();
  await form.next();
  await form.field('name').fill(ANSWERS.name);
  await form.field('email').fill(ANSWERS.email);
  await form.next();
  await page.getByRole('link', { name: 'privacy notice' }).click();
  await expect(page).toHaveURL(/privacy/);
  await page.goBack();
  await form.ready();

  const stored = await page.evaluate(() => JSON.stringify([sessionStorage, localStorage, history.state]));
  expect(stored).toContain(ANSWERS.email);
  expect(stored).not.toMatch(/utm_|news|services/);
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
  expect(server.inquiries().find(({ name }) => name === 'Second')).toMatchObject({ filledBy: 'agent' });
});

test('without bookingUrl, the thank-you page offers no call', async ({ page }) => {
  await page.goto('thank-you/');
  await expect(page.getByRole('link', { name: 'Book a call' })).toHaveCount(0);
});
