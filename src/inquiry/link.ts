/** The prepared link: `/contact/#primaryService=seo&email=…` fills the form in any browser. */
import { isField, type Answers, type Field } from './answers.ts';
import { fromParameters, toParameters } from './parameters.ts';
import { excerpt, type Problem } from './problems.ts';
import { checkAnswers, LIMITS, type Checked, type Choices } from './rules.ts';

/** The answers go into the fragment, which reaches no server log. */
export function preparedLink(contactUrl: string, answers: Partial<Answers>): string {
  const fragment = toParameters(answers).toString();
  return fragment ? `${contactUrl}#${fragment}` : contactUrl;
}

/** A `+` stands for a space, but in `a+b@firma.example` and `+49 541` the link's writer meant a plus. */
function parse(text: string): URLSearchParams {
  const pairs = text
    .replace(/^[#?]/, '')
    .split(/&(?:amp;)?/)
    .map((pair) => {
      if (pair.startsWith('email=')) return pair.replace(/(?<=[^=+])\+(?=[^+])/g, '%2B');
      return pair.replace(/^phone=\+(?=[1-9])/, 'phone=%2B');
    });
  return new URLSearchParams(pairs.join('&'));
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
  const fragment = url.hash.includes('=') ? [...parse(url.hash)] : [];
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
