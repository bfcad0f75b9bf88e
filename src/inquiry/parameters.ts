/** Answers as `key=value` pairs: a plain form post, and the prepared link. */
import type { Questionnaire } from '../site/types.ts';
import { PRIORITIES, type Answers, type ScopeItem } from './answers.ts';
import { fieldsOf } from './fields.ts';
import { writeValue } from './values.ts';

/** Reads `nice:Gift cards`. Text without a priority is a must. */
function decodeScopeItem(text: string): ScopeItem {
  const priority = PRIORITIES.find((one) => text.toLowerCase().startsWith(`${one}:`));
  return priority ? { item: text.slice(priority.length + 1), priority } : { item: text, priority: 'must' };
}

/** The answers among the pairs, unchecked. Lists repeat their key; the form's one scope control has an item per line. */
export function fromParameters(parameters: URLSearchParams, questionnaire: Questionnaire): Answers {
  const given = fieldsOf(questionnaire).filter(({ name }) => parameters.has(name));
  return Object.fromEntries(
    given.map(({ name, type }) => {
      const values = parameters.getAll(name);
      const split = (separator: RegExp): string[] => values.flatMap((value) => value.split(separator)).filter(Boolean);
      if (type === 'choices') return [name, split(/[\s,]+/)];
      return [name, type === 'scope' ? split(/[\r\n]+/).map(decodeScopeItem) : values.at(-1)];
    }),
  );
}

export function toParameters(answers: Answers): URLSearchParams {
  return new URLSearchParams(
    Object.entries(answers).flatMap(([name, value]) => writeValue(value, 'en').map((text) => [name, text])),
  );
}

/** The answers go into the fragment, which reaches no server log. */
export function preparedLink(contactUrl: string, answers: Answers): string {
  const fragment = toParameters(answers).toString();
  return fragment ? `${contactUrl}#${fragment}` : contactUrl;
}
