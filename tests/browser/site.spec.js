import { ANSWERS, expect, test, WITHOUT_WEBMCP } from './fixtures.js';

test('the header search loads on first use, and forgives a typo', async ({ page, requests }) => {
  await page.goto('de/');
  expect(requests.filter((request) => /search\.json|engine/.test(request))).toEqual([]);
  await page.getByRole('button', { name: 'Suche' }).click();
  await page.keyboard.type('zzzzzz');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Nichts gefunden');
  await page.getByRole('searchbox').fill('warenwirtschfat');
  await expect(page.getByRole('dialog').getByRole('link')).toHaveText(['Shopware-Shops']);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/de\/leistungen\/shopware\/$/);
  expect(requests.filter((request) => request.includes('waren'))).toEqual([]);
});

test('the chosen theme holds from the first paint of the next page', async ({ page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  await page.goto('./');
  const light = await background();
  await page.getByRole('button', { name: 'Dark theme', pressed: false }).click();
  const dark = await background();
  expect(dark).not.toBe(light);

  await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto('about/');
  expect(await background()).toBe(dark);
});

test('the language switch leads to the same page, or to its list', async ({ page }) => {
  for (const [from, to] of [
    ['services/seo/', '/de/leistungen/suchmaschinen/'],
    ['blog/english-only/', '/de/blog/'],
  ]) {
    await page.goto(from);
    await expect(page.getByRole('link', { name: 'Deutsch' })).toHaveAttribute('href', to);
  }
  await expect(page.locator('link[hreflang]')).toHaveCount(0);
});

test('a post has highlighted code and a responsive picture', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('blog/redirects/');
  const colour = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => getComputedStyle(element).color);
  expect(await colour('.code-keyword')).not.toBe(await colour('pre'));
  const picture = page.getByRole('img', { name: 'Old pages lead to new ones' });
  await picture.scrollIntoViewIfNeeded();
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth && image.currentSrc)).toMatch(/-480\.webp$/);
});

test('the agents page shows what the real tools answer', async ({ page, agent }) => {
  await page.goto('agents/');
  await expect(page.getByText('This browser has WebMCP')).toBeVisible();
  const shown = page.locator('ol li', { has: page.getByRole('heading', { name: 'get_services' }) }).locator('dd');
  const [input, result] = (await shown.allTextContents()).map((text) => JSON.parse(text));
  expect(await agent.call('get_services', input)).toEqual(result);
});

test('the console and the link builder work without WebMCP', async ({ playwright, baseURL }) => {
  const browser = await playwright.chromium.launch(WITHOUT_WEBMCP.launchOptions);
  const page = await browser.newPage({ baseURL });
  await page.goto('agents/');
  await expect(page.getByText('This browser has no WebMCP')).toBeVisible();
  await page.getByLabel('Tool', { exact: true }).selectOption('get_contact_info');
  await page.getByRole('button', { name: 'Run' }).click();
  await expect(page.locator('output')).toContainText('post@testwerk.example');

  await page.getByLabel('Service', { exact: true }).selectOption('seo');
  await page.getByLabel('Name', { exact: true }).fill(ANSWERS.name);
  await page.getByLabel('Email', { exact: true }).fill('a+b@firma.example');
  await page.locator('#link-builder a').click();
  await expect(page.locator('.review [data-answer=email]')).toHaveText('a+b@firma.example');

  await page.goBack();
  await expect(page.getByLabel('Service', { exact: true })).toHaveValue('seo');
  await expect(page.locator('#link-builder a')).toHaveAttribute('href', /#primaryService=seo/);
  await page.getByLabel('Tool', { exact: true }).selectOption('estimate_project');
  const input = page.locator('#console-input');
  await expect(input).toHaveValue(/^{\n {2}"primaryService": "shopware",\n/);
  expect(await input.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThanOrEqual(1);
  await browser.close();
});

test.describe('under a sub-path, with 30 services', () => {
  test.use({ site: 'large' });

  test('tool results resolve, and the inquiry arrives', async ({ page, agent, form, request, server }) => {
    await page.goto('./');
    const urls = (await agent.call('search_site', { query: 'redirect' })).results.map(({ url }) => url);
    for (let offset = 0; offset !== undefined;) {
      const result = await agent.call('get_services', { offset });
      expect(JSON.stringify(result).length).toBeLessThanOrEqual(6000);
      for (const { id } of result.services) {
        urls.push((await agent.call('get_services', { service: id })).services[0].url);
      }
      offset = result.nextOffset;
    }
    expect(new Set(urls.filter((url) => url.startsWith('/agentur/services/'))).size).toBe(30);
    for (const url of urls) expect((await request.get(url, { maxRedirects: 0 })).status(), url).toBe(200);

    await agent.call('open_page', { url: (await agent.call('get_contact_info')).inquiryUrl });
    await page.waitForURL('contact/');
    await agent.prepare({ ...ANSWERS, primaryService: 'further-service-27' });
    await form.send();
    await expect(form.reference).not.toBeEmpty();
    expect(server.inquiries()).toMatchObject([{ primaryService: 'further-service-27' }]);
  });

  test('the blog is paged, and every post can be reached', async ({ page }) => {
    await page.goto('blog/');
    const titles = [];
    for (const number of [2, 3, undefined]) {
      titles.push(...(await page.locator('main li h2').allTextContents()));
      if (!number) break;
      await page.getByRole('link', { name: 'Older articles' }).click();
      await page.waitForURL(`blog/page/${number}/`);
    }
    expect(new Set(titles).size).toBe(24);
    await expect(page.getByRole('link', { name: 'Older articles' })).toHaveCount(0);
  });
});

test('a tap beside the search closes it, and one within does not', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Search' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.click({ position: { x: 4, y: 4 } });
  await dialog.getByRole('searchbox').fill('shop');
  await expect(dialog.getByRole('link').first()).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(dialog).toBeHidden();
});
