// Extensions bring WebMCP to browsers that lack it, with habits of their own.
import { fileURLToPath } from 'node:url';
import { agentOf, test as base, WITHOUT_WEBMCP } from './fixtures.js';
import { testTakingTurns } from './taking-turns.js';

const test = base.extend({
  page: async ({ page }, use) => {
    await page.addInitScript({ path: fileURLToPath(import.meta.resolve('@mcp-b/webmcp-polyfill/iife')) });
    await use(page);
  },
  agent: ({ page }, use) => {
    const tools = () =>
      page.evaluate(async () =>
        (await document.modelContext.getTools()).map(({ name, inputSchema }) => ({ name, inputSchema })),
      );
    const execute = async ([name, input]) => {
      const tool = (await document.modelContext.getTools()).find((one) => one.name === name);
      return JSON.parse(await document.modelContext.executeTool(tool, JSON.stringify(input)));
    };
    return use(agentOf(tools, (name, input = {}) => page.evaluate(execute, [name, input])));
  },
});

test.use(WITHOUT_WEBMCP);
testTakingTurns(test);
