/** `npm run inquiries`. Standard output holds the result alone. */
import { statSync } from 'node:fs';
import type { DatabaseSync } from 'node:sqlite';
import { pipeline } from 'node:stream/promises';
import { parseCommand, USAGE, type Command } from './commands/arguments.ts';
import { fullText, listLines } from './commands/display.ts';
import { toCsv, toJson } from './commands/export.ts';
import { backUp, wipeDeleted } from './commands/upkeep.ts';
import { ReceiverError, reportingErrors } from './errors.ts';
import { readSettings, type Environment } from './settings.ts';
import { databaseFile, emptyDatabase, openDatabase, transaction } from './store/database.ts';
import { Inquiries, type StoredInquiry } from './store/inquiries.ts';

const DAY_MS = 86_400_000;

async function print(pieces: Iterable<string>): Promise<void> {
  await pipeline(pieces, process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough.
    if (error.code !== 'EPIPE') throw error;
  });
}

function run(command: Exclude<Command, { name: 'help' | 'test-mail' }>, database: DatabaseSync): Iterable<string> {
  const inquiries = new Inquiries(database);
  const need = (reference: string): StoredInquiry => {
    const inquiry = inquiries.find(reference);
    if (!inquiry) throw new ReceiverError(`There is no inquiry ${JSON.stringify(reference)}.`);
    return inquiry;
  };

  switch (command.name) {
    case 'list':
      return listLines(inquiries.all());
    case 'show':
      return [fullText(need(command.reference))];
    case 'export':
      return command.format === 'csv'
        ? toCsv(inquiries.all(), inquiries.fieldNames(), command.delimiter)
        : toJson(inquiries.all());
    case 'delete':
      transaction(database, () => command.references.forEach((one) => inquiries.delete(need(one).reference)));
      wipeDeleted(database);
      return [`Deleted ${command.references.join(', ')}.\n`];
    case 'expire': {
      const count = inquiries.deleteBefore(new Date(Date.now() - command.days * DAY_MS));
      wipeDeleted(database);
      return [`Deleted ${count} ${count === 1 ? 'inquiry' : 'inquiries'}.\n`];
    }
    case 'backup':
      if (!database.location()) throw new ReceiverError('There is nothing to back up. Check DATA_DIR.');
      backUp(database, command.file);
      return [`Wrote ${command.file}.\n`];
  }
}

export const runInquiries = (args: string[], env: Environment): Promise<void> =>
  reportingErrors(async () => {
    const command = parseCommand(args);
    if (command.name === 'help') return print([USAGE]);
    if (command.name === 'test-mail') {
      const { sendTestMail } = await import('./commands/test-mail.ts');
      return print([await sendTestMail(readSettings(env))]);
    }

    // A mistake in the server's settings must not stand between the owner and the inquiries.
    const file = databaseFile(readSettings({ DATA_DIR: env.DATA_DIR, OUT_DIR: env.OUT_DIR }).dataDir);
    const exists = statSync(file, { throwIfNoEntry: false });
    if (!exists) console.error(`No inquiries yet: ${file} does not exist.`);
    const database = exists ? openDatabase(file) : emptyDatabase();
    try {
      await print(run(command, database));
    } finally {
      database.close();
    }
  });
