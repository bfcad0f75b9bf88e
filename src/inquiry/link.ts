/** The prepared link: `/contact/#primaryService=seo&email=…` fills the form in any browser. */
import { FIELDS, isField, PRIORITIES, type Answers, type Field } from './answers.ts';
import { fromParameters, toParameters } from './parameters.ts';
import { excerpt, type Problem } from './problems.ts';
import { checkAnswers, LIMITS, type Checked, type Choices } from './rules.ts';

/** The answers go into the fragment, which reaches no server log. */
export function preparedLink(contactUrl: string, answers: Partial<Answers>): string {
  const fragment = toParameters(answers).toString();
  return fragment ? `${contactUrl}#${fragment}` : contactUrl;
}

const ID_FIELDS = ['primaryService', 'additionalServices', 'timeframe', 'budget'];
const PRIORITY = `(?:${PRIORITIES.join('|')})`;
const BEFORE_PRIORITY = new RegExp(`,(?=${PRIORITY}:)`);
const PRIORITY_LAST = new RegExp(`^(?!${PRIORITY}(?::|%3A))(.+):(${PRIORITY})$`);

/** One still encoded value, as its writer meant it. Several, where a list was written with commas. */
function mend(field: string, value: string): string[] {
  if (ID_FIELDS.includes(field)) return [value.replace(/^(\+|%20)+|(\+|%20)+$/g, '').toLowerCase()];
  // A `+` stands for a space, but not in `a+b@firma.example` or `+49 541`.
  if (field === 'email') return [value.replace(/(?<=[^+])\+(?=[^+])/g, '%2B')];
  if (field === 'phone') return [value.replace(/^\+(?=[1-9])/, '%2B')];
  if (field !== 'scope') return [value];
  const items = value.split(/^[a-z0-9:,-]+$/.test(value) ? ',' : BEFORE_PRIORITY);
  return items.map((item) => item.replace(PRIORITY_LAST, '$2:$1'));
}

/** Assistants write links loosely, and chat programs add to them. */
function parse(text: string): URLSearchParams {
  const pairs = text
    .slice(1)
    .replace(/\?(?=utm_\w+=)/, '&')
    // An `&` that no `key=` follows belongs to the value: `company=Müller & Söhne`.
    .split(/&(?:amp;)*(?=[\w.[\]-]+=)|&$/)
    .flatMap((pair) => {
      const [key = '', value = ''] = pair.split(/=(.*)/s);
      const field = FIELDS.find((name) => name.toLowerCase() === key.toLowerCase()) ?? key;
      return key ? mend(field, value.replaceAll('&', '%26')).map((one) => `${field}=${one}`) : [];
    });
  return new URLSearchParams(pairs.join('&'));
}

function pairsInFragment({ hash }: URL): [string, string][] {
  // Some encode the fragment as a whole.
  const text = hash.includes('=') ? hash : ([...new URLSearchParams(hash).keys()][0] ?? '');
  return text.includes('=') ? [...parse(text)].filter(([key]) => !key.startsWith('utm_')) : [];
}

export interface LinkReading extends Checked {
  /** The pairs that concern the form, good and bad. */
  parameters: URLSearchParams;
  /** The address without the answers. Other query parameters, such as a campaign's, stay. */
  cleanUrl: string;
}

/** Keeps the good values and names the bad ones. `undefined` for an address that prepares nothing. */
export function readLink(url: URL, choices: Choices): LinkReading | undefined {
  const isOurs = (key: string): boolean => isField(key) || key === 'consent';
  const query = [...parse(url.search)];
  const fragment = pairsInFragment(url);
  const parameters = new URLSearchParams([...query.filter(([key]) => isOurs(key)), ...fragment]);
  if (parameters.size === 0) return undefined;

  const problems = [...new Set(parameters.keys())]
    .filter((key) => !isField(key))
    .map((key): Problem => ({ field: excerpt(key), kind: 'unknown' }));

  const keepGood = (field: Field, entries: unknown[]): unknown[] => {
    if (entries.length > LIMITS.scopeItems) problems.push({ field, kind: 'tooMany', limit: LIMITS.scopeItems });
    return entries.slice(0, LIMITS.scopeItems).filter((entry) => {
      const found = checkAnswers({ [field]: [entry] }, choices).problems;
      problems.push(...found);
      return found.length === 0;
    });
  };
  const given = Object.entries(fromParameters(parameters)).map(([field, value]) => {
    if (!Array.isArray(value) || value.length === 0) return [field, value];
    const good = keepGood(field as Field, value);
    return [field, good.length > 0 ? good : undefined];
  });
  const checked = checkAnswers(Object.fromEntries(given), choices);

  const clean = new URL(url);
  clean.search = new URLSearchParams(query.filter(([key]) => !isOurs(key))).toString();
  if (fragment.length > 0) clean.hash = '';
  return { values: checked.values, problems: [...checked.problems, ...problems], parameters, cleanUrl: clean.href };
}
