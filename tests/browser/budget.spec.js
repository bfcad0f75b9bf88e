import { BUDGETS, GROWTH_ALLOWANCE, weighFirstVisit } from '../../scripts/bench/weight.ts';
import { serveHere } from '../support/receiver.js';
import { sharedSite } from '../support/sites.js';
import { expect, test } from './fixtures.js';

for (const [name, path] of [
  ['home', ''],
  ['home', 'de/'],
  ['contact', 'contact/'],
  ['contact', 'de/kontakt/'],
]) {
  test(`a first visit to /${path} keeps to its budget`, async ({ browser, server }) => {
    const weight = await weighFirstVisit(browser, server.url + path);
    for (const part of ['html', 'data', 'css', 'javascript', 'fonts']) expect(weight[part], part).toBeGreaterThan(0);
    for (const [part, most] of Object.entries(BUDGETS[name])) expect(weight[part], part).toBeLessThanOrEqual(most);
  });
}

test('no page grows with the number of posts', async ({ browser }) => {
  test.slow();
  const paths = ['', 'contact/', 'blog/', 'blog/note-2/', 'services/shopware/'];
  async function weighWith(count) {
    const server = await serveHere({ outDir: await sharedSite(`posts-${count}`) });
    return Promise.all(paths.map((path) => weighFirstVisit(browser, server.url + path))).finally(() => server.stop());
  }
  const [few, many] = [await weighWith(20), await weighWith(120)];
  for (const [index, path] of paths.entries()) {
    expect(many[index].total - few[index].total, `/${path}`).toBeLessThanOrEqual(GROWTH_ALLOWANCE);
  }
});
