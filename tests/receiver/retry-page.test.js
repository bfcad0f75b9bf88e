import { HtmlValidate } from 'html-validate';
import { expect, test } from 'vitest';
import { fromParameters as readPairs } from '../../src/inquiry/parameters.ts';
import { inquiry, postForm, send, setUp } from './setup.js';

const { site, startForFile, startForTest } = await setUp();
const server = await startForFile();
const german = site.locales[1].text;
const fromParameters = (pairs) => readPairs(pairs, site.locales[1].questionnaire);
const validator = new HtmlValidate({ extends: ['html-validate:standard', 'html-validate:a11y'] });

const ANSWERS = {
  primaryService: 'shopware',
  additionalServices: 'seo',
  timeframe: 'asap',
  budget: '25k-50k',
  budgetAmount: '40000',
  language: 'de',
  name: '李 "Li" <b>',
  email: 'info@müller.example',
  company: "=1+1 & O'Neil",
  phone: '0541 123456',
  message: '</textarea></script>\n  <img src=x onerror=alert(1)> &amp;',
  currentWebsite: 'firma.example',
  scope: 'must:erp-integration\nnice:<i>Gift cards</i>',
};

const ENTITIES = { lt: '<', gt: '>', quot: '"', '#39': "'", amp: '&' };
const decode = (text) => text.replace(/&(lt|gt|quot|#39|amp);/g, (_, name) => ENTITIES[name]);

/** What a browser would post from this page. */
async function formOf(page) {
  const root = (await validator.getParserFor('inline')).parseHtml(page);
  const pairs = root.querySelectorAll('input, select, textarea').flatMap((control) => {
    const holder = control.is('select') ? control.querySelector('option[selected]') : control;
    const isOff = !holder || (control.getAttributeValue('type') === 'checkbox' && !control.hasAttribute('checked'));
    if (isOff) return [];
    const value = control.is('textarea') ? control.textContent : holder.getAttributeValue('value');
    return [[control.getAttributeValue('name'), decode(value ?? '')]];
  });
  return new URLSearchParams(pairs);
}

async function expectNothingLost(response, status, sent) {
  const page = await response.text();
  expect([response.status, response.headers.get('cache-control')]).toEqual([status, 'no-store']);
  expect(response.headers.get('content-security-policy')).toContain("default-src 'none'");
  expect((await validator.validateString(page)).results.flatMap(({ messages }) => messages)).toEqual([]);
  expect(page).toContain('<html lang="de">');
  expect(page).toContain('href="mailto:post@testwerk.example"');
  expect(page).not.toMatch(/<(img|b|i|\/script)\b/);

  const form = await formOf(page);
  expect(fromParameters(form)).toEqual(fromParameters(new URLSearchParams(sent)));
  expect([form.get('language'), form.get('consent')]).toEqual(['de', null]);
  return { page, form };
}

test('a mistake is named, can be corrected, and then the inquiry arrives whole', async () => {
  const sent = { ...ANSWERS, email: 'info"><b>', consent: 'yes', utm_source: '"flyer"' };
  const { page, form } = await expectNothingLost(await postForm(server, sent), 422, sent);
  expect(page).toContain(`<a href="#email">${german.inquiry.problems.email}</a>`);

  form.set('email', ANSWERS.email);
  const unticked = await expectNothingLost(await send(server, form), 422, ANSWERS);
  expect(unticked.page).toContain(german.inquiry.missing.consent);

  form.set('consent', 'yes');
  expect((await send(server, form)).status).toBe(303);
  expect(server.inquiries()).toMatchObject([
    { ...fromParameters(new URLSearchParams(ANSWERS)), budgetAmount: 40_000, language: 'de', utm_source: '"flyer"' },
  ]);
});

test('a form that is too large comes back whole, and says what to shorten', async () => {
  const sent = { ...ANSWERS, message: 'ü'.repeat(60_000), consent: 'yes' };
  const { page } = await expectNothingLost(await postForm(server, sent), 413, sent);
  expect(page).toMatch(/<a href="#message">[^<]*10\.000/);
});

test('a far larger one comes back as far as it was read', async () => {
  const response = await postForm(server, { name: 'Ada', message: 'x'.repeat(3_000_000) }, { 'Accept-Language': 'de' });
  expect(response.status).toBe(413);
  expect(await response.text()).toMatch(/<html lang="de">[^]*x{10000}[^]*value="Ada"/);
});

test('a post from another site is shown, not stored', async () => {
  const sent = { ...ANSWERS, name: 'Foreign', consent: 'yes' };
  await expectNothingLost(await postForm(server, sent, { Origin: 'https://other.example' }), 403, sent);
  expect(server.inquiries().map(({ name }) => name)).not.toContain('Foreign');
});

test('one too many is asked to wait', async () => {
  const limited = await startForTest({ env: { RATE_LIMIT: '1' } });
  await postForm(limited, inquiry());
  const response = await postForm(limited, { ...ANSWERS, consent: 'yes' });
  expect(response.headers.get('retry-after')).toMatch(/^\d+$/);
  expect((await expectNothingLost(response, 429, ANSWERS)).page).toContain(german.sent.tooMany);
});

test('its stylesheet is served, with the site’s colours, and its font is preloaded', async () => {
  const response = await postForm(server, {});
  const page = await response.text();
  const [, href] = /rel="stylesheet" href="(.*?)"/.exec(page);
  const stylesheet = await fetch(new URL(href, response.url));
  expect(stylesheet.headers.get('content-type')).toBe('text/css; charset=utf-8');
  const css = await stylesheet.text();
  expect(css).toContain('--accent:light-dark(#0b6e4f');
  const [, font] = /rel="preload" href="(.*?)" as="font"/.exec(page);
  expect(css).toContain(`url(${font})`);
});
