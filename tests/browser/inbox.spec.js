import { readFileSync } from 'node:fs';
import { serveHere } from '../support/receiver.js';
import { sharedSite } from '../support/sites.js';
import { expectAccessible } from './axe.js';
import { ANSWERS, expect, test as base } from './fixtures.js';

const INBOX_PASSWORD = 'long enough to count';

const test = base.extend({
  server: async ({ site }, use) => {
    // Nothing listens there, so the pages also show a delivery that fails.
    const env = { INBOX_PASSWORD, SMTP_URL: 'smtp://127.0.0.1:1', OVERDUE_SECONDS: '0' };
    const server = await serveHere({ outDir: await sharedSite(site), env });
    await use(server);
    await server.stop();
  },
  post: ({ request }, use) =>
    use(async (answers) => {
      const response = await request.post('api/inquiries', { data: { ...ANSWERS, consent: 'yes', ...answers } });
      return (await response.json()).reference;
    }),
});
test.use({ httpCredentials: { username: 'anybody', password: INBOX_PASSWORD } });

test('a colleague finds an inquiry, handles it, releases spam, downloads all and deletes', async ({
  page,
  post,
  server,
}) => {
  await post({ company: 'Müller & Söhne', message: '<b>A shop</b>', filledBy: 'agent', utm_source: 'flyer' });
  await post({ name: 'Autofilled', fax: '1' });
  const [link, button] = ['link', 'button'].map((role) => (name) => page.getByRole(role, { name }));

  await page.goto('_inbox/');
  await page.getByRole('searchbox').fill('müller');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Results for “müller”');
  await link('Test Name').click();
  await expect(page.getByRole('main')).toContainText(/<b>A shop<\/b>.*By an agent.*flyer.*Failed attempts/s);
  await button('Mark as handled').click();
  await expect(page.getByRole('navigation')).toHaveText(/Open 0\s*Handled 1\s*Spam 1/);

  await link('Spam').click();
  await link('Autofilled').click();
  await button('Not spam').click();
  await expect(button('Mark as handled')).toBeVisible();
  await link('Delete').click();
  await button('Delete').click();
  await expect(page.getByRole('navigation')).toHaveText(/Open 0\s*Handled 1\s*Spam 0/);
  expect(server.inquiries()).toMatchObject([{ name: 'Test Name', handledAt: expect.stringMatching(/Z$/) }]);

  const [download] = await Promise.all([page.waitForEvent('download'), link(/^CSV$/).click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('"Müller & Söhne"');
});

for (const [colorScheme, width] of [
  ['light', 320],
  ['dark', 1280],
]) {
  test(`its pages pass axe, ${colorScheme} at ${width} px`, async ({ page, post }) => {
    const long = 'Donaudampfschifffahrt'.repeat(9);
    const reference = await post({ name: long, company: long, message: long, filledBy: 'link', utm_term: long });
    const spam = await post({ fax: '1', language: 'de' });
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    for (const path of ['', `?q=${long}`, `${reference}/`, `${reference}/delete`, `${spam}/`]) {
      await page.goto(`_inbox/${path}`);
      if (!path) await page.getByText('As a table').click();
      await expectAccessible(page, path);
    }
  });
}
