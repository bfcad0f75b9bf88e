/** The figures of the overview. They say nothing about a person, so they outlast the leads. */
import type { Database, Filter } from './database.ts';

/** The leads of one month, form, service and source. The prices are the sums of the won ones' estimates. */
export interface Totals {
  month: string;
  form: string;
  service: string;
  filled_by: string;
  leads: number;
  won: number;
  price_from: number;
  price_to: number;
  monthly_from: number;
  monthly_to: number;
}

const PRICES = ['price_from', 'price_to', 'monthly_from', 'monthly_to'] as const;
export const FIGURES = ['leads', 'won', ...PRICES] as const;

const totalsOfLeads = (condition: string): string => `
  SELECT strftime('%Y-%m', received_at / 1000, 'unixepoch') AS month, form, service, filled_by,
    count(*) AS leads, sum(stage = 'won') AS won,
    ${PRICES.map((price) => `total(${price}) FILTER (WHERE stage = 'won') AS ${price}`).join()}
  FROM leads WHERE NOT is_spam AND ${condition} GROUP BY 1, 2, 3, 4`;

/** `month` is like `2026-03`, in UTC. One such group may have two rows. */
export function totalsSince(database: Database, month: string): Totals[] {
  const sql = `${totalsOfLeads('received_at >= ?')} UNION ALL SELECT * FROM deleted_totals WHERE month >= ?`;
  return database.query(sql, Date.parse(month), month);
}

/** Call it before those leads are deleted. */
export function keepTotalsOf(database: Database, [condition, ...values]: Filter): void {
  const sums = FIGURES.map((figure) => `${figure} = ${figure} + excluded.${figure}`);
  database.query(
    `INSERT INTO deleted_totals ${totalsOfLeads(condition)} ON CONFLICT DO UPDATE SET ${sums.join()}`,
    ...values,
  );
}
