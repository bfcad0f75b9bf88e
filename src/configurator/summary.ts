/** Writes the answers and the estimate into the review and the live summary. */
import type { Answers, Field } from '../inquiry/answers.ts';
import { answerText } from '../inquiry/brief.ts';
import { describeEstimate, estimateOf } from '../inquiry/estimate.ts';
import type { Offer } from '../site/types.ts';
import { element, parts } from './dom.ts';

export function renderSummary(root: HTMLElement, answers: Answers, offer: Offer): void {
  for (const slot of parts(root, 'answer')) {
    slot.textContent = answerText(slot.dataset.answer as Field, answers, offer).trim();
  }
  for (const option of parts(root, 'additional')) option.hidden = option.dataset.additional === answers.primaryService;

  const estimate = estimateOf(answers, offer);
  const words = estimate && describeEstimate(estimate, offer);
  const fill = (name: string, children: () => (Node | string)[]): void =>
    parts(root, name).forEach((slot) => slot.replaceChildren(...children()));

  for (const box of parts(root, 'estimate')) box.hidden = !words;
  fill('total', () => words?.total.split(' · ').map((figure) => element('span', figure, ' ')) ?? []);
  fill('warning', () => (words?.warning ? [words.warning] : []));
  fill('lines', () => words?.lines.map(([name, sum]) => element('div', element('dt', name), element('dd', sum))) ?? []);
  fill('notes', () => words?.notes.map((note) => element('p', note)) ?? []);
}
