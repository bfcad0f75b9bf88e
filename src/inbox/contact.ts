/** The ways to reach a lead's person, each one tap away. */
import { html } from 'hono/html';
import type { Page } from '../accounts/page.ts';
import type { Html } from '../receiver/html-page.ts';
import type { Lead } from '../receiver/store/leads.ts';

/** A number with what people put between its digits. A slash between spaces may also part two numbers. */
const NUMBER = /[+(]{0,2}\d[\d\s()./\p{Pd}]{3,}\d/gu;
const LONGEST_NUMBER = 15;

const dialled = (number: string): string => number.replace(/(?<=\d\s*)\(0\)/, '').replace(/[^\d+]/g, '');

/** Visitors write such as `+49 (0) 541 123, mobile 0171 456 (after 5)`. */
export function numbersIn(text: string): { shown: string; dial: string }[] {
  const found = text.normalize('NFKC').match(NUMBER) ?? [];
  const single = found.flatMap((one) => (dialled(one).length > LONGEST_NUMBER ? one.split(/\s+\/\s+(?=[+(0])/) : one));
  return single.map((shown) => ({ shown, dial: dialled(shown) })).filter(({ dial }) => dial.length >= 5);
}

export function contactLinks({ text }: Page, { inquiry: { answers, subject, reference } }: Lead): Html {
  const { email = '' } = answers;
  const phone = String(answers.phone ?? '');
  const mailto = `mailto:${encodeURIComponent(email).replace('%40', '@')}?subject=${encodeURIComponent(`${subject} (${reference})`.toWellFormed())}`;
  const numbers = numbersIn(phone);
  const link = (href: string, label: string, shown: string): Html =>
    html`<a class="button" href="${href}"><small>${label}</small> <bdi>${shown}</bdi></a>`;
  const saysMore = numbers.length !== 1 || numbers[0]?.shown !== phone;
  return html`<p class="contact">
      ${numbers.map(({ shown, dial }) => link(`tel:${dial}`, text.inbox.call, shown))}
      ${link(mailto, text.inbox.reply, email)}
    </p>
    ${phone && saysMore && html`<p dir="auto">${phone}</p>`}`;
}
