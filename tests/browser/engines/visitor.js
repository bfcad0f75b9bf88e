// What a visitor does, on the few things that both drivers can do. Clicks and keys are the browser's real input.
import { expect } from '@playwright/test';
import { recordedErrors } from './errors.js';

/** Runs in the page. The middle of an element, unless something else would take a click there. */
function reachablePoint(selector, text) {
  const element = [...document.querySelectorAll(selector)].find(
    (candidate) => candidate.checkVisibility() && candidate.textContent.includes(text),
  );
  if (!element || element.disabled) return null;
  const middle = () => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
  };
  const isReached = ({ x, y }) => element.contains(document.elementFromPoint(x, y));
  if (!isReached(middle())) element.scrollIntoView({ block: 'center', behavior: 'instant' });
  return isReached(middle()) ? middle() : null;
}

/** Runs in the page. */
const visibleTexts = (selector) =>
  [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility())
    .map((element) => element.innerText.replace(/\s+/g, ' ').trim());

export function visitorOf(driver) {
  async function pointAt(selector, text = '') {
    let point;
    const look = async () => (point = await driver.evaluate(reachablePoint, selector, text));
    await expect.poll(look, `${selector} ${text} can be reached`).not.toBeNull();
    return point;
  }
  const texts = (selector) => driver.evaluate(visibleTexts, selector);

  return {
    ...driver,
    texts,
    errors: () => recordedErrors(driver),
    click: async (selector, text) => driver.click(await pointAt(selector, text)),
    async drag(source, target) {
      // Reaching the one may scroll, so the other is measured again.
      await pointAt(source);
      await pointAt(target);
      await driver.drag(await pointAt(source), await pointAt(target));
    },
    sees: (selector, expected) => expect.poll(() => texts(selector), selector).toEqual(expected),
  };
}
