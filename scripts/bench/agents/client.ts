/** A real MCP client with a browser of its own: chrome-devtools-mcp. The benchmark and the browser tests share it. */
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import { findChromium, QUIET_FLAGS, WEBMCP_FLAG } from '../../chromium.ts';
import { isRoot } from '../../programs.ts';

export interface BrowserClient {
  tools: Tool[];
  /** Gives the text that a model would be shown, that of an error included. */
  call(tool: string, input?: object): Promise<string>;
  close(): Promise<void>;
}

export async function startClient({ webmcp }: { webmcp: boolean }): Promise<BrowserClient> {
  const flags = [...QUIET_FLAGS, ...(webmcp ? [WEBMCP_FLAG] : []), ...(isRoot ? ['--no-sandbox'] : [])];
  const transport = new StdioClientTransport({
    command: 'npm',
    args: [
      ...'exec --no -- chrome-devtools-mcp --headless --isolated --no-usage-statistics --no-performance-crux'.split(
        ' ',
      ),
      ...(webmcp ? ['--categoryExperimentalWebmcp'] : []),
      '--viewport=1280x800',
      `--executablePath=${findChromium()}`,
      ...flags.map((flag) => `--chromeArg=${flag}`),
    ],
    env: { ...process.env, CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1' },
    stderr: 'ignore',
  });
  const client = new Client({ name: 'vorlage', version: '1' });
  await client.connect(transport);
  return {
    tools: (await client.listTools()).tools,
    async call(name, input) {
      // The browser has one tab.
      const { content } = await client.callTool({ name, arguments: { pageId: 1, ...input } });
      return (content as { text?: string }[]).map(({ text }) => text).join('\n');
    },
    close: () => client.close(),
  };
}
