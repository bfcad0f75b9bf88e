// The addresses here are those that Jekyll 4.3 and Hugo 0.111 build from the same files.
import { expect, test } from 'vitest';
import { HEAD, oldSite, post } from './old-site.js';

const addressesOf = ({ redirects }) => Object.keys(redirects).filter((from) => redirects[from].startsWith('/blog/'));
const UNDATED = 'title: A post\ndescription: About it.';
const LONG = `${'long-words-'.repeat(11)}ending`;

test.each([
  [
    'defaults: [{ scope: { path: "", type: posts }, values: { permalink: /journal/:title/ } }]',
    '2024-03-05-new-office',
    '',
    '/journal/new-office/',
  ],
  ['permalink: /news/:title/', '2024-03-11-team day', '', '/news/team-day/'],
  ['permalink: /:title/', '2024-03-12-Größe & Co (neu)!', '', '/Größe-&-Co-(neu)!/'],
  ['permalink: /:title/', `2024-01-05-${LONG}`, '', `/${LONG}/`],
  [
    'permalink: pretty\ntimezone: Europe/Berlin',
    '2024-03-10-late',
    'date: 2024-03-10 23:30:00 +0000',
    '/2024/03/11/late/',
  ],
  ['permalink: pretty\ntimezone: Europe/Berlin', '2024-03-10-late', 'date: 2024-03-10 23:30', '/2024/03/10/late/'],
  [
    'permalink: /:slugified_categories/:y_day/:short_month/:slug/',
    '2024-03-13-X',
    'category: Big Things',
    '/big-things/073/Mar/x/',
  ],
  ['baseurl: /b', '2024-01-04-own', 'permalink: /own/:year/', '/b/own/2024/'],
])('Jekyll: with %j, %s was at its address', async (settings, name, fields, address) => {
  const { run } = oldSite({ '_config.yml': settings, [`_posts/${name}.md`]: post(`${UNDATED}\n${fields}`) });
  expect(addressesOf(await run(''))).toEqual([address]);
});

const published = ({ page }, files) =>
  Object.keys(files)
    .map((file) => /(\w+)(\/index)?\.md$/.exec(file)?.[1])
    .filter((id) => id && page(id));

test('Jekyll: what its settings hid is a draft, and what cannot be followed is named', async () => {
  const files = {
    '_config.yml':
      'limit_posts: 5\nexclude: [_posts/*-excluded.md]\ndefaults: [{ scope: { path: _posts/internal }, values: { published: false } }]',
    '_plugins/hide.rb': '',
    '_posts/2024-01-01-shown.md': post(HEAD),
    '_posts/2024-01-01-excluded.md': post(HEAD),
    '_posts/2024-01-01-unlisted.md': post(`${HEAD}\nhidden: true`),
    '_posts/undated.md': post(HEAD),
    '_posts/internal/2024-01-01-secret.md': post(HEAD),
    '_posts/internal/2024-01-01-back.md': post(`${HEAD}\npublished: true`),
    '_posts/overview.md': post(UNDATED, '{% for post in site.posts %}{{ post.title }}{% endfor %}'),
  };
  const result = await oldSite(files).run('');
  expect(published(result, files)).toEqual(['shown', 'back']);
  expect(result.output).toContain('overview.md lists other posts, so it was left out.');
  expect(result.output).toMatch(/cannot follow these settings.*: limit_posts; _plugins\/hide.rb\./);
});

test('Hugo: what build options, cascades, bundles and ignoreFiles hid is a draft', async () => {
  const files = {
    'hugo.toml': 'baseURL = "https://old.example/"\nignoreFiles = ["ignored"]',
    'content/posts/never.md': post(`${HEAD}\nbuild: { render: never, list: never }`),
    'content/posts/linked.md': post(`${HEAD}\n_build: { render: link }`),
    'content/posts/ignored.md': post(HEAD),
    'content/posts/archive.md': post(`${HEAD}\nlayout: archives`),
    'content/posts/internal/_index.md': post('cascade: { draft: true }'),
    'content/posts/internal/secret.md': post(HEAD),
    'content/posts/some/_index.md': post(
      'cascade: [{ _target: { path: /posts/some/x** }, _build: { render: never } }]',
    ),
    'content/posts/some/x1.md': post(HEAD),
    'content/posts/some/y1.md': post(HEAD),
    'content/posts/bundle/index.md': post(HEAD),
    'content/posts/bundle/part.md': post(HEAD),
  };
  const result = await oldSite(files).run('');
  expect(published(result, files)).toEqual(['y1', 'bundle']);
  expect(result.output).toContain('so the post is a draft: build.render: never');
});

test('Eleventy: a folder that is switched off or ignored holds drafts', async () => {
  const files = {
    '.eleventy.js': '',
    '.eleventyignore': 'posts/old/\n',
    'posts/shown.md': post(HEAD),
    'posts/old/ignored.md': post(HEAD),
    'posts/off/off.json': '{ "permalink": false }',
    'posts/off/secret.md': post(HEAD),
  };
  expect(published(await oldSite(files).run(''), files)).toEqual(['shown']);
});

test('settings that cannot be read make every post a draft', async () => {
  const { page, output } = await oldSite({ '_config.yml': 'a: [', '_posts/2024-01-01-a.md': post(HEAD) }).run('');
  expect([page('a'), output]).toEqual([undefined, expect.stringContaining('_config.yml, which cannot be read')]);
});

test('a table that is short of a head cell is a table, and \\_ in a bare address is _', async () => {
  const body = '| a | b |\n|---|---|---|\n| 1 | 2 | 3 |\n\nSee https://a.example/x\\_y now.';
  const { html } = await oldSite({ 'posts/a.md': post(HEAD, body) }).run('posts');
  expect(html('a')).toMatch(/<td>3<\/td>.*href="https:\/\/a.example\/x_y"/s);
});

test("what kramdown's attributes and comments hid stays hidden", async () => {
  const body =
    'Shown.\n\nNo\nmore\n{: style="display:none"}\n\n{: .hidden}\nNo\n\n{::comment}\nNo\n{:/comment}\n\nAnd *no*{: hidden="" }.';
  const { html } = await oldSite({ '_config.yml': '', '_posts/2024-01-01-a.md': post(HEAD, body) }).run('');
  expect(html('a')).toBe('<p>Shown.</p>\n<p>And .</p>');
});
