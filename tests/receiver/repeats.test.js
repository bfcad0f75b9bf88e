import { expect, test } from 'vitest';
import { inquiry, postForm, postJson, setUp } from './setup.js';

const { startForFile } = await setUp();
const server = await startForFile();

const countOf = ({ name }) => server.inquiries().filter((one) => one.name === name).length;

test.each([{ submissionId: 'one' }, {}])('many clicks at once with %j store one inquiry', async (id) => {
  const sent = inquiry(id);
  const replies = await Promise.all(Array.from({ length: 8 }, () => postJson(server, sent)));
  expect(replies.map(({ code }) => code).sort()).toEqual([...Array(7).fill(200), 201]);
  expect(new Set(replies.map(({ reference }) => reference)).size).toBe(1);
  expect(countOf(sent)).toBe(1);
});

test('Back and send again without JavaScript leads to the same confirmation', async () => {
  const sent = inquiry();
  const [first, second] = [await postForm(server, sent), await postForm(server, sent)];
  expect([second.status, second.headers.get('location')]).toEqual([303, first.headers.get('location')]);
  expect(countOf(sent)).toBe(1);
});

test('the same id with changed answers is a correction, and each can be repeated', async () => {
  const sent = inquiry({ submissionId: 'kept' });
  const changed = { ...sent, email: 'corrected@firma.example' };
  const [first, second] = [await postJson(server, sent), await postJson(server, changed)];
  expect([first.code, second.code]).toEqual([201, 201]);
  expect(await postJson(server, sent)).toMatchObject({ code: 200, reference: first.reference });
  expect(await postJson(server, changed)).toMatchObject({ code: 200, reference: second.reference });
  expect(server.inquiries().filter(({ name }) => name === sent.name)).toMatchObject([
    { corrects: '' },
    { corrects: first.reference },
  ]);
});
