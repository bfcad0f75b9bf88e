/** Writes into the draft's slots. Nothing that a tool or a link replaces is thrown away. These change the draft given. */
import { isBlank, isSame, type ScopeItem } from '../answers.ts';
import type { Card } from '../scope.ts';
import {
  cardsOf,
  fieldOfSlot,
  withoutSlot,
  type Author,
  type Content,
  type Draft,
  type Entry,
  type Version,
} from './draft.ts';

const entryOf = (draft: Draft, slot: string): Entry =>
  (draft.entries[slot] ??= { value: '', by: 'visitor', earlier: [] });

/** Each value is kept once. What was ever the visitor's stays theirs. */
export function remember(draft: Draft, slot: string, version: Version): void {
  const entry = entryOf(draft, slot);
  const twin = entry.earlier.find(({ value }) => isSame(value, version.value));
  if (twin && version.offered) return;
  const by = twin?.by === 'visitor' ? twin.by : version.by;
  entry.earlier = [...entry.earlier.filter((one) => one !== twin), { ...version, by }];
}

export function write(draft: Draft, slot: string, content: Content, by: Author): void {
  const entry = entryOf(draft, slot);
  const value = isBlank(content) ? '' : content;
  if (isSame(value, entry.value)) return;
  // Once the visitor has taken an answer over, there is no sense in going back to none.
  if (by === 'visitor') entry.earlier = entry.earlier.filter((version) => version.value !== '');
  else remember(draft, slot, { value: entry.value, by: entry.by, call: draft.calls });
  Object.assign(entry, { value, by });
  draft.objections = draft.objections.filter(({ field }) => field !== fieldOfSlot(slot));
}

/** The slots that these cards would change. A card that comes back takes its old slot. */
export function cardChanges(draft: Draft, cards: Card[]): { order: string[]; changes: [slot: string, Content][] } {
  const before = cardsOf(draft);
  const taken = new Set(cards.map(({ slot }) => slot));
  let count = draft.cards.length;
  const slotFor = ({ item }: Card): string => {
    const held = (slot: string): Content[] =>
      [entryOf(draft, slot), ...entryOf(draft, slot).earlier].map((one) => one.value);
    const old = draft.cards.find(
      (slot) => !taken.has(slot) && held(slot).some((value) => (value as ScopeItem).item === item),
    );
    taken.add(old);
    return old ?? `scope:${count++}`;
  };
  const placed = cards.map((card): [string, ScopeItem] => [card.slot ?? slotFor(card), withoutSlot(card)]);
  const gone = before.filter(({ slot }) => !taken.has(slot)).map(({ slot }): [string, Content] => [slot, '']);

  // Cards swap places only within a column, so one that is gone or has moved on can return to its own.
  const [present, waiting] = [new Map(placed), [...placed]];
  const order = [...new Set([...draft.cards, ...present.keys()])].map((slot) => {
    const next = waiting.findIndex(([, { priority }]) => priority === present.get(slot)?.priority);
    return next < 0 ? slot : waiting.splice(next, 1)[0]![0];
  });
  return { order, changes: [...placed, ...gone].filter(([slot, value]) => !isSame(value, draft.entries[slot]?.value)) };
}

/** What the visitor wrote in its place becomes a version in turn. */
export function restore(draft: Draft, slot: string, index: number): void {
  const entry = entryOf(draft, slot);
  const [version] = entry.earlier.splice(index, 1);
  if (!version) return;
  const isCard = slot !== fieldOfSlot(slot);
  const twin =
    isCard && cardsOf(draft).find((card) => card.slot !== slot && card.item === (version.value as ScopeItem).item);
  const replace = (where: string, { value, by }: Version): void => {
    const present = entryOf(draft, where);
    if (present.by === 'visitor' && present.value !== '')
      remember(draft, where, { value: present.value, by: 'visitor' });
    Object.assign(present, { value, by });
  };
  if (twin) replace(twin.slot, { value: '', by: 'visitor' });
  replace(slot, version);
  draft.objections = [];
  draft.consent = false;
}
