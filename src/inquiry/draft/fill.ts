/** What a tool or a link does to the draft. It keeps off whatever the visitor is typing in. */
import type { Questionnaire } from '../../site/types.ts';
import { isAsked, isBlank, isSame, type Answers, type ScopeItem } from '../answers.ts';
import { fieldNamed } from '../fields.ts';
import type { PreparedLink } from '../link.ts';
import { excerpt, type Problem } from '../problems.ts';
import { changeScope, servicesFor, type Card } from '../scope.ts';
import { answersOf, cardsOf, fieldOfSlot, shownValue, type Content, type Draft } from './draft.ts';
import { cardChanges, remember, write } from './entries.ts';

export interface Fill {
  by: 'agent' | 'link';
  /** Checked answers, without the scope. */
  values: Answers;
  /** The board as it is to be. */
  cards?: Card[];
}

interface Plan {
  changes: [slot: string, Content][];
  /** Changes that would take the visitor's text box from them. */
  heldBack: [slot: string, Content][];
  order: string[];
}

export function planFill(draft: Draft, { values, cards }: Fill, questionnaire: Questionnaire): Plan {
  const before = answersOf(draft, questionnaire);
  const board = cards ? cardChanges(draft, cards) : { order: draft.cards, changes: [] };
  const given = { ...values };
  const primaryService = given.primaryService ?? before.primaryService;
  if (given.additionalServices)
    given.additionalServices = given.additionalServices.filter((id) => id !== primaryService);

  // A feature's id asks for its service. Renaming a card to one does not.
  const wanted = board.changes.flatMap(([slot, card]) => {
    const was = draft.entries[slot]?.value as ScopeItem | undefined;
    return card && (!was || was.priority === 'later') ? (card as ScopeItem) : [];
  });
  Object.assign(given, servicesFor(wanted, { ...before, ...given }, questionnaire));

  const ofFields = Object.entries(given).flatMap(([name, value = '']): Plan['changes'] => {
    const field = fieldNamed(name, questionnaire);
    const present = field && shownValue(draft.entries[name]?.value, field, questionnaire);
    return !field || isSame(present, value) || (isBlank(present) && isBlank(value)) ? [] : [[name, value]];
  });
  const typedField = fieldNamed(draft.typingIn ?? '', questionnaire);
  const wouldVanish = typedField && !isAsked(typedField, { ...before, ...given });
  const isHeld = ([slot]: [string, Content]): boolean =>
    slot === draft.typingIn || Boolean(wouldVanish && ['primaryService', 'additionalServices'].includes(slot));

  const all = [...ofFields, ...board.changes];
  return { changes: all.filter((change) => !isHeld(change)), heldBack: all.filter(isHeld), order: board.order };
}

/** Returns the fields that have changed. */
export function applyFill(draft: Draft, fill: Fill, questionnaire: Questionnaire): string[] {
  const { changes, heldBack, order } = planFill(draft, fill, questionnaire);
  for (const [slot, value] of heldBack) {
    if (!isBlank(value)) remember(draft, slot, { value, by: fill.by, offered: true });
  }
  const isReordered = !isSame(order, draft.cards);
  draft.cards = order;
  if (changes.length === 0 && !isReordered) return [];

  // Whatever the visitor had agreed to, it was not this.
  Object.assign(draft, { consent: false, notice: fill.by, calls: draft.calls + 1 });
  if (draft.helper !== 'agent') draft.helper = fill.by;
  for (const [slot, value] of changes) {
    const [card, typed] = [draft.entries[slot]?.value as ScopeItem, draft.typed[slot]?.trim()];
    if (typed && value === '') {
      remember(draft, slot, { value: { item: typed, priority: card.priority }, by: 'visitor' });
      delete draft.typed[slot];
    }
    write(draft, slot, value, fill.by);
  }
  return [...changes.map(([slot]) => fieldOfSlot(slot)), ...(isReordered ? ['scope'] : [])];
}

/** A link's flawed text goes into its field for correction, unless an answer stands there. */
export function linkFill(
  draft: Draft,
  link: PreparedLink,
  questionnaire: Questionnaire,
): Fill & { skipped: Problem[]; flawed: string[] } {
  const isFree = (name: string): boolean => isBlank(draft.entries[name]?.value) && name !== draft.typingIn;
  const flawed = Object.entries(link.flawed).filter(([name]) => isFree(name));
  const values = { ...link.values, ...Object.fromEntries(flawed) };
  const skipped = link.problems.filter(({ field }) => !flawed.some(([name]) => name === field));

  const answers = { ...answersOf(draft, questionnaire), ...values };
  let cards: Card[] = cardsOf(draft);
  for (const item of link.add) {
    const changed = changeScope(cards, { add: [item] }, answers, questionnaire);
    const [problem] = changed.problems;
    cards = changed.cards;
    if (problem) skipped.push({ ...problem, field: 'scope', value: excerpt(item.item, 130) });
  }
  return { by: link.by, values, cards, skipped, flawed: flawed.map(([name]) => name) };
}
