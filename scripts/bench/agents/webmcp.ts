/** The agents with WebMCP. They take the way that the tools' descriptions show. */
import type { Agent, Attempt } from './agent.ts';
import { answersFor } from './known-answers.ts';
import { namesWithin, startingPricesIn } from './reading.ts';
import { SnapshotClient } from './snapshot-client.ts';
import type { Inquiry, Question } from './tasks.ts';
import { ToolClient, type Call } from './tool-client.ts';
import { CONTROLS, WHOLE_PAGE, type View } from './views.ts';

interface ListedService {
  name: string;
  price?: [number, number];
  monthly?: [number, number];
}

/** What `get_services` and `read_page` give at a time. */
interface Part {
  services?: ListedService[];
  text?: string;
  nextOffset?: number;
}

/** Follows `nextOffset` for as long as the caller reads on. */
async function* partsOf(client: ToolClient, [name, input]: Call): AsyncGenerator<Part> {
  let offset: number | undefined;
  do {
    const part = await client.call<Part>([name, offset ? { ...input, offset } : input]);
    yield part;
    offset = part.nextOffset;
  } while (offset);
}

async function* listServices(client: ToolClient): AsyncGenerator<ListedService> {
  for await (const { services = [] } of partsOf(client, ['get_services', {}])) yield* services;
}

async function findService(client: ToolClient, name: string): Promise<ListedService | undefined> {
  for await (const service of listServices(client)) if (service.name === name) return service;
  return undefined;
}

/** Reads the page only if its passage does not answer the question. */
async function lookUp(client: ToolClient, { keywords, answer, source }: Question): Promise<string> {
  const search: Call = ['search_site', { query: keywords, type: 'case' }];
  const { results } = await client.call<{ results: { title: string; url: string; passage?: string }[] }>(search);
  const hit = results.find(({ title }) => title === source.title);
  if (!hit) throw new Error(`The search for "${keywords}" does not find "${source.title}".`);
  if (hit.passage?.includes(answer)) return hit.passage;

  let read = '';
  for await (const { text = '' } of partsOf(client, ['read_page', { url: hit.url }])) {
    read += text;
    if (read.includes(answer)) break;
  }
  return read;
}

async function prepare(client: ToolClient, { transcript, locale }: Attempt, inquiry: Inquiry): Promise<void> {
  const { service } = inquiry;
  // The definitions name the services only while there are few.
  if (!transcript.knows(service.id)) await findService(client, service.name);

  const first: Call[] = inquiry.scope.length > 0 ? [['get_services', { service: transcript.recall(service.id) }]] : [];
  if (!client.has('prepare_project_inquiry'))
    first.push(['open_page', { url: transcript.recall(locale.contact.path) }]);
  if (first.length > 0) await client.call(...first);

  const { scope, ...answers } = answersFor(inquiry, transcript);
  const scoping: Call[] = scope.length > 0 ? [['update_project_scope', { add: scope }]] : [];
  await client.call(['prepare_project_inquiry', answers], ...scoping);
}

/** `firstPage` is for a client that shows the page as well when the task starts. */
function toolUser(title: string, firstPage?: View): Agent {
  async function start(attempt: Attempt): Promise<{ client: ToolClient; pageText: string }> {
    if (!firstPage) await attempt.page.goto(attempt.startUrl);
    const reader = firstPage && (await SnapshotClient.open(attempt, firstPage));
    const pageText = reader && !firstPage.controlsOnly ? await reader.read() : '';
    return { client: await ToolClient.attach(attempt), pageText };
  }

  return {
    title,
    webmcp: true,

    async findPrice(attempt, { name }) {
      const price = (await findService((await start(attempt)).client, name))?.price;
      return price && { from: price[0], to: price[1] };
    },

    async findAffordable(attempt, budget) {
      const { client, pageText } = await start(attempt);
      const { services, questionnaire } = attempt.locale;
      const names = services.map(({ name }) => name);
      const prices = startingPricesIn(pageText, names, questionnaire);
      if (prices.size < names.length) {
        for await (const { name, price, monthly } of listServices(client)) {
          prices.set(name, (price ?? monthly)?.[0] ?? Infinity);
        }
      }
      return namesWithin(budget, prices);
    },

    lookUp: async (attempt, question) => lookUp((await start(attempt)).client, question),
    prepare: async (attempt, inquiry) => prepare((await start(attempt)).client, attempt, inquiry),
  };
}

export const toolsOnly = toolUser('WebMCP');

export const WEBMCP_AGENTS = [
  toolsOnly,
  toolUser('WebMCP, first controls', CONTROLS),
  toolUser('WebMCP, first page', WHOLE_PAGE),
];
