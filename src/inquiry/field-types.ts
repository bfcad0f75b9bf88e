/** Each type of field in one entry: its control, how an answer is read, its wording, and its schema for agents. */
import { formatMoney, longDate } from '../site/format.ts';
import type { Notation, Questionnaire } from '../site/types.ts';
import type { Schema } from '../webmcp/listings.ts';
import { blankOf, isBlank, isList, PRIORITIES, type Attachment, type ScopeItem, type Value } from './answers.ts';
import { isDay } from './dates.ts';
import { hasManyOptions, optionsOf, type Field } from './fields.ts';
import { formatSize } from './files.ts';
import { itemName } from './scope.ts';
import {
  LIMITS,
  readAmount,
  readDate,
  readEmail,
  readList,
  readNumber,
  readOption,
  readPhone,
  readScopeItem,
  readText,
  readYesOrNo,
  tidyText,
  writeValue,
  type Fault,
} from './values.ts';

interface FieldType {
  control: 'line' | 'short line' | 'lines' | 'options' | 'board' | 'files';
  /** Gets no blank answer. */
  read(given: unknown, field: Field, notation: Notation): Value | Fault;
  /** Without it, or where it gives `false`, the answer reads as it stands in its control, with labels for ids. */
  inWords?(value: Value, questionnaire: Questionnaire): string | false;
  /** Without it, a string. */
  schema?(field: Field): Schema;
}

const idsOf = ({ options = [] }: Field): string[] => options.map(({ id }) => id);
const listedIds = (field: Field): string[] | undefined => (hasManyOptions(field) ? undefined : idsOf(field));

function scopeText(scope: ScopeItem[], questionnaire: Questionnaire): string {
  return PRIORITIES.flatMap((column) => {
    const names = scope.filter(({ priority }) => priority === column).map((entry) => itemName(entry, questionnaire));
    return names.length > 0 ? `${questionnaire.text.priorities[column]}: ${names.join('; ')}` : [];
  }).join('\n');
}

export const FIELD_TYPES: Record<Field['type'], FieldType> = {
  text: { control: 'line', read: (given, { maxLength = LIMITS.text }) => readText(given, maxLength) },
  longtext: { control: 'lines', read: (given) => readText(given, LIMITS.longtext, tidyText) },
  email: { control: 'line', read: readEmail },
  phone: { control: 'line', read: readPhone },
  number: {
    control: 'short line',
    read: readNumber,
    inWords: (value, { locale }) =>
      typeof value === 'number' && value.toLocaleString(locale, { useGrouping: false, maximumFractionDigits: 15 }),
    schema: ({ whole, min, max }) => ({ type: whole ? 'integer' : 'number', minimum: min, maximum: max }),
  },
  amount: {
    control: 'short line',
    read: (given, _field, notation) => readAmount(given, notation),
    inWords: (value, notation) => typeof value === 'number' && formatMoney(value, notation),
  },
  date: {
    control: 'short line',
    read: (given, _field, notation) => readDate(given, notation),
    inWords: (value, { locale }) => isDay(value) && longDate(value, locale),
    schema: () => ({ type: 'string', format: 'date' }),
  },
  'yes-no': { control: 'options', read: readYesOrNo, schema: () => ({ type: 'boolean' }) },
  choice: {
    control: 'options',
    read: (given, field) => readOption(given, idsOf(field)),
    schema: (field) => ({ type: 'string', enum: listedIds(field) }),
  },
  choices: {
    control: 'options',
    read(given, field) {
      const ids = idsOf(field);
      return readList(given, (entry) => readOption(entry, ids));
    },
    // The ids of the further services stand just above, at the main one.
    schema: (field) => ({ type: 'array', items: { type: 'string', enum: field.isOwn ? listedIds(field) : undefined } }),
  },
  scope: {
    control: 'board',
    read: (given) => readList(given, readScopeItem, LIMITS.scopeItems),
    inWords: (value, questionnaire) => scopeText(value as ScopeItem[], questionnaire),
  },
  files: {
    control: 'files',
    // No tool, link or posted text can make a file. Those that the visitor attaches go through `files.ts`.
    read: () => ({ kind: 'visitorOnly' }),
    inWords: (value, { locale }) =>
      (value as Attachment[]).map(({ name, size }) => `${name} (${formatSize(size, locale)})`).join('\n'),
  },
};

/** The answer, tidied, or what is wrong with it. Blank is good for every type. */
export function readValue(given: unknown, field: Field, notation: Notation): Value | Fault {
  const isEmpty = typeof given === 'string' ? !tidyText(given) : isList(field) && isBlank(given);
  return isEmpty ? blankOf(field) : FIELD_TYPES[field.type].read(given, field, notation);
}

/** What cannot be read is shown as it is. */
export function answerText(field: Field, value: Value | undefined, questionnaire: Questionnaire): string {
  if (isBlank(value)) return '';
  const options = optionsOf(field, questionnaire);
  const labelOf = (text: string): string => options?.find(({ id }) => id === text)?.name ?? text;
  return (
    FIELD_TYPES[field.type].inWords?.(value!, questionnaire) ||
    writeValue(value, questionnaire.locale).map(labelOf).join(', ')
  );
}

/** The field's own words go into a text box. */
export const isTyped = ({ type }: Field): boolean => FIELD_TYPES[type].control.includes('line');
