/** Words the loader's mistakes for a person, who knows fields by their labels. */
import type { Problem } from '../desk/review.ts';
import { placeName } from './place-names.ts';
import { explainMistake, word } from './setup.ts';

/** What the loader has quoted from a text: a link, a picture, a tag or a placeholder. */
function quotedIn({ field = '' }: Problem): string | undefined {
  const [, what, name = ''] = /the (link to|picture) "(.*)"$/.exec(field) ?? [];
  if (what) return word(what === 'picture' ? 'thePicture' : 'theLink', { name });
  return /["<{]/.test(field) ? field.replace(/^line \d+: /, '') : undefined;
}

/** To stand at its field. */
export const mistakeText = (problem: Problem, label: string): string =>
  `${quotedIn(problem) ?? label} ${explainMistake(problem.message)}.`;

/** To stand in a list, away from its field. */
export function placedMistakeText(problem: Problem): string {
  const place = placeName(problem.file, problem.path) || problem.file;
  return `${quotedIn(problem) ? `${place}: ` : ''}${mistakeText(problem, place)}`;
}
