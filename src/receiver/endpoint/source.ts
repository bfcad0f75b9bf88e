/** Where an inquiry came from. It is the sender's claim, and no fault in it is a reason to refuse the inquiry. */
import { LIMITS } from '../../inquiry/values.ts';

export const FILLERS = ['hand', 'link', 'agent'] as const;
const UTM_KEYS = ['utm_source', 'utm_medium', 'utm_campaign', 'utm_term', 'utm_content', 'utm_id'] as const;
export const SOURCE_KEYS = ['filledBy', 'sourcePage', ...UTM_KEYS] as const;

export type Source = Partial<Record<(typeof SOURCE_KEYS)[number], string>>;

function tidy(key: keyof Source, value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  const text = value
    .slice(0, LIMITS.text)
    .toWellFormed()
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ')
    .trim();
  if (key === 'filledBy') return FILLERS.find((one) => one === text);
  // A query or a fragment may hold a prepared link's answers.
  return key === 'sourcePage' ? /^\/(?![/\\])[^?#]*/.exec(text)?.[0] : text;
}

/** Splits what was posted into its source and the rest. */
export function takeSource(posted: Record<string, unknown>): [Source, Record<string, unknown>] {
  const known = SOURCE_KEYS.map((key) => [key, tidy(key, posted[key])]).filter(([, value]) => value);
  const rest = Object.entries(posted).filter(([name]) => !SOURCE_KEYS.some((key) => key === name));
  return [Object.fromEntries(known), Object.fromEntries(rest)];
}
