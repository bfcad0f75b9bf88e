import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

// Without `resultTypes`, axe also works out a selector for every element that passes.
const OPTIONS = { rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] };

// Each check hands the page this script, and the default is over twice as long.
const axeSource = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

export async function expectAccessible(page, name) {
  // Legacy mode leaves out only other sites' frames, and saves a second tab for each check.
  const { violations } = await new AxeBuilder({ page, axeSource }).setLegacyMode().options(OPTIONS).analyze();
  expect(violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes.map(({ target }) => target)}`)).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, `${name} scrolls sideways`).toBeLessThanOrEqual(0);
}
