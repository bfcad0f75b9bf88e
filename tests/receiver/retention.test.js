// That each runtime runs the upkeep. Its rules, and what a wrong clock does to them, are in calendar.test.js.
import { expect, test } from 'vitest';
import { DAY_MS, monthsAfter } from '../../src/receiver/store/retention.ts';
import { firstAdmin } from '../inbox/colleague.js';
import { startSmtp } from './destinations.js';
import { eventually, INBOX_PASSWORD, inquiry, postJson, setUp, sql } from './setup.js';

const { newFolder, startForTest } = await setUp({
  'site.yaml': (text) => text.replace(/^ +retentionMonths:.*\n/m, '').replace(/^legal:\n/m, '$&  retentionMonths: 3\n'),
});

test('on the promised day a finished lead goes, and an open one two weeks after the team has heard, unless it is kept', async () => {
  const smtp = await startSmtp();
  const options = { dataDir: newFolder(), env: { SMTP_URL: smtp.url, INBOX_PASSWORD } };
  let server = await startForTest(options);
  const admin = await firstAdmin(server);
  const references = {};
  for (const name of ['Closed', 'Won', 'Open', 'Kept', 'Young'])
    references[name] = (await postJson(server, inquiry({ name }))).reference;
  const [{ receivedAt, deleteAt }] = server.inquiries();
  expect(Date.parse(deleteAt)).toBe(monthsAfter(Date.parse(receivedAt), 3));
  await admin.post(`${references.Closed}/change/`, { change: 'note', text: 'Not for us' });
  await admin.post(`${references.Closed}/change/`, { change: 'stage:closed' });
  await admin.post(`${references.Won}/change/`, { change: 'stage:won' });
  await admin.post(`${references.Kept}/change/`, { change: 'assignee:admin@testwerk.example' });

  async function restartAfter(...statement) {
    await server.stop();
    sql(server, ...statement);
    admin.server = server = await startForTest(options);
  }
  const names = () => server.inquiries().map(({ name }) => name);

  await restartAfter('UPDATE leads SET delete_at = ? WHERE reference != ?', Date.now(), references.Young);
  await eventually(() => expect(sql(server, 'SELECT * FROM leads WHERE warned_at')).toHaveLength(2));
  expect([names(), sql(server, "SELECT * FROM events WHERE kind = 'note'")]).toEqual([
    ['Won', 'Open', 'Kept', 'Young'],
    [],
  ]);
  expect(smtp.mails.filter(({ subject }) => subject === 'Leads that will be deleted soon: 2')).toMatchObject([
    {
      recipients: ['post@testwerk.example', 'admin@testwerk.example'],
      text: expect.stringMatching(`${references.Open}  Open[^]*/_inbox/\\?view=due`),
    },
  ]);
  expect((await admin.open('?view=due')).listed).toEqual([references.Kept, references.Open]);

  expect((await admin.post(`${references.Kept}/change/`, { change: 'keep' })).text).toContain(
    'Why is it still needed?',
  );
  expect((await admin.post(`${references.Kept}/change/`, { change: 'keep', text: 'They decide in May' })).text).toMatch(
    /First Admin Kept longer They decide in May/,
  );
  await restartAfter('UPDATE leads SET warned_at = warned_at - ?', 14 * DAY_MS);
  await eventually(() => expect(names()).toEqual(['Won', 'Kept', 'Young']));
  expect(sql(server, 'SELECT DISTINCT inquiry FROM deliveries')).toHaveLength(3);
  expect((await admin.open('overview/')).text).toContain('Leads 5 Won 1');
});
