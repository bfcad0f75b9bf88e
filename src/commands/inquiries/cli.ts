/** `npm run inquiries`. Standard output holds the result alone. */
import { existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Manifest } from '../../hosting/manifest.ts';
import { UserError } from '../../errors.ts';
import { exportAll } from '../../receiver/export.ts';
import { readManifest } from '../../server/node/files.ts';
import { readServerSettings } from '../../server/node/settings.ts';
import { databaseFile, SqliteFile } from '../../server/node/sqlite.ts';
import { readSettings, type Environment } from '../../receiver/settings.ts';
import { readState } from '../../receiver/store/database.ts';
import { Inquiries, type StoredInquiry } from '../../receiver/store/inquiries.ts';
import { DAY_MS, deleteAll } from '../../receiver/store/retention.ts';
import { inquiryCount, warnings } from '../../receiver/warnings.ts';
import { parseCommand, USAGE, type Command } from './arguments.ts';
import { backUp } from './backup.ts';
import { fullText, listLines } from './display.ts';

/** As in site.yaml. */
const DEFAULT_MONTHS = 6;
/** A busy server on a slow disk leaves few gaps between its own writes. */
const LOCK_WAIT_MS = 30_000;

async function print(pieces: Iterable<string> | AsyncIterable<string>): Promise<void> {
  await pipeline(pieces, process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough.
    if (error.code !== 'EPIPE') throw error;
  });
}

async function run(
  command: Exclude<Command, { name: 'help' | 'test-mail' }>,
  database: SqliteFile,
  months: number,
): Promise<void> {
  const inquiries = new Inquiries(database);
  const exists = database.file !== ':memory:';
  const need = (reference: string): StoredInquiry => {
    const inquiry = inquiries.find(reference);
    if (!inquiry) throw new UserError(`There is no inquiry ${JSON.stringify(reference)}.`);
    return inquiry;
  };

  switch (command.name) {
    case 'list':
      await print(listLines(inquiries.all(), months));
      for (const warning of warnings(database, months)) console.error(warning);
      return;
    case 'show': {
      const inquiry = need(command.reference);
      await print([fullText(inquiry, months)]);
      if (!inquiry.seenAt) await database.write(() => inquiries.markSeen(['id = ?', inquiry.id]));
      return;
    }
    case 'export':
      return print(exportAll(database, command.format, command.delimiter));
    case 'delete':
      await database.write(() => command.references.forEach((one) => inquiries.delete(['id = ?', need(one).id])));
      await database.wipe();
      return print([`Deleted ${command.references.join(', ')}.\n`]);
    case 'expire': {
      const before = Date.now() - command.days * DAY_MS;
      const count = await deleteAll(database, [
        'received_at < ? AND (? OR seen_at IS NOT NULL)',
        before,
        Number(command.includesUnseen),
      ]);
      if (exists) await database.wipe();
      const spared = inquiries.count(['received_at < ?', before]);
      if (spared > 0)
        console.error(
          `Kept ${inquiryCount(spared)} that nobody has seen. Read them with list and show, or add --include-unseen.`,
        );
      return print([`Deleted ${inquiryCount(count)}.\n`]);
    }
    case 'backup':
      if (!exists) throw new UserError('There is nothing to back up. Check DATA_DIR.');
      backUp(database, command.file);
      return print([`Wrote ${command.file}.\n`]);
  }
}

export async function runInquiries(args: string[], env: Environment): Promise<void> {
  const command = parseCommand(args);
  if (command.name === 'help') return print([USAGE]);
  // A mistake in the server's settings must not stand between the owner and the inquiries.
  const { dataDir, outDir } = readServerSettings({ DATA_DIR: env.DATA_DIR, OUT_DIR: env.OUT_DIR });
  if (command.name === 'test-mail') {
    const { sendTestMail } = await import('./test-mail.ts');
    return print([await sendTestMail(readSettings(env), outDir)]);
  }

  const file = databaseFile(dataDir);
  if (!existsSync(file)) console.error(`No inquiries yet: ${file} does not exist.`);
  using database = new SqliteFile(existsSync(file) ? file : ':memory:', LOCK_WAIT_MS);
  const site = readManifest(outDir) ?? readState<Manifest>(database, 'site');
  await run(command, database, site?.retentionMonths ?? DEFAULT_MONTHS);
}
