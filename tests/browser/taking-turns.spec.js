import { test } from './fixtures.js';
import { testTakingTurns } from './taking-turns.js';

test.describe('natively, by touch on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });
  testTakingTurns(test);
});
