// A colleague's browser, as far as the inbox needs one: it keeps the cookie, follows redirects, and sends the form's token.
import { decodeHTML } from 'entities';
import { DomUtils, parseDocument } from 'htmlparser2';
import { inboxRoutes } from '../../src/inbox/inbox.ts';
import { INBOX_PASSWORD } from '../receiver/setup.js';
import { QUICK_PASSWORD } from '../support/quick-hashes.js';

export const PASSWORD = QUICK_PASSWORD;
const AS_A_TAB = { 'Sec-Fetch-Site': 'same-origin', 'Sec-Fetch-Dest': 'document' };

/** Each as method and path. They are taken from the code, so that a new route is tried too. */
export const ROUTES = [
  ...new Set(inboxRoutes({}).routes.flatMap(({ method, path }) => (method === 'ALL' ? [] : `${method} ${path}`))),
].map((route) => route.split(' '));

/** The form that posts to an address with this ending, and what a browser would send of it untouched. */
function formIn(html, ending) {
  const all = (root, ...names) => DomUtils.findAll(({ name }) => names.includes(name), root.children);
  const form = all(parseDocument(html), 'form').find(({ attribs }) => attribs.action.split('?')[0].endsWith(ending));
  const fields = {};
  for (const control of all(form, 'input', 'select', 'textarea')) {
    const { name, type, value = '' } = control.attribs;
    if (type === 'checkbox' && !('checked' in control.attribs)) continue;
    const options = all(control, 'option').map(({ attribs }) => attribs);
    const chosen = (options.find((option) => 'selected' in option) ?? options[0])?.value;
    const sent = control.name === 'textarea' ? DomUtils.textContent(control) : (chosen ?? value);
    fields[name] = name in fields ? [fields[name], sent].flat() : sent;
  }
  return { path: form.attribs.action.replace('/_inbox/', ''), fields };
}

async function pageOf(response, address) {
  const bytes = Buffer.from(await response.arrayBuffer());
  const html = bytes.toString();
  const text = decodeHTML(html.replaceAll('<wbr />', '').replace(/<[^>]*>/g, ' ')).replace(/\s+/g, ' ');
  const listed = [...html.matchAll(/href="\/_inbox\/(\w{4}-\w{4})\//g)].map(([, reference]) => reference);
  const valueOf = (name) => decodeHTML(new RegExp(`name="${name}"[^>]*?value="([^"]*)"`).exec(html)?.[1] ?? '');
  const formTo = (ending) => formIn(html, ending);
  return { status: response.status, headers: response.headers, address, bytes, html, text, listed, valueOf, formTo };
}

/** Paths are within the inbox. A page's `address` is where the redirects ended. */
export function visitorOf(server) {
  const colleague = {
    server,
    cookie: '',
    token: '',
    async request(path, { headers, ...options } = {}) {
      const all = { ...AS_A_TAB, Cookie: colleague.cookie, ...headers };
      const response = await fetch(`${colleague.server.url}_inbox/${path}`, {
        redirect: 'manual',
        headers: all,
        ...options,
      });
      colleague.cookie = response.headers.get('set-cookie')?.replace(/;.*/, '') ?? colleague.cookie;
      return response;
    },
    async open(path, options) {
      const response = await colleague.request(path, options);
      const next = response.headers.get('location');
      if (next) return colleague.open(next.replace(/^.*?\/_inbox\//, ''));
      const page = await pageOf(response, path);
      colleague.token = page.valueOf('token') || colleague.token;
      return page;
    },
    async post(path, fields = {}, headers = {}) {
      if (!colleague.token && colleague.cookie) await colleague.open('account/');
      const pairs = Object.entries({ token: colleague.token, ...fields }).flatMap(([name, value]) =>
        [value].flat().map((one) => [name, one]),
      );
      const body = pairs.some(([, value]) => value instanceof Blob) ? new FormData() : new URLSearchParams();
      for (const pair of pairs) body.append(...pair);
      return colleague.open(path, { method: 'POST', body, headers });
    },
    /** Sends a page's form, with these fields filled in. */
    submit(page, ending, entered) {
      const { path, fields } = page.formTo(ending);
      return colleague.post(path, { ...fields, ...entered });
    },
  };
  return colleague;
}

export async function firstAdmin(server, email = 'admin@testwerk.example', password = PASSWORD) {
  const admin = visitorOf(server);
  await admin.post('set-up/', { key: INBOX_PASSWORD, name: 'First Admin', email, password });
  return admin;
}

export const pathOfLink = (text) => /join\/\w+\//.exec(text)[0];

export async function invited(admin, email, { role = 'member', ...profile } = {}) {
  const link = (await admin.post('team/invite/', { email, role })).valueOf('link');
  const colleague = visitorOf(admin.server);
  await colleague.post(pathOfLink(link), { password: PASSWORD, ...profile });
  return colleague;
}

export const signIn = (server, email, password = PASSWORD) => visitorOf(server).post('sign-in/', { email, password });

export const isSignedIn = async (colleague) => (await colleague.open('')).address === '';
