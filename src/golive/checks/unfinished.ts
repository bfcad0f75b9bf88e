/** Texts that were copied for a language and never translated, or imported and never looked at. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOTE_START } from '../../import/notes.ts';
import type { ContentFolder } from '../../site/reading/content-folder.ts';
import { stringsLeftInEnglish } from '../../site/reading/dictionary.ts';
import { summarised } from '../../site/problems.ts';
import { blocker, hint, type Finding } from '../finding.ts';
import type { Samples } from '../samples.ts';
import { shareOf, type SiteText } from '../passages.ts';

/** `de-AT` may well share its texts with `de`. */
const baseLanguageOf = (language: string): string | undefined => language.split('-')[0];

/** Names, job titles and the names of files are the same in every language. A sentence has a word in small letters. */
const hasLanguage = (passage: string): boolean =>
  passage.split(' ').some((word) => word !== passage && /^(\p{Ll}{4,}|\p{Lo}+)\W*$/u.test(word)) ||
  /^\p{Lo}/u.test(passage);

export function checkTranslated(siteTexts: SiteText[], samples: Samples): Finding[] {
  return siteTexts.flatMap(({ key, file, field, language, passages }) => {
    const siblings = siteTexts.filter((other) => other.key === key);
    // A passage belongs to the language of the sample that has it, or else to the first language that has it.
    const isForeign = (passage: string): boolean => {
      const first = siblings.filter((other) => other.passages.includes(passage)).slice(0, 1);
      const owners = samples.has(passage) ? samples.languagesOf(passage) : first.map((other) => other.language);
      return !owners.some((owner) => baseLanguageOf(owner) === baseLanguageOf(language));
    };
    if (shareOf(passages.filter(hasLanguage), isForeign) <= 0.5) return [];
    const name = new Intl.DisplayNames('en', { type: 'language' }).of(language);
    return blocker(file, field, `is untranslated. Put it into ${name}`);
  });
}

export function checkStrings(content: ContentFolder, languages: string[]): Finding[] {
  return languages.flatMap((language) => {
    const keys = stringsLeftInEnglish(content, language).join(', ');
    const message = `lacks these strings, which show in English. Translate them from src/site/strings/en.yaml: ${keys}`;
    return keys ? hint(`content/ui/${language}.yaml`, undefined, message) : [];
  });
}

export function checkImported(content: ContentFolder): Finding[] {
  const message = `has notes from the import. Settle each comment that starts with ${NOTE_START} and delete it`;
  const noted = content
    .list('posts')
    .flatMap((post) => content.list(`posts/${post}`).map((name) => `posts/${post}/${name}`))
    .filter((file) => file.endsWith('.md') && readFileSync(join(content.directory, file), 'utf8').includes(NOTE_START))
    .map((file) => ({ file: `content/${file}`, message }));
  return summarised(noted).map((problem) => hint(problem.file, undefined, problem.message));
}
