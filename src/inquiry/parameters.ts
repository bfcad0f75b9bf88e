/** Answers as `key=value` pairs: the form's controls, a plain form post and the prepared link. */
import { FIELDS, isField, PRIORITIES, type Answers, type Priority, type ScopeItem } from './answers.ts';

export const encodeScopeItem = ({ item, priority }: ScopeItem): string => `${priority}:${item}`;

/** Reads `nice:Gift cards`. Text without a priority is a must. */
function decodeScopeItem(text: string): ScopeItem {
  const priority: Priority | undefined = PRIORITIES.find((one) => text.toLowerCase().startsWith(`${one}:`));
  return priority ? { item: text.slice(priority.length + 1), priority } : { item: text, priority: 'must' };
}

/** The answers among the pairs, unchecked. Lists repeat their key; the form's one scope control has an item per line. */
export function fromParameters(parameters: URLSearchParams | FormData): Partial<Answers> {
  const entries = [...new Set(parameters.keys())].filter(isField).map((field) => {
    const values = parameters.getAll(field).map(String);
    const split = (separator: RegExp): string[] => values.flatMap((value) => value.split(separator)).filter(Boolean);
    if (field === 'additionalServices') return [field, split(/[\s,]+/)];
    if (field === 'scope') return [field, split(/[\r\n]+/).map(decodeScopeItem)];
    return [field, values.at(-1)];
  });
  return Object.fromEntries(entries) as Partial<Answers>;
}

export function toParameters(answers: Partial<Answers>): URLSearchParams {
  const pairs = FIELDS.flatMap((field) => {
    const values = field === 'scope' ? answers.scope?.map(encodeScopeItem) : [answers[field]].flat();
    return (values ?? []).flatMap((value) => (value ? [[field, value]] : []));
  });
  return new URLSearchParams(pairs);
}
