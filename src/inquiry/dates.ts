/** Days as people type them. A day is written `2027-03-31` everywhere else. */

/** `Date` would make the 30th of February a day in March, so the day has to come out as it went in. */
export const isDay = (text: unknown): text is string =>
  typeof text === 'string' && /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && !!new Date(text).toJSON()?.startsWith(text);

/** From 1 to 12 for a name such as `March` or `Mar`, in the page's language or in English. Otherwise 0. */
function monthCalled(name: string, locale: string): number {
  const isCalled = (month: number, language: string): boolean =>
    new Date(2000, month).toLocaleString(language, { month: 'long' }).toLowerCase().startsWith(name.toLowerCase());
  return [...Array(12).keys()].findIndex((month) => isCalled(month, locale) || isCalled(month, 'en')) + 1;
}

/** The days that the text could mean, each as year, month and day. */
function readingsOf(text: string, locale: string): unknown[][] {
  const [, name] = /(\p{L}{3,})/u.exec(text) ?? [];
  const [first, second, third] = text.match(/\d+/g) ?? [];
  if (/^\d{4}-\d\d?-\d\d?$/.test(text)) return [[first, second, third]];
  if (/^\d\d?\. ?\d\d?\. ?\d{4}$/.test(text)) return [[third, second, first]];
  if (/^\d\d?\/\d\d?\/\d{4}$/.test(text)) {
    return [
      [third, second, first],
      [third, first, second],
    ];
  }
  const namesMonth = /^(\d\d?(\.|st|nd|rd|th)? \p{L}+\.?|\p{L}+\.? \d\d?(st|nd|rd|th)?),? \d{4}$/u.test(text);
  return name && namesMonth ? [[second, monthCalled(name, locale), first]] : [];
}

/** `2027-03-31`, `31.3.2027`, `31/3/2027` or `31 March 2027`. `1/3/2027` could be two days, and so is none. */
export function parseDay(text: string, locale: string): string | undefined {
  const written = readingsOf(text, locale).map((parts) => parts.map((part) => String(part).padStart(2, '0')).join('-'));
  const [day, rival] = new Set(written.filter(isDay));
  return rival ? undefined : day;
}
