import { expect, test } from '@playwright/test';
import { examplesIn } from '../support/examples.js';

const [tool, form] = examplesIn('docs/webmcp.md', 'html');

test.use({ baseURL: 'http://127.0.0.1:4999' });

const serve = (page, body) => page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body }));

test("the guide's test passes on the guide's tool", async ({ page }) => {
  await serve(page, tool);
  const AsyncFunction = (async () => {}).constructor;
  await new AsyncFunction('page', 'expect', examplesIn('docs/webmcp.md', 'js').at(-1))(page, expect);
});

test("the guide's form leaves the tick and the sending to the person", async ({ page }) => {
  await serve(page, form);
  await page.goto('/');
  const parameters = async () => Object.keys((await page.webmcp.tools())[0].inputSchema.properties);
  await expect.poll(parameters).toEqual(['cake']);

  async function order(cake, tick) {
    const call = page.webmcp.callTool('order_cake', { cake });
    await expect(page.getByLabel('Cake')).toHaveValue(cake);
    await expect(page.getByRole('checkbox')).not.toBeChecked();
    await tick(page.getByRole('checkbox'));
    await page.getByRole('button').click();
    return call;
  }
  expect(await order('Plum', (box) => box.check())).toEqual({ status: 'ordered' });
  expect(await order('Apple', (box) => box.evaluate((element) => element.click()))).toMatchObject({ isError: true });
});
