// What only our own server does with the database of an earlier release.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { eventually, runInquiries, sql, temporaryFolders } from '../receiver/setup.js';
import { COMMAND, exportedInquiries } from '../support/receiver.js';
import { copyOf, exportOf } from './fixtures.js';

const newFolder = temporaryFolders();

describe.each([1, 2])('format %i', (format) => {
  test('is restored as a backup, which stays as it is', async () => {
    const [dataDir, file] = [newFolder(), join(newFolder(), 'backup.sqlite')];
    copyOf(format, file);
    const before = readFileSync(file);
    expect((await runInquiries({ dataDir }, 'restore', file)).stdout).toBe('Restored 5 inquiries.\n');
    // What waited has lost its old address, and with that its failures.
    expect(exportedInquiries(dataDir)).toMatchObject(
      exportOf(format).map((one) => ({ ...one, delivery: expect.any(String) })),
    );
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  test('loses nothing if its migration is killed in the middle', async () => {
    const dataDir = newFolder();
    const store = copyOf(format, join(dataDir, 'inquiries.sqlite'));
    const exported = exportOf(format);
    // Enough of them that the migration spills into the log long before it commits.
    const COPIES = 600;
    const copies = `WITH RECURSIVE n(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n WHERE n < ${COPIES})`;
    sql(
      store,
      `${copies} INSERT INTO inquiries (id, reference, received_at, fingerprint, content)
      SELECT id + 10 * n, reference || n, received_at + 1e6, n, content FROM n, inquiries`,
    );
    // At the last inquiry the migration meets a sum that never ends, so the kill cannot come too late.
    sql(
      store,
      `CREATE TRIGGER stall AFTER UPDATE ON inquiries WHEN new.id = ${10 * COPIES + exported.length}
      BEGIN SELECT sum(a.id + b.id + c.id + d.id) FROM inquiries a, inquiries b, inquiries c, inquiries d; END`,
    );

    const child = spawn(process.execPath, [COMMAND, 'inquiries', 'list'], {
      env: { ...process.env, DATA_DIR: dataDir },
      stdio: 'ignore',
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    const exited = once(child, 'exit');
    await eventually(() => expect(statSync(`${store.databaseFile()}-wal`).size).toBeGreaterThan(100_000));
    child.kill('SIGKILL');
    await exited;
    expect(sql(store, 'PRAGMA user_version')).toMatchObject([{ user_version: format }]);
    sql(store, 'DROP TRIGGER stall');

    const afterwards = exportedInquiries(dataDir);
    expect(afterwards).toHaveLength(exported.length * (COPIES + 1));
    expect(afterwards.slice(0, exported.length)).toMatchObject(exported);
  });
});
