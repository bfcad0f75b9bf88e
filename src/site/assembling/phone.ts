import { parsePhoneNumber } from 'awesome-phonenumber';

/** `+49 (0) 541 12-3` dials as `+49541123`. An extension is left out, as most phones would dial it as part of the number. */
export function phoneLink(phone: string, country: string): string {
  const main = phone.replace(/[,(]?\s*(durchwahl|dw|app)\b.*/i, '');
  return `tel:${parsePhoneNumber(main, { regionCode: country }).number?.e164 ?? main.replace(/[^\d+]/g, '')}`;
}
