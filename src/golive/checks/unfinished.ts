/** Finds files that were copied for a language and never translated. */
import type { ContentFolder } from '../../site/content-folder.ts';
import { stringsLeftInEnglish } from '../../site/dictionary.ts';
import { blocker, hint, type Finding } from '../finding.ts';
import type { Samples } from '../samples.ts';
import { shareOf, type Wording } from '../wordings.ts';

/** `de-AT` may well share its texts with `de`. */
const tongueOf = (language: string): string | undefined => language.split('-')[0];

export function checkTranslated(wordings: Wording[], samples: Samples): Finding[] {
  return wordings.flatMap(({ key, file, field, language, passages }) => {
    const siblings = wordings.filter((other) => other.key === key);
    // A passage belongs to the language of the sample that has it, or else to the first language that has it.
    const isForeign = (passage: string): boolean => {
      const first = siblings.filter((other) => other.passages.includes(passage)).slice(0, 1);
      const owners = samples.has(passage) ? samples.languagesOf(passage) : first.map((other) => other.language);
      return !owners.some((owner) => tongueOf(owner) === tongueOf(language));
    };
    if (shareOf(passages, isForeign) <= 0.5) return [];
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
