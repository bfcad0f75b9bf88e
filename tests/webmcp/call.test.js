import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { callTool } from '../../src/webmcp/call.ts';
import { listingOf, toolsIn } from '../../src/webmcp/listings.ts';

const echo = (shape) => ({ name: 'echo', description: 'Echoes.', input: z.strictObject(shape), run: (input) => input });

test.each([
  [z.string(), undefined, 'a is required.'],
  [z.string(), null, 'a is required.'],
  [z.int(), 1.5, 'a must be of type integer.'],
  [z.number().positive(), 0, 'a must be above 0.'],
  [z.string().max(2), 'abc', 'a takes at most 2 characters.'],
  [z.array(z.int()).min(1), [], 'a takes at least 1 items.'],
  [z.email(), 'no', 'a must have the format email.'],
  [z.array(z.strictObject({})), [{ b: 1 }], 'a[0].b is not a parameter of this tool.'],
  [z.string().refine((day) => day !== 'Sunday', 'We are closed.'), 'Sunday', 'a is refused: We are closed.'],
  [z.enum(['x']), 'y', 'a cannot be "y".'],
])('an error says how to mend the call (%#)', async (a, value, message) => {
  expect(await callTool(echo({ a }), { a: value })).toMatchObject({ isError: true, errors: [{ field: 'a', message }] });
});

test('a blank counts as left out only where the schema refuses it', async () => {
  const tool = echo({
    note: z.string().optional(),
    size: z.enum(['s']).optional(),
    to: z.null(),
    n: z.int().default(3),
  });
  expect(await callTool(tool, { note: '', size: '', to: null, n: null })).toEqual({ note: '', to: null, n: 3 });
});

test.each([['text'], [[1, 2]], [0], [null]])('the result %j comes as an object', async (result) => {
  expect(await callTool({ run: () => result })).toEqual({ result });
});

test('a call that is cancelled while its context loads does not run', async () => {
  const call = new AbortController();
  const tool = { context: async () => call.abort(), run: () => ({ ran: true }) };
  expect(await callTool(tool, {}, { signal: call.signal })).toMatchObject({ isError: true });
});

test.each([
  [{ a: { ...echo({}), name: 'two words' } }, 'a: name takes only'],
  [{ a: { ...echo({}), description: ' ' } }, 'a: description is missing'],
  [{ a: echo({}), b: echo({}) }, 'b: the name echo is taken by a'],
])('a faulty tool is named with its file (%#)', (files, message) => {
  expect(() => toolsIn(files)).toThrow(message);
});

test('an input that is no object is refused', () => {
  expect(() => listingOf({ ...echo({}), input: z.string() })).toThrow('The input of echo must be an object');
});

test.each([
  ['call.ts', '../site/types.ts'],
  ['discovery/llms.ts', '../../site/types.ts'],
])(
  'ESLint keeps %s from importing the site',
  async (file, path) => {
    const code = `export type { Site } from '${path}';`;
    const [{ messages }] = await new ESLint().lintText(code, { filePath: `src/webmcp/${file}` });
    expect(messages.map(({ ruleId }) => ruleId)).toEqual(['no-restricted-imports']);
  },
  60_000,
);
