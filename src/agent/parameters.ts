import * as z from 'zod/mini';

export const described = <Rule extends z.ZodMiniType>(rule: Rule, description: string): Rule =>
  rule.check(z.describe(description));

export const offset = z.optional(z.int().check(z.minimum(0)));
