/** What the team's pages need to know of a site: their languages, and the time on the office's clock. */
import { shippedDictionaries } from '../site/reading/dictionary.ts';
import type { Site } from '../site/types.ts';
import type { TeamLocale } from './manifest.ts';

export function teamLocalesOf({ locales }: Site): TeamLocale[] {
  const others = shippedDictionaries(locales.map(({ language }) => language));
  return [...locales, ...others].map(({ language, text }) => ({ language, locale: text.locale, text: text.receiver }));
}

/** Germany has two zones by name, whose clocks agree. Spain's do not, so there it is not known. */
export function timeZoneOf(country: string): string | undefined {
  const zones = new Intl.Locale(`und-${country}`).getTimeZones() ?? [];
  const clocksIn = (timeZone: string): string =>
    ['2026-01-15', '2026-07-15'].map((day) => new Date(day).toLocaleString('en', { timeZone })).join();
  return new Set(zones.map(clocksIn)).size === 1 ? zones[0] : undefined;
}
