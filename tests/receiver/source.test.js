import { expect, test } from 'vitest';
import { inquiry, postForm, postJson, setUp } from './setup.js';

const { startForFile } = await setUp();
const server = await startForFile();

const SOURCE = { filledBy: 'agent', sourcePage: '/services/seo/', utm_source: 'flyer', utm_campaign: 'Früh & Co' };

test('the source is exported, from JSON and from a plain post', async () => {
  await postJson(server, inquiry(SOURCE));
  await postForm(server, inquiry(SOURCE));
  expect(server.inquiries().slice(-2)).toMatchObject(Array(2).fill({ ...SOURCE, utm_medium: '' }));
});

test('a bad source never costs an inquiry', async () => {
  const cases = [
    ['filledBy', 'robot', ''],
    ['filledBy', { a: 1 }, ''],
    ['sourcePage', 'https://other.example/', ''],
    ['sourcePage', '//other.example/', ''],
    ['sourcePage', '/contact/?email=ada@firma.example', '/contact/'],
    ['utm_id', ['a'], ''],
    ['utm_term', 'x'.repeat(50_000), 'x'.repeat(200)],
    ['utm_content', 'a\r\nb\u202ec', 'a b c'],
  ];
  for (const [key, value] of cases) expect((await postJson(server, inquiry({ [key]: value }))).code).toBe(201);
  expect(server.inquiries().slice(-cases.length)).toMatchObject(cases.map(([key, , kept]) => ({ [key]: kept })));
});

test('without JavaScript, the address of the form tells what it can', async () => {
  const cases = [
    [
      `${server.url}contact/?utm_source=flyer&email=x&filledBy=agent`,
      { filledBy: 'hand', sourcePage: '', utm_source: 'flyer' },
    ],
    ['https://testwerk.example/offer/?utm_id=7', { sourcePage: '/offer/', utm_id: '7' }],
    ['https://other.example/offer/?utm_id=7', { sourcePage: '', utm_id: '' }],
    ['nonsense', { sourcePage: '' }],
  ];
  for (const [Referer] of cases) await postForm(server, inquiry({ utm_source: '' }), { Referer });
  expect(server.inquiries().slice(-cases.length)).toMatchObject(cases.map(([, source]) => source));
});
