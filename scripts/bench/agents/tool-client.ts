/** A client that shows the model a page's WebMCP tools, and runs any number of its calls in one round trip. */
import type { Attempt } from './agent.ts';

export type Call = [name: string, input: Record<string, unknown>];

export class ToolClient {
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
    for (const tool of await this.attempt.page.webmcp.tools()) {
      if (!this.has(tool.name)) this.attempt.transcript.define(tool);
      this.listed.add(tool.name);
    }
  }
}
