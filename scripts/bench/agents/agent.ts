import type { Page } from '@playwright/test';
import type { Locale, Range } from '../../../src/site/types.ts';
import type { Choice, Inquiry, Question } from './tasks.ts';
import type { Transcript } from './transcript.ts';

/** One attempt at one task. */
export interface Attempt {
  page: Page;
  transcript: Transcript;
  /** Stands in for a model's grasp of the words on the page. No answer may come from it. */
  locale: Locale;
  startUrl: string;
}

export interface Agent {
  title: string;
  webmcp: boolean;
  findPrice(attempt: Attempt, service: Choice): Promise<Range | undefined>;
  /** The names of the services whose price starts within the budget. */
  findAffordable(attempt: Attempt, budget: number): Promise<string[]>;
  /** The text from which the agent would answer. */
  lookUp(attempt: Attempt, question: Question): Promise<string>;
  /** Ends with the review on screen. */
  prepare(attempt: Attempt, inquiry: Inquiry): Promise<void>;
}
