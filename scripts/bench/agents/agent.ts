/** What all agents have in common: their tasks, and the transcript that counts their cost and limits what they know. */
import type { Page } from '@playwright/test';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { Answers } from '../../../src/inquiry/answers.ts';
import type { Locale, Range } from '../../../src/site/types.ts';
import { sum } from '../figures.ts';
import type { Choice, Inquiry, Question } from './tasks.ts';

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

/** All that passes between a model and its client. */
export class Transcript {
  roundTrips = 0;
  lostResults = 0;
  /** The tokens of tool definitions, which `tokens` includes. */
  definitions = 0;
  private readonly written: string[] = [];
  private readonly received: string[] = [];

  write(name: string, input: object): void {
    this.written.push(JSON.stringify({ name, input }));
  }

  receive(text: string): void {
    this.received.push(text);
  }

  define(tool: object): void {
    const text = JSON.stringify(tool);
    this.definitions += countTokens(text);
    this.receive(text);
  }

  knows = (text: string): boolean => this.received.some((one) => one.includes(text));

  /** Keeps a script from using what a model could not know yet. */
  recall(text: string): string {
    if (this.knows(text)) return text;
    throw new Error(`The agent uses "${text}", which nothing has told it.`);
  }

  get tokens(): number {
    return sum([...this.written, ...this.received].map((text) => countTokens(text)));
  }
}

/** An inquiry in the site's own terms. Each key and id must stand in something that the agent has read. */
export function answersFor(
  { service, timeframe, typed, scope }: Inquiry,
  transcript: Transcript,
): Answers & Required<Pick<Answers, 'scope'>> {
  const answers = {
    primaryService: transcript.recall(service.id),
    timeframe: transcript.recall(timeframe.id),
    ...typed,
    scope: scope.map(({ name, priority, featureId }) => ({
      item: featureId ? transcript.recall(featureId) : name,
      priority,
    })),
  };
  for (const word of [...Object.keys(answers), ...scope.map(({ priority }) => priority)]) transcript.recall(word);
  return answers;
}
