/** For admins: the downloads, the backup, and the webhook's secret. Scripts fetch two of the downloads with a key. */
import { Hono } from 'hono';
import { html } from 'hono/html';
import { auth } from 'hono/utils/basic-auth';
import { button, confirmation, input, messagePage, narrowPage, postForm, problem } from '../accounts/frame.ts';
import { isFormToken, requireAdmin, sessionOf } from '../accounts/guards.ts';
import { tryKey } from '../accounts/guesses.ts';
import { formatCount, type Page, type TeamContext, type TeamEnv } from '../accounts/page.ts';
import { UserError } from '../errors.ts';
import { MB } from '../inquiry/files.ts';
import { readBackup } from '../receiver/backup/read.ts';
import { restore } from '../receiver/backup/restore.ts';
import { backupStream } from '../receiver/backup/write.ts';
import type { ReceiverContext } from '../receiver/context.ts';
import { webhookSecretOf } from '../receiver/delivery/webhook.ts';
import { exportAll } from '../receiver/export.ts';
import type { Html } from '../receiver/html-page.ts';
import { readParts, type Parts } from '../receiver/multipart.ts';
import { Staging } from '../receiver/store/staging.ts';
import { streamOf } from '../receiver/streams.ts';
import { interpolate } from '../site/format.ts';
import { roomOf } from './files.ts';

const MAX_BACKUP_MB = 2000;

const TYPES = {
  csv: 'text/csv; charset=utf-8',
  json: 'application/json; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  backup: 'application/octet-stream',
};

function download(c: TeamContext, ending: keyof typeof TYPES, content: () => ReadableStream): Response {
  const name = `inquiries-${new Date().toISOString().slice(0, 10)}.${ending}`;
  const headers = { 'Content-Type': TYPES[ending], 'Content-Disposition': `attachment; filename="${name}"` };
  return c.newResponse(c.req.method === 'HEAD' ? null : content(), 200, headers);
}

const FORMATS = ['csv', 'json'] as const;

function sendExport(c: TeamContext, { database }: ReceiverContext, format: (typeof FORMATS)[number]): Response {
  return download(c, format, () => streamOf(exportAll(database, format, c.req.query('delimiter') === ';' ? ';' : ',')));
}

export function scriptRoutes(context: ReceiverContext): Hono<TeamEnv> {
  const app = new Hono<TeamEnv>();
  for (const format of FORMATS) {
    app.get(`/export.${format}/`, async (c, next) => {
      // A browser is never asked for the key, and never believed: it would add it to any request of a public page.
      const key = auth(c.req.raw)?.password;
      if (c.req.header('Sec-Fetch-Site') || (key === undefined && sessionOf(c))) return next();
      const { isRight = false, secondsToWait = 0 } = key === undefined ? {} : await tryKey(context, c.env, key);
      if (isRight) return sendExport(c, context, format);
      if (secondsToWait > 0) return c.text('Too many wrong passwords.', 429, { 'Retry-After': String(secondsToWait) });
      return c.text('Give INBOX_PASSWORD, with any user name.', 401, { 'WWW-Authenticate': 'Basic realm="Inbox"' });
    });
  }
  return app;
}

function dataPage(page: Page, { room = '', secret = '', done = '', fault = '' }): Html {
  const {
    root,
    text: { data, inbox },
  } = page;
  const file = input('file', {
    name: 'backup',
    label: data.backupFile,
    hint: data.restoreHint,
    attributes: html`required`,
  });
  const content = html`${problem(fault)}
    <h2>${inbox.download}</h2>
    <p class="actions"><a class="button" href="${root}export.xlsx">${data.spreadsheet}</a></p>
    <p class="actions">
      ${data.forScripts} <a href="${root}export.csv">CSV</a>
      <a href="${root}export.csv?delimiter=%3B">${inbox.csvSemicolons}</a> <a href="${root}export.json">JSON</a>
    </p>
    <h2>${data.backup}</h2>
    <p>${data.backupText} ${room}</p>
    <p class="actions"><a class="button quiet" href="${root}backup/">${data.downloadBackup}</a></p>
    <h2>${data.restore}</h2>
    ${postForm(page, 'restore/', html`${file} ${button(data.restore)}`, html`enctype="multipart/form-data"`)}
    ${
      secret &&
      html`<h2>${inbox.webhook}</h2>
        <details>
          <summary>${data.secret}</summary>
          <p><code>${secret}</code></p>
        </details>`
    }
    ${confirmation(done)}`;
  return narrowPage(page, data.title, content, 'data');
}

export function dataRoutes(context: ReceiverContext): Hono<TeamEnv> {
  const { database, settings } = context;
  const app = new Hono<TeamEnv>();
  for (const format of FORMATS) app.get(`/export.${format}/`, requireAdmin, (c) => sendExport(c, context, format));
  app.get('/backup/', requireAdmin, (c) => download(c, 'backup', () => backupStream(database)));
  app.get('/export.xlsx/', requireAdmin, async (c) => {
    // Imported late, as the library would slow down each start of the server.
    const { spreadsheetOf } = await import('./spreadsheet.ts');
    return download(c, 'xlsx', () => spreadsheetOf(context, c.var.page));
  });

  app.get('/data/', requireAdmin, async (c) => {
    const { page } = c.var;
    const { added, erased } = c.req.query();
    const counts = { added: formatCount(page, Number(added) || 0), erased: formatCount(page, Number(erased) || 0) };
    const secret = settings.webhookUrl && (await webhookSecretOf(database, settings));
    const room = roomOf(context);
    return c.html(
      dataPage(page, {
        room: room.used > 0 ? interpolate(page.text.data.files, room) : '',
        secret,
        done: added && interpolate(page.text.data.restored, counts),
      }),
    );
  });

  return app;
}

/** It reads its own body, which may not fit into memory, and so checks the form's token itself. */
export function restoreRoutes(context: ReceiverContext): Hono<TeamEnv> {
  const { database } = context;
  const limits = { text: MB, file: MAX_BACKUP_MB * MB, files: MAX_BACKUP_MB * MB };

  async function restoreFrom(c: TeamContext, { fields, files: [file], fault }: Parts): Promise<Response> {
    const { page } = c.var;
    const { account, data, inbox } = page.text;
    if (!isFormToken(c, fields.get('token') ?? ''))
      return c.html(messagePage(page, account.refused, account.staleForm), 403);
    if (fault === 'tooLarge')
      return c.html(dataPage(page, { fault: interpolate(inbox.tooLarge, { count: MAX_BACKUP_MB }) }), 413);
    if (Buffer.from(file?.staged.head ?? []).includes('SQLite format 3'))
      return c.html(dataPage(page, { fault: data.oldBackup }), 422);
    try {
      if (fault || !file) throw new UserError('it did not arrive whole');
      if (!file.staged.isWhole) throw new UserError('there is no room for it');
      const { added, erased } = await restore(database, readBackup(streamOf(file.staged.pieces())));
      return c.redirect(`${page.root}data/?added=${added}&erased=${erased}`, 303);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return c.html(dataPage(page, { fault: interpolate(data.notRestored, { cause: error.message }) }), 422);
    }
  }

  return new Hono<TeamEnv>().post('/restore/', requireAdmin, async (c) => {
    const parts = await readParts(c.req.raw, limits, new Staging(database));
    return restoreFrom(c, parts).finally(() => {
      for (const { staged } of parts.files) staged.discard();
      context.schedule();
    });
  });
}
