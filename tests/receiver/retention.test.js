import { expect, test } from 'vitest';
import { monthsAfter } from '../../src/receiver/store/retention.ts';
import { startSmtp, startWebhook } from './destinations.js';
import { eventually, inbox, INBOX_PASSWORD, inquiry, postJson, setUp, sql } from './setup.js';

const { newFolder, startForTest } = await setUp({
  'site.yaml': (text) => text.replace(/^ +retentionMonths:.*\n/m, '').replace(/^legal:\n/m, '$&  retentionMonths: 3\n'),
});

test('an inquiry is deleted on the day that its visitor was promised, but not before somebody has had it', async () => {
  const smtp = await startSmtp({ refuses: ({ subject }) => !/Mailed|Young/.test(subject) && 451 });
  const webhook = await startWebhook((response, { data }) => data.name !== 'Hooked' && response.writeHead(400).end());
  const options = { dataDir: newFolder(), env: { SMTP_URL: smtp.url, ...webhook.env, INBOX_PASSWORD } };
  let server = await startForTest(options);
  const references = {};
  for (const name of ['Mailed', 'Hooked', 'Read', 'Unseen', 'Young'])
    references[name] = (await postJson(server, inquiry({ name }))).reference;
  await inbox(server, `${references.Read}/`);
  await inbox(server, `${references.Unseen}/`, { method: 'HEAD' });
  await inbox(server);
  await eventually(() => expect(sql(server, 'SELECT * FROM inquiries WHERE seen_at')).toHaveLength(4));
  const [{ receivedAt, deleteAt }] = server.inquiries();
  expect(Date.parse(deleteAt)).toBe(monthsAfter(Date.parse(receivedAt), 3));

  // Three months pass for all but one.
  await server.stop();
  sql(server, 'UPDATE inquiries SET delete_at = ? WHERE reference != ?', Date.now(), references.Young);
  server = await startForTest(options);
  await inbox(server);
  await eventually(() => expect(server.inquiries().map(({ name }) => name)).toEqual(['Unseen', 'Young']));
  expect(sql(server, 'SELECT DISTINCT inquiry FROM deliveries')).toHaveLength(2);

  const overdue = await (await inbox(server, '?view=overdue')).text();
  expect([references.Unseen, references.Young].map((reference) => overdue.includes(reference))).toEqual([true, false]);
  // The chart still counts all five.
  expect(overdue).toMatch(/<td>5<\/td>/);
});
