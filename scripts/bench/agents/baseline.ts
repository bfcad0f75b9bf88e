/** The agent without WebMCP. It never errs, and takes the shortest way that the snapshots show. */
import type { Dictionary } from '../../../src/site/types.ts';
import { rangeIn, type Agent } from './agent.ts';
import { SnapshotClient, type Action } from './snapshot-client.ts';
import type { Wish } from './tasks.ts';

const button = (name: string): Action => ({ role: 'button', name });

/** The name of the first link to a path. Snapshots give addresses relative to the page. */
function linkTo(path: string, snapshot: string, pageUrl: string): Action {
  const links = [...snapshot.matchAll(/link "(.*)".*\n\s*- \/url: (.*)/g)];
  const [, name] = links.find(([, , url = '']) => URL.parse(url, pageUrl)?.pathname === path) ?? [];
  if (!name) throw new Error(`The snapshot shows no link to ${path}.`);
  return { role: 'link', name };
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

export const baseline: Agent = {
  title: 'Snapshots (baseline)',
  webmcp: false,

  async findPrice(attempt, { name }) {
    const client = await SnapshotClient.open(attempt);
    // The home page gives only the lower end.
    await client.act({ role: 'link', name });
    return rangeIn(client.snapshot.slice(client.snapshot.indexOf('[level=1]')));
  },

  async prepare(attempt, { service, timeframe, typed, scope }) {
    const { text, contact } = attempt.edition;
    const next = button(text.form.continue);
    const type = (field: keyof typeof typed): Action => ({
      role: 'textbox',
      name: text.inquiry.fields[field],
      text: typed[field],
    });

    const client = await SnapshotClient.open(attempt);
    await client.act(linkTo(contact.path, client.snapshot, attempt.startUrl));
    await client.act({ role: 'radio', name: service.name }, next);
    const moves = scope.length > 0 ? await sortScope(client, scope, text) : [];
    await client.act(...moves, { role: 'radio', name: timeframe.name }, type('message'), next);
    await client.act(type('name'), type('email'), next);
  },
};
