/** Figures as Markdown, on the terminal and in the docs. */
import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';

const DOCS = 'docs/performance.md';

export const progress = (message: string): void => console.error(`${message} …`);

export const figure = (value: number, decimals = 0): string =>
  value.toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

export const kilobytes = (bytes: number): string => `${figure(bytes / 1e3, 1)} kB`;
export const megabytes = (bytes: number): string => `${figure(bytes / 1e6)} MB`;
export const percent = (share: number): string => `${figure(share * 100, 1)}%`;

/** The first `labels` columns hold words, and the others figures. */
export function table(head: string[], rows: string[][], labels = 1): string {
  const alignment = head.map((_, column) => (column < labels ? '---' : '--:'));
  return [head, alignment, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export type Target = [goal: string, measured: string, isMet: boolean];

export function targetTable(targets: Target[]): string {
  const rows = targets.map(([goal, measured, isMet]) => [goal, measured, isMet ? 'met' : '**not met**']);
  return table(['Target', 'Measured', 'Result'], rows, 3);
}

export const tidy = (markdown: string): Promise<string> => format(markdown, { parser: 'markdown' });

export function writeFigures(part: string, figures: string): void {
  const text = readFileSync(DOCS, 'utf8');
  const [opening, closing] = [`<!-- bench ${part} -->`, `<!-- end of bench ${part} -->`];
  const [start, end] = [text.indexOf(opening), text.indexOf(closing)];
  if (start < 0 || end < start) throw new Error(`${DOCS} needs the lines ${opening} and ${closing}`);
  writeFileSync(DOCS, `${text.slice(0, start)}${opening}\n\n${figures}\n${text.slice(end)}`);
}
