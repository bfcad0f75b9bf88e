// A site as another trade would set it up.
import sharp from 'sharp';
import { startServer } from '../support/receiver.js';
import { buildSite } from '../support/sites.js';
import { ANSWERS, expect, test } from './fixtures.js';

test.use({ expectsTrouble: true });

test('a wordmark stands for the name, and omitted questions are gone everywhere', async ({ page, agent, form }) => {
  const wordmark = sharp({ create: { width: 1200, height: 300, channels: 3, background: '#14284b' } });
  const outDir = await buildSite('owner', {
    'wordmark.png': await wordmark.png().toBuffer(),
    'site.yaml': (text) => text.replace('logo.svg', 'wordmark.png'),
    'inquiry.yaml': (text) => `omit: [budget, currentWebsite]\n${text}`,
  });
  const server = await startServer({ outDir });
  try {
    await page.goto(`${server.url}contact/#primaryService=seo&budget=25k-50k`);
    const logo = page.getByRole('banner').getByRole('link', { name: 'Testwerk' }).locator('img');
    expect(await logo.boundingBox()).toMatchObject({ width: 160, height: 40 });

    await expect(form.notice).toContainText('“Budget” cannot be filled in');
    await expect(page.locator('[name=budget], [name=currentWebsite], [data-change=budget]')).toHaveCount(0);
    const { tools, preparedLink } = await (await page.request.get(`${server.url}capabilities.json`)).json();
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
    await page.request.post(`${server.url}api/inquiries`, { data });
    expect(server.inquiries()).toMatchObject([ANSWERS, data]);
  } finally {
    await server.stop();
  }
});
