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

/** What the receiver or a link's check has said of a field no longer holds once it has another answer. */
function dropComplaints(draft: Draft, slot: string): void {
  // An amount answers the question for a band too.
  const answered = slot === 'budgetAmount' ? [slot, 'budget'] : [fieldOfSlot(slot)];
  const isOther = ({ field }: { field: string }): boolean => !answered.includes(field);
  draft.objections = draft.objections.filter(isOther);
  draft.skipped = draft.skipped.filter(isOther);
}

export function write(draft: Draft, slot: string, content: Content, by: Author): void {
  const entry = entryOf(draft, slot);
  const value = isBlank(content) ? '' : content;
  if (isSame(value, entry.value)) return;
  if (by === 'visitor') {
    // Once the visitor has taken an answer over, there is no sense in going back to none.
    entry.earlier = entry.earlier.filter((version) => version.value !== '');
    // An edit keeps something of what a helper wrote. Emptying the field, or starting on an empty one, does not.
    const isEdit = value !== '' && entry.value !== '';
    const author = entry.by === 'visitor' ? entry.begunBy : entry.by;
    entry.begunBy = isEdit ? author : undefined;
  } else {
    remember(draft, slot, { value: entry.value, by: entry.by, begunBy: entry.begunBy, call: draft.calls });
    entry.begunBy = undefined;
  }
  Object.assign(entry, { value, by });
  dropComplaints(draft, slot);
}

/** Puts a version in the slot. What stood there can be had back: the visitor's as before, a helper's as a suggestion. */
export function swapIn(draft: Draft, slot: string, { value, by, begunBy }: Version): void {
  const entry = entryOf(draft, slot);
  if (entry.value !== '') {
    remember(draft, slot, {
      value: entry.value,
      by: entry.by,
      begunBy: entry.begunBy,
      offered: entry.by !== 'visitor',
    });
  }
  Object.assign(entry, { value, by, begunBy });
  dropComplaints(draft, slot);
  draft.consent = false;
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

export function restore(draft: Draft, slot: string, index: number): void {
  const [version] = entryOf(draft, slot).earlier.splice(index, 1);
  if (!version) return;
  // An item stands on the board only once.
  const isCard = slot !== fieldOfSlot(slot);
  const twin =
    isCard && cardsOf(draft).find((card) => card.slot !== slot && card.item === (version.value as ScopeItem).item);
  if (twin) swapIn(draft, twin.slot, { value: '', by: 'visitor' });
  swapIn(draft, slot, version);
}
