/** The agents without WebMCP. They never err, and take the shortest way that their view shows. */
import type { Dictionary, Locale } from '../../../src/site/types.ts';
import type { Agent, Attempt } from './agent.ts';
import { namesWithin, rangeIn, startingPricesIn } from './prices.ts';
import {
  CHANGED_CONTROLS,
  CHANGED_LINES,
  CONTROLS,
  SnapshotClient,
  WHOLE_PAGE,
  type Action,
  type View,
} from './snapshot-client.ts';
import type { Inquiry, Wish } from './tasks.ts';

const button = (name: string): Action => ({ role: 'button', name });
const link = (name: string): Action => ({ role: 'link', name });

/** The menu's link to a list. */
const listLink = ({ pages }: Locale, key: 'services' | 'cases'): Action => link(pages.get(key)?.title ?? key);

/** Straight from the first page if that has a link to it, and otherwise through its list. */
async function readPage(attempt: Attempt, view: View, title: string, list: 'services' | 'cases'): Promise<string> {
  const client = await SnapshotClient.open(attempt, view);
  if (!client.shows(link(title))) await client.act(listLink(attempt.locale, list));
  return client.read(link(title));
}

/** Returns the actions that need no further look, for the agent to send along with Continue. */
async function sortScope(client: SnapshotClient, scope: Wish[], { board, inquiry }: Dictionary): Promise<Action[]> {
  await client.act({ role: 'generic', name: board.title, reveals: scope.find(({ featureId }) => featureId)?.name });
  await client.act(
    ...scope.map(({ name, featureId }): Action =>
      featureId ? button(name) : { role: 'textbox', name: board.own, text: name, pressEnter: true },
    ),
  );

  // New items are must-haves. One open card shows how all of them are moved.
  const [openFirstCard, ...others] = scope
    .filter(({ priority }) => priority !== 'must')
    .flatMap(({ name, priority }): Action[] => [
      { role: 'generic', name: `${board.edit}: ${name}` },
      button(`${board.moveTo} ${inquiry.priorities[priority]}`),
    ]);
  if (openFirstCard) await client.act(openFirstCard);
  return others;
}

async function prepare(attempt: Attempt, view: View, { service, timeframe, typed, scope }: Inquiry): Promise<void> {
  const { text } = attempt.locale;
  const next = button(text.form.continue);
  const type = (field: keyof typeof typed): Action => ({
    role: 'textbox',
    name: text.inquiry.fields[field],
    text: typed[field],
  });

  const client = await SnapshotClient.open(attempt, view);
  await client.act(link(text.layout.startProject));
  await client.act({ role: 'radio', name: service.name }, next);
  const moves = scope.length > 0 ? await sortScope(client, scope, text) : [];
  await client.act(...moves, { role: 'radio', name: timeframe.name }, type('message'), next);
  await client.act(type('name'), type('email'), next);
}

async function findAffordable(attempt: Attempt, view: View, budget: number): Promise<string[]> {
  const { locale } = attempt;
  const names = locale.services.map(({ name }) => name);
  const client = await SnapshotClient.open(attempt, view);
  const listsAll = names.map(link).every(client.shows);
  const text = await (listsAll ? client.read() : client.read(listLink(locale, 'services')));
  return namesWithin(budget, startingPricesIn(text, names, locale.questionnaire));
}

const pageReader = (title: string, view: View): Agent => ({
  title,
  webmcp: false,
  // Lists give only the lower end.
  findPrice: async (attempt, { name }) => rangeIn(await readPage(attempt, view, name, 'services')),
  findAffordable: (attempt, budget) => findAffordable(attempt, view, budget),
  lookUp: (attempt, { source }) => readPage(attempt, view, source.title, 'cases'),
  prepare: (attempt, inquiry) => prepare(attempt, view, inquiry),
});

export const BASELINES = [
  pageReader('Whole page', WHOLE_PAGE),
  pageReader('Changed lines', CHANGED_LINES),
  pageReader('Controls', CONTROLS),
  pageReader('Changed controls', CHANGED_CONTROLS),
];
