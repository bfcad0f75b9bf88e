/** Dates as other generators take them. */
import { date as dateSchema, moment } from '../site/schemas/values.ts';

/** The day as it is written, whatever the time and its zone. `01/02/2024` could be two days, and is none. */
export function dayOf(text = ''): string | undefined {
  const [, year, month = '', day = ''] = /^(\d{4})[-/](\d\d?)[-/](\d\d?)/.exec(text) ?? [];
  const inWords = /[a-z]{3,}\.? \d\d?,? \d{4}|\d\d? [a-z]{3,}\.?,? \d{4}/i.exec(
    text.replace(/(?<=\d)(st|nd|rd|th)/, ''),
  );
  const written = inWords && new Date(`${inWords[0]} UTC`).toJSON();
  return dateSchema.safeParse(year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : (written ?? text))
    .data;
}

/** Like `18:30`. Midnight is what generators write for a date without a time. */
export function timeOf(text = ''): string | undefined {
  const time = /\d[T ](\d\d?:\d\d)/.exec(text)?.[1]?.padStart(5, '0');
  return time === '00:00' ? undefined : time;
}

/** Jekyll shows a date in the site's `timezone`. To YAML, a time with seconds and without a zone is one in UTC. */
export function inTimeZone(text: string, timeZone: string): string {
  const { instant, hasZone } = moment.safeParse(text).data ?? {};
  if (!instant || !(hasZone || /:\d\d:\d\d$/.test(text))) return text;
  try {
    // Swedish writes it as we do.
    return new Date(instant).toLocaleString('sv', { timeZone });
  } catch {
    return text;
  }
}
