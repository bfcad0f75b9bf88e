/** For admins: who is in the team, inviting somebody, and removing them. */
import { Hono, type Handler } from 'hono';
import { html } from 'hono/html';
import { removeColleague } from '../receiver/store/colleagues.ts';
import type { ReceiverContext } from '../receiver/context.ts';
import type { Html } from '../receiver/html-page.ts';
import { interpolate } from '../site/format.ts';
import {
  button,
  confirmation,
  emailInput,
  frame,
  hidden,
  input,
  messagePage,
  narrowPage,
  options,
  postForm,
  problem,
  quietButton,
  select,
} from './frame.ts';
import { requireAdmin } from './guards.ts';
import { mailLink } from './mails.ts';
import { postedText, type Page, type TeamContext, type TeamEnv } from './page.ts';
import { issueToken, linkWith } from './tokens.ts';
import { addUser, allUsers, findUser, isEmail, roleNamed, ROLES, tidyEmail, type User } from './users.ts';

function actionsFor(page: Page, { email, role }: User): Html {
  const {
    root,
    text: { team },
  } = page;
  const [otherRole, label] = role === 'admin' ? ['member', team.makeMember] : ['admin', team.makeAdmin];
  return html`<div class="actions">
    ${postForm(page, 'team/link/', html`${hidden('email', email)}${quietButton(team.newLink)}`)}
    ${postForm(page, 'team/role/', html`${hidden('email', email)}${hidden('role', otherRole)}${quietButton(label)}`)}
    <a class="danger" href="${root}team/remove/?${new URLSearchParams({ email })}">${team.remove}</a>
  </div>`;
}

function entry(page: Page, user: User): Html {
  const { team } = page.text;
  const { name, email, role, passwordHash } = user;
  const facts = [name !== email && email, team.roles[role], !passwordHash && team.invited];
  return html`<li>
    <strong><bdi>${name}</bdi></strong>
    <p><small>${facts.filter(Boolean).join(' · ')}</small></p>
    ${email !== page.user?.email && actionsFor(page, user)}
  </li>`;
}

function teamPage(page: Page, users: User[], { done = '', fault = '', email = '' }): Html {
  const { team } = page.text;
  const roles = options(ROLES.map((role) => [role, team.roles[role]]));
  const controls = html`${emailInput(page, email, 'off')}
  ${select({ name: 'role', label: team.role, hint: team.roleHint }, roles)} ${button(team.invite)}`;
  const content = html`<h1>${team.title}</h1>
    ${problem(fault)}
    <div class="columns">
      <ul class="people">
        ${users.map((user) => entry(page, user))}
      </ul>
      <section>
        <h2>${team.inviteTitle}</h2>
        ${postForm(page, 'team/invite/', controls)}
      </section>
    </div>
    ${confirmation(
      new Map([
        ['removed', team.removed],
        ['role', team.roleChanged],
      ]).get(done),
    )}`;
  return frame(page, team.title, content, 'team');
}

function linkPage(page: Page, { email }: User, link: string, state: 'mailed' | 'mailFailed' | 'passOn'): Html {
  const {
    root,
    text: { team },
  } = page;
  const content = html`<p role="status">${interpolate(team[state], { email })}</p>
    ${input('text', { name: 'link', label: team.link, hint: team.linkHint, value: link, attributes: html`readonly` })}
    <p><a href="${root}team/">${team.back}</a></p>`;
  return narrowPage(page, team.linkTitle, content, 'team');
}

function removePage(page: Page, { email, name }: User): Html {
  const {
    root,
    text: { team },
  } = page;
  const controls = html`${hidden('email', email)}${button(team.remove)} <a href="${root}team/">${team.back}</a>`;
  const content = html`<p>${team.removeText}</p>
    ${postForm(page, 'team/remove/', controls, html`class="actions"`)}`;
  return narrowPage(page, interpolate(team.removeTitle, { name }), content, 'team');
}

export function teamRoutes(context: ReceiverContext): Hono<TeamEnv> {
  const { database, mailer } = context;
  const app = new Hono<TeamEnv>().use('/team/*', requireAdmin);

  /** Nobody acts on their own account here, so there is always an admin left. */
  function withColleague(act: (c: TeamContext, user: User) => Response | Promise<Response>): Handler<TeamEnv> {
    return async (c: TeamContext): Promise<Response> => {
      const { page } = c.var;
      const email = c.req.method === 'POST' ? (await postedText(c, 'email')).email : c.req.query('email');
      const user = email === c.var.user.email ? undefined : findUser(database, email ?? '');
      return user ? act(c, user) : c.html(messagePage(page, page.text.team.title, page.text.team.missing), 404);
    };
  }

  async function giveLink(c: TeamContext, user: User): Promise<Response> {
    const { page } = c.var;
    const token = await database.write(() => issueToken(database, user.email, 'invitation'));
    const isMailed = await mailLink(context, page, user, 'invitation', token);
    // The admin's browser knows an address that works, even before the site is live.
    const origin = URL.parse(c.req.header('Origin') ?? '')?.origin ?? new URL(c.req.url).origin;
    const state = isMailed ? 'mailed' : mailer ? 'mailFailed' : 'passOn';
    return c.html(linkPage(page, user, linkWith(token, origin + page.root), state));
  }

  app.get('/team/', (c) => c.html(teamPage(c.var.page, allUsers(database), { done: c.req.query('done') })));

  app.post('/team/invite/', async (c) => {
    const { page } = c.var;
    const posted = await postedText(c, 'email', 'role');
    const email = tidyEmail(posted.email);
    if (!isEmail(email) || findUser(database, email)?.passwordHash) {
      const fault = isEmail(email) ? page.text.team.isThere : page.text.account.notAnEmail;
      return c.html(teamPage(page, allUsers(database), { fault, email: posted.email }), 422);
    }
    await database.write(() => addUser(database, email, roleNamed(posted.role)));
    return giveLink(c, findUser(database, email)!);
  });

  app.post('/team/link/', withColleague(giveLink));

  app.post(
    '/team/role/',
    withColleague(async (c, { email }) => {
      const role = roleNamed((await postedText(c, 'role')).role);
      await database.write(() => addUser(database, email, role));
      return c.redirect(`${c.env.root}team/?done=role`, 303);
    }),
  );

  app.get(
    '/team/remove/',
    withColleague((c, user) => c.html(removePage(c.var.page, user))),
  );

  app.post(
    '/team/remove/',
    withColleague(async (c, { email }) => {
      await database.write(() => removeColleague(database, email, c.var.user.name));
      return c.redirect(`${c.env.root}team/?done=removed`, 303);
    }),
  );
  return app;
}
