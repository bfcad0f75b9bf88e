/** The project's requirements, and the changes that people and agents make to them. */
import type { Feature, Questionnaire, PricedService } from '../site/types.ts';
import { chosenServices, PRIORITIES, type Answers, type Priority, type ScopeItem } from './answers.ts';
import { excerpt, type Problem } from './problems.ts';
import { isFault, LIMITS, readItemText } from './values.ts';

export interface ScopeChanges {
  remove?: string[];
  rename?: { item: string; to: string }[];
  add?: { item: string; priority?: Priority }[];
  /** To the end of the column, or to just before another item. */
  move?: { item: string; priority: Priority; before?: string }[];
}

/** An item on the board. Its `slot` stays the same through every change; a new one has none yet. */
export type Card = ScopeItem & { slot?: string };

const fold = (text: string): string => text.normalize().toLowerCase();

export const serviceOf = (item: string, questionnaire: Questionnaire): PricedService | undefined =>
  questionnaire.services.find(({ features }) => features.some(({ id }) => id === item));

export const featureOf = (item: string, questionnaire: Questionnaire): Feature | undefined =>
  serviceOf(item, questionnaire)?.features.find(({ id }) => id === item);

/** What stands on the card. */
export const cardName = ({ item, label }: ScopeItem, questionnaire: Questionnaire): string =>
  label ?? featureOf(item, questionnaire)?.name ?? item;

/** That, and the feature behind a new name that hides it. */
export function itemName(entry: ScopeItem, questionnaire: Questionnaire): string {
  const [name, feature] = [cardName(entry, questionnaire), featureOf(entry.item, questionnaire)];
  return !feature || fold(name).includes(fold(feature.name)) ? name : `${name} (${feature.name})`;
}

/**
 * Words stand for a feature only among the chosen services, and only as they are entered.
 * So a wish neither buys a service nor gains a price in another language.
 */
function resolveItem(text: string, answers: Answers, questionnaire: Questionnaire): string {
  const features = chosenServices(answers, questionnaire).flatMap((service) => service.features);
  const [match, rival] = features.filter(({ id, name }) => [id, fold(name)].includes(fold(text)));
  return match && !rival && !featureOf(text, questionnaire) ? match.id : text;
}

/** Column by column, each item once. */
export function tidyScope<Item extends ScopeItem>(scope: Item[]): Item[] {
  const distinct = [...new Map(scope.map((entry) => [entry.item, entry])).values()];
  return PRIORITIES.flatMap((column) => distinct.filter(({ priority }) => priority === column));
}

/** Removes, renames, adds and moves, in this order. With any problem, `cards` are the old ones. */
export function changeScope(
  before: Card[],
  { remove = [], rename = [], add = [], move = [] }: ScopeChanges,
  answers: Answers,
  questionnaire: Questionnaire,
): { cards: Card[]; problems: Problem[] } {
  let cards = before.map((card) => ({ ...card }));
  const problems: Problem[] = [];

  const find = (text: string): Card | undefined =>
    cards.find(({ item }) => item === text) ??
    (featureOf(text, questionnaire)
      ? undefined
      : cards.find((card) =>
          [card.item, itemName(card, questionnaire), cardName(card, questionnaire)].map(fold).includes(fold(text)),
        ));
  const need = (field: string, text: string): Card | undefined => {
    const found = find(text);
    if (!found)
      problems.push({ field, kind: 'notAllowed', value: excerpt(text), allowed: cards.map(({ item }) => item) });
    return found;
  };
  const read = (field: string, given: string): string => {
    const text = readItemText(given);
    if (!isFault(text)) return text;
    problems.push({ ...text, field, value: excerpt(given) });
    return given;
  };

  const removed = remove.map((text) => need('remove', text));
  cards = cards.filter((card) => !removed.includes(card));

  for (const change of rename) {
    const [card, to] = [need('rename', change.item), read('rename', change.to)];
    const item = resolveItem(to, answers, questionnaire);
    const taken = find(item);
    const feature = card && featureOf(card.item, questionnaire);
    if (taken && taken !== card) problems.push({ field: 'rename', kind: 'duplicate', value: excerpt(to) });
    else if (feature) card.label = to === feature.name ? undefined : to;
    else if (card) card.item = item;
  }
  for (const change of add) {
    const item = resolveItem(read('add', change.item), answers, questionnaire);
    const card = find(item);
    if (card) card.priority = change.priority ?? card.priority;
    else cards.push({ item, priority: change.priority ?? 'must' });
  }
  for (const { item, priority, before: nextItem } of move) {
    const card = need('move', item);
    const next = nextItem === undefined ? undefined : need('move', nextItem);
    if (!card || card === next) continue;
    cards = cards.filter((other) => other !== card);
    cards.splice(next ? cards.indexOf(next) : cards.length, 0, { ...card, priority });
  }

  const hasGrown = cards.length > Math.max(before.length, LIMITS.scopeItems);
  if (hasGrown) problems.push({ field: 'add', kind: 'tooMany', limit: LIMITS.scopeItems });
  return { cards: problems.length > 0 ? before : tidyScope(cards), problems };
}

/** The changes to the answers that choose the services of these features, as far as the form lets them be chosen. */
export function servicesFor(items: ScopeItem[], answers: Answers, questionnaire: Questionnaire): Answers {
  const chosen = chosenServices(answers, questionnaire);
  const needed = items.flatMap(({ item, priority }) => (priority !== 'later' && serviceOf(item, questionnaire)) || []);
  const ids = [...new Set(needed)].filter((service) => !chosen.includes(service)).map(({ id }) => id);
  const primaryService = answers.primaryService ? undefined : ids.shift();
  const mayAdd = ids.length > 0 && !questionnaire.omitted.includes('additionalServices');
  return {
    ...(primaryService && { primaryService }),
    ...(mayAdd && { additionalServices: [...(answers.additionalServices ?? []), ...ids] }),
  };
}
