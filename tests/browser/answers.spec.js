// Answers of kinds that have broken other sites give the same inquiry by every way in.
import { readFile } from 'node:fs/promises';
import { expect, linkTo, test } from './fixtures.js';

const MARKUP = '<img src=x onerror=alert(1)> </script>\n\n# Second paragraph';
const SETS = [
  { name: '李', email: 'info@müller.example', phone: '+49 (0) 541 / 12 34-56', currentWebsite: 'firma.example' },
  { name: '👩‍💻 محمد', email: ' Info@Firma.Example ', phone: '0541 123456', message: MARKUP, company: '=1+1' },
  { name: "O'Neil", email: "o'neil@firma.example" },
  { name: 'A & B', email: 'a+b@firma.example' },
];

const WAYS = {
  async 'by hand'({ page, form }, { message = '', currentWebsite = '', ...contact }) {
    await page.getByRole('radio', { name: 'Search optimisation' }).check();
    await form.next();
    await form.field('message').fill(message);
    await form.field('currentWebsite').fill(currentWebsite);
    await form.next();
    for (const [field, value] of Object.entries(contact)) await form.field(field).fill(value);
    await form.next();
  },
  'by the tool': ({ agent }, answers) => agent.prepare({ primaryService: 'seo', ...answers }),
  'by the form as a tool'({ agent }, answers) {
    agent.call('project-inquiry', { primaryService: 'seo', ...answers }).catch(() => {});
  },
  'by a link': ({ page }, answers) => page.goto(linkTo({ primaryService: 'seo', ...answers })),
};

for (const [way, fill] of Object.entries(WAYS)) {
  test(`awkward answers arrive whole ${way}`, async ({ page, agent, form, server }) => {
    await page.goto('contact/');
    for (const answers of SETS) {
      await fill({ page, agent, form }, answers);
      await expect(form.heading).toContainText('Check and send');
      expect(await form.reviewed('message').textContent()).toBe(answers.message ?? '');
      await expect(page.locator('#configurator img')).toHaveCount(0);
      await form.send();
      await form.button('Start another inquiry').click();
    }
    const stored = server.inquiries();
    expect(stored).toHaveLength(SETS.length);
    for (const answers of SETS) {
      expect(stored).toContainEqual(expect.objectContaining({ ...answers, email: answers.email.trim() }));
    }
  });
}

test('a line break in a name becomes a space', async ({ page, agent, form }) => {
  await page.goto('contact/');
  await agent.prepare({ name: 'A\nCC: x@other.example' });
  await expect(form.field('name')).toHaveValue('A CC: x@other.example');
});

test('markup stays text in the brief', async ({ page, form }) => {
  await page.goto(linkTo({ primaryService: 'seo', ...SETS[1] }));
  const download = page.waitForEvent('download');
  await form.button('Download brief').click();
  const brief = await readFile(await (await download).path(), 'utf8');
  expect(brief).toContain('`<img src=x onerror=alert(1)> </script>`\n\n`# Second paragraph`');
});
