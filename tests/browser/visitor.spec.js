import { ANSWERS, expect, linkTo, test, WITHOUT_WEBMCP } from './fixtures.js';

test.use(WITHOUT_WEBMCP);

async function tabTo(page, locator) {
  for (let presses = 0; presses < 40; presses++) {
    if (await locator.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab does not reach ${locator}`);
}

test('a visitor sends an inquiry by keyboard alone', async ({ page, form, server }) => {
  const { keyboard } = page;
  await page.goto('contact/');
  expect(await page.evaluate(() => 'modelContext' in document)).toBe(false);

  await tabTo(page, page.getByRole('radio', { name: 'Shopware shops' }));
  await keyboard.press('Space');
  await keyboard.press('Enter');
  await expect(form.heading).toContainText('Step 2 of 4');
  await expect(form.heading).toBeFocused();

  await keyboard.press('Tab');
  await keyboard.press('ArrowDown');
  await tabTo(page, form.field('message'));
  await keyboard.type('First line\nSecond line');
  await tabTo(page, form.button('Continue'));
  await keyboard.press('Enter');

  await keyboard.press('Tab');
  await keyboard.type(ANSWERS.name);
  await keyboard.press('Tab');
  await keyboard.type(`${ANSWERS.email}\n`);
  await expect(form.heading).toContainText('Check and send');

  await tabTo(page, form.consent);
  await keyboard.press('Space');
  await tabTo(page, form.button('Send inquiry'));
  await keyboard.press('Enter');
  await expect(form.heading).toHaveText('Your inquiry has arrived');
  await expect(form.heading).toBeFocused();
  expect(server.inquiries()).toMatchObject([{ ...ANSWERS, phone: '', message: 'First line\nSecond line' }]);
});

test('Continue checks the step, and the summary of errors leads to each field', async ({ page, form }) => {
  await page.goto('contact/');
  await form.next();
  await expect(form.errors).toBeFocused();
  await expect(form.errors).toContainText('Choose a service');

  await page.locator('#primaryService').getByText('Not sure yet', { exact: true }).click();
  await form.next();
  await form.next();
  await form.field('email').fill('no address');
  await form.next();
  await expect(form.errors.getByRole('link')).toHaveText(['Enter your name.', /like name@company.example/]);
  await form.errors.getByRole('link').last().click();
  await expect(form.field('email')).toBeFocused();
  await expect(form.field('email')).toHaveAccessibleDescription(/like name@company.example/);
  await expect(form.field('email')).toHaveAttribute('aria-invalid', 'true');
});

test('a double click on Continue chooses nothing on the next step', async ({ page, form }) => {
  await page.goto('contact/#primaryService=shopware');
  await form.next();
  await page.getByText('Up to €10,000').dispatchEvent('click', { detail: 2 });
  await expect(page.locator('[name=budget]:checked')).toHaveCount(0);
  await page.getByText('Up to €10,000').dblclick();
  await expect(page.locator('[name=budget]:checked')).toHaveCount(1);
});

test('the summary follows the answers, and Change returns to the review', async ({ page, form }) => {
  await page.goto(linkTo(ANSWERS));
  await page.locator('[data-change=primaryService]').click();
  await expect(page.getByRole('radio', { name: 'Shopware shops' })).toBeFocused();
  await page.getByRole('radio', { name: 'Search optimisation' }).check();
  await expect(page.locator('.live-answers')).toContainText('Search optimisation');
  await expect(page.getByRole('checkbox', { name: 'Search optimisation' })).toBeHidden();
  await form.next();
  await expect(form.heading).toContainText('Check and send');
});

test("the browser's Back and Forward move through the steps", async ({ page, form }) => {
  await page.goto('services/seo/');
  await page.getByRole('link', { name: 'Ask for a quote' }).click();
  await expect(page.getByRole('radio', { name: 'Search optimisation' })).toBeChecked();
  await expect(form.notice).toBeEmpty();
  await form.next();
  await form.next();

  await page.goBack();
  await expect(form.heading).toContainText('Step 2');
  await expect(form.heading).toBeInViewport();
  await page.goForward();
  await expect(form.heading).toContainText('Step 3');
  for (let step = 0; step < 3; step++) await page.goBack();
  await expect(page).toHaveURL(/services\/seo\/$/);
});

test('answers survive a reload, the privacy page and a change of language; the tick never does', async ({
  page,
  form,
}) => {
  await page.goto(linkTo({ ...ANSWERS, scope: 'nice:b2b-pricing' }));
  const detours = [
    () => page.reload(),
    async () => {
      await page.getByRole('link', { name: 'privacy notice' }).click();
      await expect(page).toHaveURL(/privacy/);
      await page.goBack();
    },
    () => page.getByRole('link', { name: 'Deutsch' }).click(),
  ];
  for (const detour of detours) {
    await form.consent.check();
    await detour();
    await expect(form.consent).not.toBeChecked();
    await expect(form.reviewed('name')).toBeVisible();
    await expect(form.reviewed('name')).toHaveText(ANSWERS.name);
  }
  await expect(form.reviewed('scope')).toHaveText('Wäre schön: B2B-Preise');
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(/consent|yes/);

  await form.send();
  await expect(form.reference).not.toBeEmpty();
  const reference = await form.reference.textContent();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(/Test Name|firma|shopware/);
  await page.reload();
  await expect(form.reference).toHaveText(reference);
  await page.goBack();
  await expect(form.heading).toContainText('Schritt 1');
  await expect(form.field('name')).toHaveValue('');
});

test('Back to an earlier visit of the form shows the newest answers', async ({ page, form }) => {
  await page.goto(linkTo(ANSWERS));
  await page.getByRole('link', { name: 'Deutsch' }).click();
  await page.locator('[data-change=name]').click();
  await form.field('name').fill('Neuer Name');
  await expect(page.locator('.live-answers')).toContainText('Neuer Name');
  await page.goBack();
  await page.goBack();
  await expect(form.heading).toContainText('Check and send');
  await expect(form.field('name')).toHaveValue('Neuer Name');
});

test('the form works where storage is blocked', async ({ page, form }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    Object.defineProperties(window, { sessionStorage: { get: refuse }, localStorage: { get: refuse } });
  });
  await page.goto(linkTo(ANSWERS));
  await form.send();
  await expect(form.heading).toHaveText('Your inquiry has arrived');
});

test('a link alone prepares the whole inquiry, and leaves the address bar', async ({
  page,
  form,
  server,
  requests,
}) => {
  await page.goto(
    'contact/#primaryService=shopware&additionalServices=seo&additionalServices=workshop&budget=25k-50k' +
      '&scope=must:erp-integration&scope=later:Gift%20cards&name=Test+Name&email=a+b@firma.example&phone=+49541123',
  );
  await expect(page).toHaveURL(`${server.url}contact/`);
  await expect(form.notice).toContainText('A link filled in');
  await expect(form.consent).not.toBeChecked();
  expect(requests.filter((request) => request.includes('firma'))).toEqual([]);

  await form.send();
  await expect(form.reference).not.toBeEmpty();
  expect(server.inquiries()).toMatchObject([
    {
      primaryService: 'shopware',
      additionalServices: ['seo', 'workshop'],
      budget: '25k-50k',
      name: 'Test Name',
      email: 'a+b@firma.example',
      phone: '+49541123',
      scope: [
        { item: 'erp-integration', priority: 'must' },
        { item: 'Gift cards', priority: 'later' },
      ],
    },
  ]);
});

test("a link's bad values are named, its good ones kept, and it never ticks the box", async ({
  page,
  form,
  server,
}) => {
  await page.goto(
    `contact/?${new URLSearchParams({ ...ANSWERS, timeframe: 'yesterday', consent: 'yes', from: 'mail' })}`,
  );
  await expect(page).toHaveURL(`${server.url}contact/?from=mail`);
  await expect(form.notice.getByRole('listitem')).toHaveText([/Privacy notice/, /“yesterday” is not one/]);
  await expect(form.reviewed('name')).toHaveText(ANSWERS.name);
  await expect(form.consent).not.toBeChecked();

  await form.consent.check();
  await page.evaluate(() => (location.hash = 'email=other@firma.example&consent=yes'));
  await expect(form.reviewed('email')).toHaveText('other@firma.example');
  await expect(form.consent).not.toBeChecked();
});

test('the printed review has the answers and the estimate, and no controls', async ({ page, form }) => {
  await page.goto(linkTo(ANSWERS));
  await page.emulateMedia({ media: 'print' });
  await expect(form.reviewed('email')).toBeVisible();
  await expect(page.locator('[data-total]:visible')).toContainText('€18,000 – €28,000');
  await expect(page.locator(':is(button, a, input):visible')).toHaveCount(0);
});

test('a service that is chosen before the script has loaded is kept', async ({ page, form }) => {
  const { promise: held, resolve: release } = Promise.withResolvers();
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  await page.goto('contact/', { waitUntil: 'commit' });
  await page.getByRole('radio', { name: 'Search optimisation' }).check();
  release();
  await expect(page.locator('.live-answers')).toContainText('Search optimisation');
  await form.next();
  await expect(form.heading).toContainText('Step 2');
});

test('a choice can be taken back, and an error goes once it is mended', async ({ page, form }) => {
  await page.goto('contact/#primaryService=seo');
  await form.next();
  const none = page.locator('#budget').getByRole('radio', { name: 'No answer' });
  await expect(none).toBeHidden();
  await page.getByRole('radio', { name: 'Up to €10,000' }).check();
  await none.check();
  await expect(page.locator('.live-answers [data-answer=budget]')).toBeEmpty();

  await form.next();
  await form.next();
  await form.field('name').fill('A');
  await expect(form.field('name')).not.toHaveAttribute('aria-invalid');
  await expect(form.errors.getByRole('link')).toHaveText(['Enter your email address.']);
  await form.field('email').fill(ANSWERS.email);
  await expect(form.errors).toBeHidden();
});

test("a link's flawed address stands in its field, and stays there with what was left out", async ({ page, form }) => {
  await page.goto('contact/#primaryService=seo&scope=should:b2b-pricing&name=A&email=test%40firma.example).');
  for (let visit = 0; visit < 2; visit++) {
    await expect(form.field('email')).toBeVisible();
    await expect(form.field('email')).toHaveValue('test@firma.example).');
    await expect(form.field('email')).toHaveAccessibleDescription(/like name@company.example/);
    await expect(form.notice).toContainText('should:b2b-pricing');
    await page.reload();
  }
});

test('Back from the privacy notice leads to the same place, and Back to a step to its top', async ({ page, form }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await page.goto(linkTo(ANSWERS));
  const notice = page.getByRole('link', { name: 'privacy notice' });
  await notice.scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  expect(place).toBeGreaterThan(700);
  await notice.click();
  await expect(page).toHaveURL(/privacy/);
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);

  await page.locator('[data-change=message]').click();
  await form.next();
  await page.goBack();
  await expect(form.heading).toContainText('Step 2');
  await expect(form.heading).toBeInViewport();
});
