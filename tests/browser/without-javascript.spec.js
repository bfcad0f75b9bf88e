import { ANSWERS, expect, test, WITHOUT_WEBMCP } from './fixtures.js';

test.use(WITHOUT_WEBMCP);

async function fillIn(page, form, email) {
  await page.locator('#primaryService-shopware').check();
  await page.locator('#additionalServices-seo').check();
  await page.locator('#timeframe-in-1-3-months').check();
  await form.field('message').fill('</textarea><img src=x onerror=alert(1)>');
  await form.field('name').fill(ANSWERS.name);
  await form.field('email').fill(email);
  await form.field('phone').fill(ANSWERS.phone);
}

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('the form is one page that posts', async ({ page, form, server }) => {
    await page.goto('de/kontakt/');
    await fillIn(page, form, 'info@müller.example');
    await form.button('Anfrage senden').click();
    await expect(page).toHaveURL(/kontakt/);
    expect(server.inquiries()).toEqual([]);

    await form.send();
    await expect(page).toHaveURL(/\/de\/danke\//);
    const [inquiry] = server.inquiries();
    expect(inquiry).toMatchObject({ ...ANSWERS, email: 'info@müller.example', additionalServices: ['seo'] });
    await expect(form.reference).toHaveText(inquiry.reference);
    await expect(form.reference).toBeVisible();
  });

  test.describe(() => {
    test.use({ expectsTrouble: true });

    test('a refused post loses no answer', async ({ page, form, server }) => {
      await page.goto('contact/');
      await fillIn(page, form, 'test@firma');
      await form.send();
      await expect(form.field('message')).toHaveValue('</textarea><img src=x onerror=alert(1)>');
      await expect(form.consent).not.toBeChecked();

      await form.field('email').fill(ANSWERS.email);
      await form.consent.check();
      await form.button('Send inquiry').click();
      await expect(page).toHaveURL(/thank-you/);
      expect(server.inquiries()).toMatchObject([{ ...ANSWERS, additionalServices: ['seo'] }]);
    });
  });

  test('the menu opens on a phone', async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 800 });
    await page.goto('./');
    const about = page.getByRole('banner').getByRole('link', { name: 'About' });
    await expect(about).toBeHidden();
    await page.getByRole('button', { name: 'Menu' }).click();
    await about.click();
    await expect(page).toHaveURL(/about/);
  });
});

test.describe('when the script does not load', () => {
  test.use({ expectsTrouble: true });

  test('the form falls back to one page', async ({ page, form, server }) => {
    await page.route('**/*.js', (route) => route.abort());
    await page.goto('contact/');
    await fillIn(page, form, ANSWERS.email);
    await form.send();
    await expect(page).toHaveURL(/thank-you/);
    expect(server.inquiries()).toMatchObject([ANSWERS]);
  });
});
