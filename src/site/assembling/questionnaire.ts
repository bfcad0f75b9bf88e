/** What can be asked for in one language: the services with their prices, and the form's questions. */
import { createHash } from 'node:crypto';
import { figuresLine, formatMoney, isPriced, interpolate } from '../format.ts';
import type { Questions } from '../schemas/questions.ts';
import { inLanguage, type Translated } from '../schemas/values.ts';
import type { Dictionary, Pricing, Notation, Questionnaire, PricedService, OwnField, ServicePage } from '../types.ts';

/** A service without a price of its own is listed across the options of its first priced choice. */
export function packagesOf(service: string, { fields }: Questions): Omit<Partial<PricedService>, 'features'> {
  for (const [name, field] of Object.entries(fields)) {
    if (field.type !== 'choice' || !field.services?.includes(service) || !field.options.some(isPriced)) continue;
    const span = (figure: keyof Pricing): Pricing => {
      const ranges = field.options.flatMap((option) => option[figure] ?? []);
      const [from, to] = [Math.min(...ranges.map((one) => one.from)), Math.max(...ranges.map((one) => one.to))];
      return ranges.length > 0 ? { [figure]: { from, to } } : {};
    };
    return { packages: name, ...span('price'), ...span('monthly'), ...span('weeks') };
  }
  return {};
}

function ownFields({ fields }: Questions, language: string, services: ServicePage[]): OwnField[] {
  const local = (text?: Translated): string | undefined => text && inLanguage(text, language);
  return Object.entries(fields).flatMap(([name, field]) => {
    const label = inLanguage(field.label, language);
    const offered = field.services?.filter((id) => services.some((service) => service.id === id));
    if (offered?.length === 0) return [];
    return {
      ...field,
      name,
      label,
      hint: local(field.hint),
      description: field.description ?? (inLanguage(field.label, 'en') || label),
      services: offered,
      deadline: field.type === 'date' ? (field.deadline ?? name === 'launchDate') : undefined,
      options:
        'options' in field
          ? field.options.map(({ label, hint, ...option }) => ({
              ...option,
              name: inLanguage(label, language),
              hint: local(hint),
            }))
          : undefined,
    };
  });
}

export function questionnaireOf(
  language: string,
  currency: string,
  text: Dictionary,
  services: ServicePage[],
  questions: Questions,
): Questionnaire {
  const notation: Notation = { locale: text.locale, currency, units: text.units };

  const bandName = ({ from, to, label }: Questions['budgets'][number]): string => {
    if (label) return inLanguage(label, language);
    if (from && to) return figuresLine({ price: { from, to } }, notation);
    if (to) return interpolate(text.units.upTo, { amount: formatMoney(to, notation) });
    if (from) return interpolate(text.units.over, { amount: formatMoney(from, notation) });
    return text.inquiry.notSure;
  };

  return {
    language,
    ...notation,
    // The questionnaire is part of the contact page, so it leaves out the prose.
    services: services.map(({ id, name, price, monthly, weeks, packages, features }) => ({
      id,
      name,
      price,
      monthly,
      weeks,
      packages,
      features: features.map((feature) => ({ ...feature, summary: undefined })),
    })),
    timeframes: questions.timeframes.map(({ id, label }) => ({ id, name: inLanguage(label, language) })),
    budgets: questions.budgets.map((band) => ({ id: band.id, name: bandName(band), from: band.from, to: band.to })),
    ownFields: ownFields(questions, language, services),
    omitted: [
      ...questions.omit,
      ...(questions.omit.includes('budget') ? ['budgetAmount'] : []),
      ...(services.length > 1 ? [] : ['additionalServices']),
    ],
    version: createHash('sha256').update(JSON.stringify(questions)).digest('hex').slice(0, 8),
    text: text.inquiry,
  };
}
