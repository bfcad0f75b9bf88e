/** The project's requirements, and the changes that people and agents make to them. */
import type { Feature, Offer } from '../site/types.ts';
import { PRIORITIES, type Priority, type ScopeItem } from './answers.ts';
import { excerpt, type Problem } from './problems.ts';
import { LIMITS } from './rules.ts';

export interface ScopeChanges {
  remove?: string[];
  rename?: { item: string; to: string }[];
  add?: { item: string; priority?: Priority }[];
  /** To the end of the column, or to just before another item. */
  move?: { item: string; priority: Priority; before?: string }[];
}

const allFeatures = (offer: Offer): Feature[] => offer.services.flatMap(({ features }) => features);
const fold = (text: string): string => text.normalize().toLowerCase();

export const featureOf = (item: string, offer: Offer): Feature | undefined =>
  allFeatures(offer).find(({ id }) => id === item);

export const itemName = (item: string, offer: Offer): string => featureOf(item, offer)?.name ?? item;

/** A feature's name stands for the feature, unless two share it. */
export function resolveItem(text: string, offer: Offer): string {
  if (featureOf(text, offer)) return text;
  const [match, rival] = allFeatures(offer).filter(({ name }) => fold(name) === fold(text));
  return match && !rival ? match.id : text;
}

/** Column by column, each item once, features by their id. */
export function tidyScope(scope: ScopeItem[], offer: Offer): ScopeItem[] {
  const items = scope.map(({ item, priority }) => ({ item: resolveItem(item, offer), priority }));
  const distinct = [...new Map(items.map((entry) => [fold(entry.item), entry])).values()];
  return PRIORITIES.flatMap((column) => distinct.filter(({ priority }) => priority === column));
}

/** Removes, renames, adds and moves, in this order. With any problem, `scope` is the old one. */
export function changeScope(
  scope: ScopeItem[],
  { remove = [], rename = [], add = [], move = [] }: ScopeChanges,
  offer: Offer,
): { scope: ScopeItem[]; problems: Problem[] } {
  let items = scope.map((entry) => ({ ...entry }));
  const problems: Problem[] = [];

  const find = (text: string): ScopeItem | undefined =>
    items.find(({ item }) => fold(item) === fold(resolveItem(text, offer)));
  const need = (field: string, text: string): ScopeItem | undefined => {
    const found = find(text);
    if (!found)
      problems.push({ field, kind: 'notAllowed', value: excerpt(text), allowed: items.map(({ item }) => item) });
    return found;
  };

  const removed = remove.map((text) => need('remove', text));
  items = items.filter((entry) => !removed.includes(entry));

  for (const { item, to } of rename) {
    const entry = need('rename', item);
    const taken = find(to);
    if (taken && taken !== entry) problems.push({ field: 'rename', kind: 'duplicate', value: excerpt(to) });
    else if (entry) entry.item = resolveItem(to, offer);
  }
  for (const { item, priority } of add) {
    const entry = find(item);
    if (entry) entry.priority = priority ?? entry.priority;
    else items.push({ item: resolveItem(item, offer), priority: priority ?? 'must' });
  }
  for (const { item, priority, before } of move) {
    const entry = need('move', item);
    const next = before === undefined ? undefined : need('move', before);
    if (!entry || entry === next) continue;
    items = items.filter((other) => other !== entry);
    items.splice(next ? items.indexOf(next) : items.length, 0, { ...entry, priority });
  }

  if (items.length > LIMITS.scopeItems) problems.push({ field: 'add', kind: 'tooMany', limit: LIMITS.scopeItems });
  return { scope: problems.length > 0 ? scope : tidyScope(items, offer), problems };
}
