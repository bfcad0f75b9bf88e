/** The one set of rules behind the form, the tools, the link and the receiver. */
import type { Questionnaire } from '../site/types.ts';
import { applicable, isAsked, isBlank, isRecord, type Answers, type Value } from './answers.ts';
import { fieldNamed, fieldsOf } from './fields.ts';
import { excerpt, type Problem } from './problems.ts';
import { isFault, readValue, type Fault } from './values.ts';

export interface Checked {
  /** The good ones among the given answers, tidied. */
  values: Answers;
  problems: Problem[];
}

/** Checks the answers that are given. `null` counts as omitted; an empty string clears any field. */
export function checkAnswers(input: unknown, questionnaire: Questionnaire): Checked {
  if (!isRecord(input))
    return { values: {}, problems: [{ field: 'input', kind: 'unreadable', expected: 'an object' }] };
  const checked: Checked = { values: {}, problems: [] };
  for (const [name, given] of Object.entries(input)) {
    const field = fieldNamed(name, questionnaire);
    if (field ? given === null || given === undefined : questionnaire.omitted.includes(name) && isBlank(given))
      continue;
    const reading: Value | Fault = field ? readValue(given, field, questionnaire.locale) : { kind: 'unknown' };
    if (isFault(reading)) checked.problems.push({ ...reading, field: excerpt(name) });
    else checked.values[name] = reading;
  }
  return checked;
}

/** Checks a whole inquiry. An answer to a question that does not apply is left out, whatever it says. */
export function checkInquiry(input: unknown, questionnaire: Questionnaire): Checked {
  const { values, problems } = checkAnswers(input, questionnaire);
  if (!isRecord(input)) return { values, problems };
  const ofFields = fieldsOf(questionnaire)
    .filter((field) => isAsked(field, values))
    .flatMap(({ name, required }): Problem | [] => {
      const isMissing = required && isBlank(values[name]);
      return problems.find(({ field }) => field === name) ?? (isMissing ? { field: name, kind: 'missing' } : []);
    });
  const unknown = problems.filter(({ field }) => !fieldNamed(field, questionnaire));
  return { values: applicable(values, questionnaire), problems: [...ofFields, ...unknown] };
}
