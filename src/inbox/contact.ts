/** The ways to reach a lead's person, each one tap away. */
import { html } from 'hono/html';
import type { Page } from '../accounts/page.ts';
import type { Html } from '../receiver/html-page.ts';
import type { Lead } from '../receiver/store/leads.ts';

/** A number with what people put between its digits. */
const NUMBER = /[+(]{0,2}\d[\d\s()./\p{Pd}]{3,}\d/gu;
/** Brackets after a number hold a remark, such as office hours, and no area code. */
const REMARK = /(?<=(?:\d\D{0,3}){6})\([^)]*\)/g;
/** Where a number that is long enough to be whole is followed by another: after a slash, or with its own area code. */
const NEXT_NUMBER = /^((?:\D*\d){9,}?)(?:\s*\/\s*(?=(?:\D?\d){5})|\s+(?=\(?[+0](?:\D{0,2}\d){8}))(.+)/s;

function apart(numbers: string): string[] {
  const [, first, rest] = NEXT_NUMBER.exec(numbers) ?? [];
  return first && rest ? [first, ...apart(rest)] : [numbers];
}

/** The zero before an area code is not dialled after a country's code, except in Italy. */
const dialled = (number: string): string =>
  number.replace(/(?<=^\(?(?:\+|00)(?!39)\d{1,3}\)?[\s(\p{Pd}]+)0/u, '').replace(/[^\d+]/g, '');

/** Visitors write such as `+49 (0) 541 123, mobile 0171 456 (after 5)`. */
export function numbersIn(text: string): { shown: string; dial: string }[] {
  const found = text.normalize('NFKC').replace(REMARK, ',').match(NUMBER) ?? [];
  return found
    .flatMap(apart)
    .map((shown) => ({ shown, dial: dialled(shown) }))
    .filter(({ dial }) => dial.length >= 5);
}

export function contactLinks(
  { text }: Page,
  {
    inquiry: {
      contact: { email, phone },
      subject,
      reference,
    },
  }: Lead,
): Html {
  const mailto = `mailto:${encodeURIComponent(email).replace('%40', '@')}?subject=${encodeURIComponent(`${subject} (${reference})`.toWellFormed())}`;
  const numbers = numbersIn(phone);
  const link = (href: string, label: string, shown: string): Html =>
    html`<a class="button" href="${href}"><small>${label}</small> <bdi>${shown}</bdi></a>`;
  const saysMore = numbers.length !== 1 || numbers[0]?.shown !== phone;
  return html`<p class="contact">
      ${numbers.map(({ shown, dial }) => link(`tel:${dial}`, text.inbox.call, shown))}
      ${email && link(mailto, text.inbox.reply, email)}
    </p>
    ${phone && saysMore && html`<p dir="auto">${phone}</p>`}`;
}
