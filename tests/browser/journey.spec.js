import { readFile } from 'node:fs/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { findChromium, QUIET_FLAGS, WEBMCP_FLAG } from '../../scripts/chromium.ts';
import { isRoot } from '../../scripts/programs.ts';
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

test('chrome-devtools-mcp lists the tools and prepares an inquiry', async ({ server }) => {
  const flags = [...QUIET_FLAGS, WEBMCP_FLAG, ...(isRoot ? ['--no-sandbox'] : [])];
  const transport = new StdioClientTransport({
    command: 'npm',
    args: [
      ...'exec --no -- chrome-devtools-mcp --headless --isolated --categoryExperimentalWebmcp'.split(' '),
      '--no-usage-statistics',
      '--no-performance-crux',
      `--executablePath=${findChromium()}`,
      ...flags.map((flag) => `--chromeArg=${flag}`),
    ],
    env: { ...process.env, CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1' },
    stderr: 'ignore',
  });
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  const call = async (name, input) => {
    const { content } = await client.callTool({ name, arguments: { pageId: 1, ...input } });
    return content.map(({ text }) => text).join('\n');
  };
  try {
    await call('navigate_page', { type: 'url', url: `${server.url}contact/` });
    const listed = await call('list_webmcp_tools');
    for (const name of ['get_services', 'prepare_project_inquiry', 'project-inquiry']) expect(listed).toContain(name);
    const input = JSON.stringify(ANSWERS);
    expect(await call('execute_webmcp_tool', { toolName: 'prepare_project_inquiry', input })).toContain('"prepared"');
    expect(await call('take_snapshot')).toMatch(/Check and send[^]*test@firma\.example/);
    expect(server.inquiries()).toEqual([]);
  } finally {
    await client.close();
  }
});
