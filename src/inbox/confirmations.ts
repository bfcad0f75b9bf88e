/** Says what was just done, and offers to take it back. The page learns of it from its address. */
import { html } from 'hono/html';
import { confirmation, hidden, postForm, quietButton } from '../accounts/frame.ts';
import { formatCount, type Page } from '../accounts/page.ts';
import type { Html } from '../receiver/html-page.ts';
import { interpolate } from '../site/format.ts';
import type { Dictionary } from '../site/types.ts';

export interface Done extends Record<string, string | number> {
  done: keyof Dictionary['receiver']['inbox']['done'];
}

/** `undoPath` is where an undo is posted to, within the inbox. */
export function confirmationOf(page: Page, query: Record<string, string | undefined>, undoPath: string): Html {
  const { inbox } = page.text;
  const { done = '', count, undo } = query;
  const sentence = new Map(Object.entries(inbox.done)).get(done);
  if (!sentence) return html``;
  const howMany = Number(count) > 1 ? interpolate(inbox.howMany, { count: formatCount(page, Number(count)) }) : '';
  const undoForm = undo
    ? postForm(page, undoPath, html`${hidden('action', undo)}${quietButton(inbox.undo)}`)
    : undefined;
  return confirmation(`${sentence} ${howMany}`, undoForm);
}
