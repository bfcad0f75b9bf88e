import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

// Without `resultTypes`, axe also works out a selector for every element that passes.
const OPTIONS = { rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] };
const SOURCE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

export const WIDE = { colorScheme: 'light', viewport: { width: 1280, height: 800 } };
export const NARROW = { colorScheme: 'light', viewport: { width: 320, height: 640 } };

async function runAxe(options) {
  const { violations } = await window.axe.run(options);
  const { scrollWidth } = document.documentElement;
  return {
    violations: violations.map(({ id, nodes }) => `${id} at ${nodes.map(({ target }) => target)}`),
    scrollsSideways: scrollWidth > innerWidth,
  };
}

export async function expectAccessible(page, name) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(SOURCE);
  expect(await page.evaluate(runAxe, OPTIONS), name).toEqual({ violations: [], scrollsSideways: false });
}

/** A further check of a page that is open costs half of the first. The last condition stays. */
export async function expectAccessibleUnder(conditions, page, name) {
  for (const { colorScheme, viewport } of conditions) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await expectAccessible(page, `${name}, ${colorScheme} at ${viewport.width} px`);
  }
}
