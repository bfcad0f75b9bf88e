/** The agents with WebMCP. They take the way that the tools' descriptions show. */
import { expect } from '@playwright/test';
import { answersFor, type Agent, type Attempt } from './agent.ts';
import { namesWithin, startingPricesIn } from './prices.ts';
import { CONTROLS, SnapshotClient, WHOLE_PAGE, type View } from './snapshot-client.ts';
import type { Inquiry, Question } from './tasks.ts';

type Call = [name: string, input: Record<string, unknown>];

/** Shows the model a page's WebMCP tools, and runs any number of its calls in one round trip. */
class ToolClient {
  /** Those of the current page that the model has been shown. */
  private listed = new Set<string>();
  private readonly attempt: Attempt;

  constructor(attempt: Attempt) {
    this.attempt = attempt;
  }

  /** To the page that is open. */
  static async attach(attempt: Attempt): Promise<ToolClient> {
    const client = new ToolClient(attempt);
    await client.listNewTools();
    return client;
  }

  has = (name: string): boolean => this.listed.has(name);

  /** Returns the first call's result. The definitions of new tools come with the reply. */
  async call<Result>(...calls: Call[]): Promise<Result> {
    this.attempt.transcript.roundTrips += 1;
    const results = [];
    for (const call of calls) results.push(await this.run(call));
    await this.listNewTools();
    return results[0] as Result;
  }

  private async run([name, input]: Call): Promise<object> {
    const { page, transcript } = this.attempt;
    if (!this.has(name)) throw new Error(`The agent calls ${name}, which it has not been shown.`);
    transcript.write(name, input);
    const result = await page.webmcp.callTool(name, input).catch((error: Error) => {
      // The next page can overtake the result. The agent sees from the new tools that it has arrived.
      if (name !== 'open_page' || !error.message.includes('navigation')) throw error;
      transcript.lostResults += 1;
      return { error: error.message };
    });
    transcript.receive(JSON.stringify(result));
    if (result.isError) throw new Error(`${name} refused the call: ${JSON.stringify(result)}`);
    if (name === 'open_page') {
      await page.waitForURL(({ pathname }) => pathname === new URL(String(input.url), page.url()).pathname);
      this.listed.clear();
    }
    return result;
  }

  private async listNewTools(): Promise<void> {
    const { page } = this.attempt;
    const namesOf = (tools: { name: string }[]): string[] => tools.map(({ name }) => name).sort();
    // Playwright hears of a tool a moment after the page has registered it.
    await expect(async () => {
      const registered = await page.evaluate(async () =>
        (await document.modelContext!.getTools()).map(({ name }) => ({ name })),
      );
      expect(namesOf(await page.webmcp.tools())).toEqual(namesOf(registered));
    }).toPass({ timeout: 30_000 });

    for (const tool of await page.webmcp.tools()) {
      if (!this.has(tool.name)) this.attempt.transcript.define(tool);
      this.listed.add(tool.name);
    }
  }
}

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
