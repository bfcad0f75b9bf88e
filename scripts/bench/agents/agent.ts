import type { Page } from '@playwright/test';
import type { Edition, Range } from '../../../src/site/types.ts';
import type { Choice, Inquiry } from './tasks.ts';
import type { Transcript } from './transcript.ts';

/** One attempt at one task. */
export interface Attempt {
  page: Page;
  transcript: Transcript;
  /** Stands in for a model's grasp of the words on the page. */
  edition: Edition;
  startUrl: string;
}

export interface Agent {
  title: string;
  webmcp: boolean;
  findPrice(attempt: Attempt, service: Choice): Promise<Range | undefined>;
  /** Ends with the review on screen. */
  prepare(attempt: Attempt, inquiry: Inquiry): Promise<void>;
}

/** The first range of whole amounts in a text, such as `€18,000 – €28,000` or `18.000 € – 28.000 €`. */
export function rangeIn(text: string): Range | undefined {
  const [, ...ends] = /(\d[\d.,'’\s]*)[^\d\n–]{0,5}–[^\d\n]{0,6}(\d(?:[.,'’\u00a0\u202f]?\d)*)/.exec(text) ?? [];
  const [from, to] = ends.map((amount) => Number(amount.replace(/\D/g, '')));
  return from === undefined || to === undefined ? undefined : { from, to };
}
