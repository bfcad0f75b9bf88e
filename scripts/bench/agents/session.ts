/** One request, done by one route through the real client. Recording and replaying both go through here. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import { startClient } from './client.ts';
import type { Request } from './requests.ts';

export interface Call {
  tool: string;
  input: Record<string, unknown>;
}

/** The client's tools that each route is given, and what it is told of them. */
export const ROUTES = {
  tools: {
    clientTools: ['navigate_page', 'list_webmcp_tools', 'execute_webmcp_tool'],
    advice: "Use the site's WebMCP tools.",
  },
  page: {
    clientTools: ['navigate_page', 'take_snapshot', 'click', 'fill_form', 'press_key'],
    advice: 'Use the page itself, with snapshots that are not verbose.',
  },
};
export type Route = keyof typeof ROUTES;

const TASK =
  'You are the assistant of a visitor who has this website open. Do what they ask, and reply in their language. ' +
  'An inquiry is done when its review is on screen: never tick the privacy box or send. ' +
  'Take as few turns as you can. A turn may hold several calls, which run in order.';

/** A model takes seconds over its next turn. This gives the page a moment after each call, so that replays agree. */
const PAUSE_MS = 500;

export interface Session {
  /** What the model is told first: its task, the request and the open page. */
  opening: string;
  /** The definitions of the client's tools that this route is given, and of all that the client has. */
  definitions: Record<'given' | 'all', string>;
  /** All that the client has shown so far, call by call. */
  shown: string[];
  call(call: Call): Promise<string>;
  /** What keeps the request from counting as done. */
  faults(reply: string): Promise<string[]>;
  close(): Promise<void>;
}

const define = (tools: Tool[]): string =>
  tools.map(({ name, description, inputSchema }) => JSON.stringify({ name, description, inputSchema })).join('\n');

interface FormState {
  phase?: string;
  answers?: { scope?: { item: string; priority: string }[]; [field: string]: unknown };
}

function formFaults({ phase, answers = {} }: FormState, { scope, ...fields }: NonNullable<Request['form']>): string[] {
  const items = (answers.scope ?? []).map(({ priority, item }) => `${priority}:${item}`);
  return [
    ...(phase === 'review' ? [] : ['The review is not on screen.']),
    ...Object.keys(fields).flatMap((name) => (answers[name] === fields[name] ? [] : `${name} is ${answers[name]}.`)),
    ...scope.flatMap((wanted) => (items.some((item) => item.match(wanted)) ? [] : `The scope lacks ${wanted}.`)),
  ];
}

export async function openSession(request: Request, route: Route, origin: string): Promise<Session> {
  const { clientTools, advice } = ROUTES[route];
  const client = await startClient({ webmcp: route === 'tools' });
  const shown: string[] = [];

  async function call({ tool, input }: Call): Promise<string> {
    const result = clientTools.includes(tool) ? await client.call(tool, input) : `There is no tool ${tool}.`;
    shown.push(result);
    await sleep(PAUSE_MS);
    return result;
  }

  async function formState(): Promise<FormState> {
    const script = "() => document.querySelector('[data-inquiry]')?.inquiry.state() ?? {}";
    return JSON.parse(/```json\n(.*)\n```/s.exec(await client.call('evaluate_script', { function: script }))![1]!);
  }

  // Either route gets the home page at no cost in turns: one its tools, the other its snapshot.
  await call({ tool: 'navigate_page', input: { url: `${origin}/${request.language === 'de' ? 'de/' : ''}` } });
  if (route === 'page') await call({ tool: 'take_snapshot', input: {} });

  return {
    opening: [`${TASK} ${advice}`, `The visitor says: ${request.text}`, ...shown].join('\n\n'),
    definitions: {
      given: define(client.tools.filter(({ name }) => clientTools.includes(name))),
      all: define(client.tools),
    },
    shown,
    call,
    close: client.close,
    faults: async (reply) => [
      ...request.reply.flatMap((pattern) => (pattern.test(reply) ? [] : `The reply lacks ${pattern}.`)),
      ...(!request.shown || request.shown.test(shown.join()) ? [] : [`The site has not shown ${request.shown}.`]),
      ...(request.form ? formFaults(await formState(), request.form) : []),
    ],
  };
}
