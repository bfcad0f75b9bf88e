import { decimalSign, parseAmount } from '../../../inquiry/numbers.ts';
import type { Notation } from '../../../site/types.ts';

/** `37,50 €` is stored as `37.50`. What cannot be read stays as it is typed, and the loader says what is wrong. */
export function storedAmount(typed: string, locale: string, currency: string): string | undefined {
  const amount = parseAmount(typed.trim(), { locale, currency } as Notation);
  if (!typed.trim() || Number(amount.toFixed(2)) !== amount) return typed.trim() || undefined;
  return Number.isInteger(amount) ? String(amount) : amount.toFixed(2);
}

export const shownAmount = (stored: string, locale: string): string =>
  /^-?\d+\.\d\d?$/.test(stored) ? stored.replace('.', decimalSign(locale)) : stored;
