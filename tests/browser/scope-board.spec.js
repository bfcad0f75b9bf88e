import { ANSWERS, expect, test } from './fixtures.js';

test.beforeEach(async ({ page, form }) => {
  await page.goto('contact/#primaryService=shopware');
  await form.next();
  await page.getByText('Scope the project').click();
});

const card = (page, name) => page.locator('[data-item]', { has: page.getByText(name, { exact: true }) });

async function addOwn(page, ...items) {
  for (const item of items) {
    await page.getByLabel('Add something of your own').fill(item);
    await page.keyboard.press('Enter');
  }
}

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('the estimate follows the board, and says what it leaves out', async ({ page, form }) => {
  const estimate = page.locator('.live-summary [data-estimate]');
  await expect(estimate.locator('[data-total]')).toHaveText('€18,000 – €28,000 8–12 weeks');
  for (const name of ['ERP integration', 'Care plan']) await page.getByRole('button', { name }).click();
  await addOwn(page, 'Gift cards');
  await expect(form.column('must')).toHaveText(['ERP integration', 'Care plan', 'Gift cards']);

  await expect(estimate.locator('[data-total]')).toHaveText('€24,000 – €42,000 + €400 – €900 a month 10–16 weeks');
  await expect(estimate.locator('dt')).toHaveText(['Shopware shops, base package', 'ERP integration', 'Care plan']);
  await expect(estimate).toContainText('no list price: Gift cards');
  await expect(estimate).toContainText('It is not an offer');
  await page.getByRole('radio', { name: 'Up to €10,000' }).check();
  await expect(estimate).toContainText('This is above your budget');
});

test('items are reordered, moved, renamed and removed by keyboard', async ({ page, form }) => {
  const { keyboard } = page;
  const press = (item, name) => card(page, item).getByRole('button', { name }).press('Enter');
  await addOwn(page, 'One', 'Two', 'Three');
  await expect(form.heading).toContainText('Step 2');

  await card(page, 'Three').locator('summary').press('Enter');
  await press('Three', 'Up');
  await keyboard.press('Enter');
  await expect(form.column('must')).toHaveText(['Three', 'One', 'Two']);
  await press('Three', 'Down');
  await expect(form.column('must')).toHaveText(['One', 'Three', 'Two']);

  await press('Three', 'Move to Later');
  await expect(form.column('later')).toHaveText(['Three']);
  await expect(page.locator('[data-board-status]')).toHaveText('Three: Later, position 1.');

  await keyboard.press('Enter');
  await keyboard.press('Tab');
  await keyboard.type('two\n');
  await expect(page.locator('[data-error=scope]')).toContainText('already on the list');
  await keyboard.press('ControlOrMeta+a');
  await keyboard.type('<b>Four</b>\n');
  await expect(form.column('later')).toHaveText(['<b>Four</b>']);

  await card(page, 'One').locator('summary').press('Enter');
  await press('One', 'Remove');
  await expect(form.column('must')).toHaveText(['Two']);
  await expect(card(page, 'Two').locator('summary')).toBeFocused();
});

test('items are dragged with the mouse', async ({ page, form }) => {
  await addOwn(page, 'One', 'Two', 'Three');
  const grip = (name) => card(page, name).locator('[data-grip]');
  await page.locator('[data-column=must]').scrollIntoViewIfNeeded();
  await grip('Three').dragTo(card(page, 'One'), { targetPosition: { x: 20, y: 4 } });
  await expect(form.column('must')).toHaveText(['Three', 'One', 'Two']);
  await grip('One').dragTo(page.locator('[data-column=nice]'));
  await expect(form.column('nice')).toHaveText(['One']);
});

test('a feature keeps its service until it is removed, says so, and keeps its price under a new name', async ({
  page,
  form,
}) => {
  await page.getByRole('button', { name: 'ERP integration' }).click();
  await card(page, 'ERP integration').locator('summary').click();
  await card(page, 'ERP integration').getByRole('textbox').fill('ERP integration (SAP)');
  await page.keyboard.press('Enter');
  await expect(card(page, 'ERP integration (SAP)')).toContainText('€6,000 – €14,000');

  await form.button('Back').click();
  await page.getByRole('radio', { name: 'Search optimisation' }).check();
  await form.next();
  await expect(card(page, 'ERP integration (SAP)')).toContainText('Adds the service Shopware shops');
  await expect(page.locator('.live-summary [data-total]')).toHaveText('€26,500 – €44,500 13–19 weeks');
  await expect(page.locator('#additionalServices')).toContainText('Added: Shopware shops (needed for ERP integration)');

  await card(page, 'ERP integration (SAP)').locator('summary').click();
  await form.button('Remove').click();
  await expect(page.locator('.live-summary [data-total]')).toHaveText('€2,500 3 weeks');
});

test("a wish with a feature's name stays one wish, and the feature is offered", async ({ page, form }) => {
  const total = page.locator('.live-summary [data-total]');
  await page.locator('#own-item').pressSequentially('b2b-pricing\nB2B-Pricing\n');
  await expect(form.column('must')).toHaveText(['B2b-pricing']);
  await expect(page.locator('[data-board-status]')).toHaveText('Scope: “B2b-pricing” is already on the list.');
  await expect(total).toContainText('€18,000 – €28,000');

  await page.getByRole('button', { name: 'Use our “B2B pricing” instead €3,500 – €7,000' }).click();
  await expect(form.column('must')).toHaveText(['B2B pricing']);
  await expect(total).toContainText('€21,500 – €35,000');
});

test('a wish that is typed but not added outlasts a reload and a change of language', async ({ page }) => {
  await page.locator('#own-item').fill('Gift ca');
  for (const detour of [() => page.reload(), () => page.getByRole('link', { name: 'Deutsch' }).click()]) {
    await detour();
    await expect(page.locator('#own-item')).toBeVisible();
    await expect(page.locator('#own-item')).toHaveValue('Gift ca');
  }
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test('a double tap on a suggestion adds one feature', async ({ page, form }) => {
    const suggestion = page.getByRole('button', { name: 'ERP integration' });
    await suggestion.scrollIntoViewIfNeeded();
    const { x, y } = await centre(suggestion);
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x, y);
    await expect(form.column('must')).toHaveText(['ERP integration']);
  });

  test('a wish that is too long gets the summary of errors, in view', async ({ page, form }) => {
    await page.locator('#own-item').fill('x'.repeat(134));
    await form.button('Continue').tap();
    await expect(form.errors).toBeInViewport();
    await form.errors.getByRole('link', { name: 'at most 120 characters' }).tap();
    await expect(page.locator('#own-item')).toBeFocused();
  });

  test('items are tapped and dragged', async ({ page, context, form }) => {
    await page.getByRole('button', { name: 'B2B pricing' }).tap();
    await card(page, 'B2B pricing').locator('summary').tap();
    await form.button('Move to Later').tap();
    await expect(form.column('later')).toHaveText(['B2B pricing']);

    await page.locator('[data-column=must]').evaluate((column) => column.scrollIntoView());
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', await centre(page.locator('[data-grip]')));
    await touch('touchMove', await centre(page.locator('[data-column=nice]')));
    await touch('touchEnd');
    await expect(form.column('nice')).toHaveText(['B2B pricing']);
  });
});

test('text that was typed but not added is not lost on Continue', async ({ page, form, agent }) => {
  await page.getByLabel('Add something of your own').fill('x'.repeat(121));
  await form.next();
  await expect(form.errors).toContainText('at most 120 characters');
  await page.getByLabel('Add something of your own').fill('Gift cards');
  await form.next();
  await agent.prepare(ANSWERS);
  await expect(form.reviewed('scope')).toHaveText('Must have: Gift cards');
});

test("an agent's call neither interrupts typing nor loses it", async ({ page, form, agent }) => {
  await addOwn(page, 'Vouchers');
  await page.getByLabel('Add something of your own').pressSequentially('Gift ');
  await agent.call('update_project_scope', { add: [{ item: 'b2b-pricing' }] });
  await page.keyboard.type('cards');
  await card(page, 'Vouchers').locator('summary').click();
  await card(page, 'Vouchers').getByRole('textbox').fill('Coupons');
  await card(page, 'Vouchers').getByRole('textbox').blur();
  await agent.prepare(ANSWERS);
  await expect(form.reviewed('scope')).toHaveText('Must have: Coupons; B2B pricing; Gift cards');
});

test('the tool changes the same board, all or nothing', async ({ page, form, agent }) => {
  await addOwn(page, 'Vouchers');
  await form.button('Back').click();
  const changes = {
    add: [{ item: 'b2b-pricing', priority: 'nice' }],
    rename: [{ item: 'Vouchers', to: 'Gift cards' }],
  };
  const refused = await agent.call('update_project_scope', { ...changes, remove: ['Not there'] });
  expect(refused).toMatchObject({ status: 'invalid', errors: [{ field: 'remove', allowed: ['Vouchers'] }] });
  await expect(page.locator('[data-item]')).toHaveCount(1);

  const { estimate } = await agent.call('update_project_scope', changes);
  expect(estimate).toMatchObject({ price: [21_500, 35_000], weeks: [9, 14], unpriced: ['Gift cards'] });
  await expect(form.column('must')).toHaveText(['Gift cards']);
  await expect(form.column('nice')).toHaveText(['B2B pricing']);
  await expect(form.column('nice')).toBeInViewport();

  await form.button('Undo last change').click();
  await expect(page.locator('[data-item] > [data-name]')).toHaveText(['Vouchers']);
});
