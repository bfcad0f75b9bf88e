import { Agent, request } from 'node:http';

export const CONNECTIONS = 16;

/** With `node:http`, since `fetch` would take as much of the machine as the server does. */
const post = (url: string, body: string, agent: Agent): Promise<number | undefined> =>
  new Promise((answered, fail) => {
    const options = { method: 'POST', headers: { 'Content-Type': 'application/json' }, agent, timeout: 30_000 };
    const outgoing = request(url, options, (reply) => reply.resume().on('end', () => answered(reply.statusCode)));
    outgoing.on('timeout', () => outgoing.destroy(new Error('The receiver did not answer.')));
    outgoing.on('error', fail).end(body);
  });

/** Each connection sends its next inquiry when the last is answered. Latencies are in milliseconds. */
export async function sendAll(url: string, posts: object[]): Promise<{ seconds: number; latencies: number[] }> {
  const agent = new Agent({ keepAlive: true });
  const bodies = posts.map((one) => JSON.stringify(one)).values();
  const latencies: number[] = [];

  async function keepSending(): Promise<void> {
    for (const body of bodies) {
      const sentAt = performance.now();
      const status = await post(url, body, agent);
      if (status !== 201) throw new Error(`The receiver answered ${status} to a new inquiry.`);
      latencies.push(performance.now() - sentAt);
    }
  }

  const start = performance.now();
  await Promise.all(Array.from({ length: CONNECTIONS }, keepSending)).finally(() => agent.destroy());
  return { seconds: (performance.now() - start) / 1000, latencies };
}
