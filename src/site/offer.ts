import { figuresLine, formatMoney, say } from './format.ts';
import type { Options } from './schemas/options.ts';
import { inLanguage } from './schemas/values.ts';
import type { Dictionary, Notation, Offer, ServicePage } from './types.ts';

export function offerOf(
  language: string,
  currency: string,
  text: Dictionary,
  services: ServicePage[],
  options: Options,
): Offer {
  const notation: Notation = { locale: text.locale, currency, units: text.units };

  const bandName = ({ from, to, label }: Options['budgets'][number]): string => {
    if (label) return inLanguage(label, language);
    if (from && to) return figuresLine({ price: { from, to } }, notation);
    if (to) return say(text.units.upTo, { amount: formatMoney(to, notation) });
    if (from) return say(text.units.over, { amount: formatMoney(from, notation) });
    return text.inquiry.notSure;
  };

  return {
    language,
    ...notation,
    // The offer is part of the contact page, so it leaves out the prose.
    services: services.map(({ id, name, price, monthly, weeks, features }) => ({
      id,
      name,
      price,
      monthly,
      weeks,
      features: features.map((feature) => ({ ...feature, summary: undefined })),
    })),
    timeframes: options.timeframes.map(({ id, label }) => ({ id, name: inLanguage(label, language) })),
    budgets: options.budgets.map((band) => ({ id: band.id, name: bandName(band), to: band.to })),
    omitted: services.length > 1 ? options.omit : [...options.omit, 'additionalServices'],
    text: text.inquiry,
  };
}
