import { BUDGETS, GROWTH_ALLOWANCE, weighFirstVisit } from '../../scripts/bench/weight.ts';
import { serveHere } from '../support/receiver.js';
import { buildSite } from '../support/sites.js';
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

/** Each further post is older than the last, and has a title that gzip cannot fold into the others. One picture serves all. */
const posts = (count) =>
  Array.from({ length: count }, (_, n) => [
    [`posts/note-${n}/post.yaml`, `date: ${2020 - n}-01-01`],
    [
      `posts/note-${n}/en.md`,
      `---\ntitle: Note ${Math.sin(n)}\nheadline: Note\nsummary: A note.\ntags: [Notes]\n---\nText.`,
    ],
  ]).flat();

test('no page grows with the number of posts', async ({ browser }) => {
  test.slow();
  const paths = ['', 'contact/', 'blog/', 'blog/note-1/', 'services/shopware/'];
  async function weighWith(count) {
    const server = await serveHere({ outDir: await buildSite(`posts-${count}`, Object.fromEntries(posts(count))) });
    return Promise.all(paths.map((path) => weighFirstVisit(browser, server.url + path))).finally(() => server.stop());
  }
  const [few, many] = [await weighWith(20), await weighWith(120)];
  for (const [index, path] of paths.entries()) {
    expect(many[index].total - few[index].total, `/${path}`).toBeLessThanOrEqual(GROWTH_ALLOWANCE);
  }
});
