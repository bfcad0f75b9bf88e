/** All that passes between a model and its client, kept alike for every kind of agent. */
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { sum } from '../statistics.ts';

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
