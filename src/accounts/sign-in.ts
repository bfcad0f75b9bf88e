/** Signing in, and asking for a new password. */
import { Hono } from 'hono';
import { html } from 'hono/html';
import type { ReceiverContext } from '../receiver/context.ts';
import type { Html } from '../receiver/html-page.ts';
import { button, confirmation, emailInput, hidden, input, narrowPage, postForm, problem } from './frame.ts';
import { onlySafeBrowsers, sessionOf, startSession } from './guards.ts';
import { tryPassword } from './guesses.ts';
import { canSetUp } from './join.ts';
import { mailLink } from './mails.ts';
import { postedText, type Page, type TeamEnv } from './page.ts';
import { guessProblem } from './profile.ts';
import { issueToken, resetLinksOf, userOfSession } from './tokens.ts';
import { allUsers, findUser, tidyEmail } from './users.ts';

/** So that nobody can fill a colleague's mailbox. */
const MOST_RESETS_AN_HOUR = 3;

interface SignInForm {
  /** Where to go afterwards, within the inbox. */
  next: string;
  email?: string;
  fault?: string;
  offersSetUp?: boolean;
  isSignedOut?: boolean;
}

function signInPage(page: Page, { next, email, fault, offersSetUp, isSignedOut }: SignInForm): Html {
  const {
    root,
    text: { account },
  } = page;
  const attributes = html`autocomplete="current-password" required`;
  const controls = html`${hidden('next', next)} ${emailInput(page, email)}
  ${input('password', { name: 'password', label: account.password, attributes })} ${button(account.signIn)}`;
  return narrowPage(
    page,
    account.signIn,
    html`${problem(fault)} ${postForm(page, 'sign-in/', controls)}
      <p><a href="${root}forgot/">${account.forgot}</a></p>
      ${offersSetUp && html`<p><a href="${root}set-up/">${account.setUp}</a></p>`}
      ${confirmation(isSignedOut ? account.signedOut : undefined)}`,
  );
}

function forgotPage(page: Page, content: Html): Html {
  const {
    root,
    text: { account },
  } = page;
  return narrowPage(
    page,
    account.forgot,
    html`${content}
      <p><a href="${root}sign-in/">${account.signIn}</a></p>`,
  );
}

export function signInRoutes(context: ReceiverContext): Hono<TeamEnv> {
  const { database, mailer } = context;
  const app = new Hono<TeamEnv>();
  const within = (root: string, next: string): string => root + (/^[\w/-]*(\?[\w%&=+.*-]*)?$/.test(next) ? next : '');

  app.get('/sign-in/', (c) => {
    const { next = '', done } = c.req.query();
    if (userOfSession(database, sessionOf(c))) return c.redirect(within(c.env.root, next), 303);
    const offersSetUp = canSetUp(context);
    if (offersSetUp && allUsers(database).length === 0) return c.redirect(`${c.env.root}set-up/`, 303);
    return c.html(signInPage(c.var.page, { next, offersSetUp, isSignedOut: done === 'signedOut' }));
  });

  app.post('/sign-in/', onlySafeBrowsers, async (c) => {
    const { page } = c.var;
    const { next, password, ...posted } = await postedText(c, 'next', 'email', 'password');
    const email = tidyEmail(posted.email);
    const hash = findUser(database, email)?.passwordHash;
    const verdict = await tryPassword(context, email, password);
    // The account may have been removed, or given another password, while this one was checked.
    const startIfUnchanged = (): string | false =>
      findUser(database, email)?.passwordHash === hash && issueToken(database, email, 'session');
    const session = verdict.isRight && (await database.write(startIfUnchanged));
    if (!session) {
      if (verdict.secondsToWait > 0) c.header('Retry-After', String(verdict.secondsToWait));
      const fault = guessProblem(page, verdict, page.text.account.wrong);
      return c.html(signInPage(page, { next, email, fault }), verdict.secondsToWait > 0 ? 429 : 403);
    }
    startSession(c, session);
    return c.redirect(within(page.root, next), 303);
  });

  app.get('/forgot/', (c) => {
    const { page } = c.var;
    const { account } = page.text;
    if (!mailer) return c.html(forgotPage(page, html`<p>${account.askAdmin}</p>`));
    if (c.req.query('done')) return c.html(forgotPage(page, html`<p role="status">${account.resetSent}</p>`));
    return c.html(forgotPage(page, postForm(page, 'forgot/', html`${emailInput(page)} ${button(account.sendLink)}`)));
  });

  app.post('/forgot/', async (c) => {
    const user = findUser(database, tidyEmail((await postedText(c, 'email')).email));
    if (mailer && user && resetLinksOf(database, user.email) < MOST_RESETS_AN_HOUR) {
      const token = await database.write(() => issueToken(database, user.email, 'reset'));
      // Not awaited, as the time that it takes would tell that there is such an account.
      void mailLink(context, c.var.page, user, 'reset', token);
    }
    return c.redirect(`${c.env.root}forgot/?done=sent`, 303);
  });
  return app;
}
