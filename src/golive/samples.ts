/**
 * Recognises what is left of the sample agency. An owner edits the samples in place, so `samples.txt` keeps a
 * fingerprint of each passage, price list and drawing: one line per language, and one for what has none.
 */
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { contentFolderOf, loadSite, type Environment } from '../site/load.ts';
import { everyEntry, readEntries, type ContentEntry } from '../site/reading/entries.ts';
import type { Site } from '../site/types.ts';
import { siteTextsOf } from './passages.ts';

export const SAMPLE = {
  name: 'Studio Vorlage',
  domain: 'vorlage.example',
  phone: '+49 541 000000',
  street: 'Musterstraße 1',
  city: 'Osnabrück',
};

const FILE = join(import.meta.dirname, 'samples.txt');
const NO_LANGUAGE = '-';

const fingerprintOf = (text: string): string => createHash('sha256').update(text).digest('base64url').slice(0, 8);

export const priceListOf = ({ facts: { price, monthly, features } }: ContentEntry<'services'>): string | undefined =>
  (price ?? monthly) && JSON.stringify({ price, monthly, features });

export const budgetsOf = ({ locales: [{ questionnaire }] }: Site): string | undefined =>
  questionnaire.omitted.includes('budget')
    ? undefined
    : JSON.stringify(questionnaire.budgets.map(({ id, to }) => [id, to]));

export class Samples {
  private readonly lines: { language: string; fingerprints: Set<string> }[];

  constructor(table: string) {
    this.lines = table.split('\n').map((line) => {
      const [language = '', ...fingerprints] = line.split(' ');
      return { language, fingerprints: new Set(fingerprints) };
    });
  }

  /** The languages in which the samples have this text. */
  languagesOf(text: string): string[] {
    const fingerprint = fingerprintOf(text);
    return this.lines.filter(({ fingerprints }) => fingerprints.has(fingerprint)).map(({ language }) => language);
  }

  has(text: string | undefined): boolean {
    return text !== undefined && this.languagesOf(text).length > 0;
  }
}

export const readSamples = (): Samples => new Samples(readFileSync(FILE, 'utf8'));

export async function fingerprintContent(environment: Environment): Promise<string> {
  const site = await loadSite(environment);
  const content = contentFolderOf(environment);
  const entries = await readEntries(content, site.config.languages, site.kinds);
  const siteTexts = siteTextsOf(site, entries);
  // What stands after a field that is commented out, such as `# host: Your hosting company`.
  const prompts = readFileSync(join(content.directory, 'site.yaml'), 'utf8').match(/(?<=^ +# \w+: ).+/gm) ?? [];
  const drawings = [site.logo, ...everyEntry(entries).map(({ picture }) => picture)].map((picture) => picture?.drawing);

  const line = (language: string, texts: (string | undefined)[]): string =>
    `${[language, ...new Set(texts.flatMap((text) => (text ? fingerprintOf(text) : [])))].join(' ')}\n`;
  const passagesIn = (language: string): string[] =>
    siteTexts.flatMap((siteText) => (siteText.language === language ? siteText.passages : []));
  return [
    ...site.config.languages.map((language) => line(language, passagesIn(language))),
    line(NO_LANGUAGE, [...prompts, ...drawings, budgetsOf(site), ...entries.services.map(priceListOf)]),
  ].join('');
}

/** For those who work on Vorlage itself, after they have changed its samples. */
export async function recordSamples(): Promise<void> {
  if ((await loadSite({})).config.name !== SAMPLE.name) {
    console.error(`content/ is no longer ${SAMPLE.name}'s, so it was not recorded as the samples.`);
    process.exitCode = 1;
    return;
  }
  writeFileSync(FILE, await fingerprintContent({}));
}
