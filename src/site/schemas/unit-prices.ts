/** What a number field says about the price of each unit, and what can be wrong with that. */
import { z } from 'zod';
import { amount, range, translated } from './values.ts';

const rates = {
  perUnit: range.optional().describe('What each unit costs: one figure, or from and to.'),
  monthlyPerUnit: range.optional().describe('What each unit costs each month.'),
};

export const unitPriceFields = {
  ...rates,
  tiers: z
    .array(z.strictObject({ from: amount.describe('From this quantity on, every unit has this price.'), ...rates }))
    .optional(),
  unit: translated.optional().describe('In the singular, as in "€35 per picture".'),
  minPrice: amount.optional().describe('The least that is charged.'),
  minMonthly: amount.optional().describe('The least that is charged each month.'),
};

export type UnitPriceFields = z.output<z.ZodObject<typeof unitPriceFields>> & { min?: number; max?: number };

export const hasUnitPrice = ({ perUnit, monthlyPerUnit }: UnitPriceFields): boolean =>
  Boolean(perUnit ?? monthlyPerUnit);

type Mistake = [path: (string | number)[], message: string];

function* tierMistakes({ tiers = [], max = Infinity, ...field }: UnitPriceFields): Generator<Mistake> {
  for (const [index, tier] of tiers.entries()) {
    const at = (name: string): Mistake[0] => ['tiers', index, name];
    const before = tiers[index - 1]?.from;
    if (tier.from === 0) yield [at('from'), 'is 0, where the price of the field holds. Write where this price begins'];
    else if (before !== undefined && tier.from <= before)
      yield [at('from'), `is not above the tier before it (${before}). List each quantity once, the smallest first`];
    else if (tier.from > max) yield [at('from'), `is above max (${max}), so nobody gets it. Lower it, or raise max`];

    if (!hasUnitPrice(tier)) yield [at(field.perUnit ? 'perUnit' : 'monthlyPerUnit'), 'is missing. Add the price'];
    for (const name of ['perUnit', 'monthlyPerUnit'] as const) {
      if (tier[name] && !field[name])
        yield [[name], 'is missing, though a tier has it. Add the price that holds below the first tier'];
    }
  }
}

export function* unitPriceMistakes(field: UnitPriceFields): Generator<Mistake> {
  yield* tierMistakes(field);
  const { perUnit, monthlyPerUnit, minPrice, minMonthly, unit, tiers, min = 0 } = field;
  if (minPrice !== undefined && !perUnit) yield [['minPrice'], 'needs perUnit. Add that, or remove this line'];
  if (minMonthly !== undefined && !monthlyPerUnit)
    yield [['minMonthly'], 'needs monthlyPerUnit. Add that, or remove this line'];
  if (hasUnitPrice(field) && min < 0) yield [['min'], 'is negative, which would take money off. Write 0 or more'];
  if (unit && !tiers && !hasUnitPrice(field)) yield [['unit'], 'has no price. Add perUnit, or remove this line'];
}
