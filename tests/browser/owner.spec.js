// A site as another trade would set it up.
import sharp from 'sharp';
import { ANSWERS, expect, test } from './fixtures.js';

test('a wordmark stands for the name, and omitted questions are gone everywhere', async ({ serve }) => {
  const wordmark = sharp({ create: { width: 1200, height: 300, channels: 3, background: '#14284b' } });
  const { page, form, agent, server } = await serve('owner', {
    'wordmark.png': await wordmark.png().toBuffer(),
    'site.yaml': (text) => text.replace('logo.svg', 'wordmark.png'),
    'inquiry.yaml': (text) => `omit: [budget, currentWebsite]\n${text}`,
  });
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

test('a hero and a call to action show their intro, as every section does', async ({ serve }) => {
  const sections = 'sections: [{ type: hero, intro: Words on top }, { type: cta, intro: Words at the end }]';
  const { page } = await serve('intros', { 'pages/about/en.md': `---\ntitle: About\nsummary: Us.\n${sections}\n---` });
  await page.goto('about/');
  await expect(page.locator('main .lead')).toHaveText(['Words on top', 'Words at the end']);
});
