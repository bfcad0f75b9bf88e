/** The assistant without a browser: it reads llms.txt and writes a link, which the visitor opens. */
import { escapeMarkdown } from '../../../src/site/format.ts';
import { rangeIn, type Agent, type Attempt } from './agent.ts';
import { linkFor } from './known-answers.ts';

async function readGuide({ transcript, startUrl }: Attempt): Promise<string> {
  const url = new URL('llms.txt', startUrl);
  transcript.roundTrips += 1;
  transcript.write('fetch', { url });
  const guide = await (await fetch(url)).text();
  transcript.receive(guide);
  return guide;
}

export const linkWriter: Agent = {
  title: 'Prepared link, from llms.txt',
  webmcp: false,

  async findPrice(attempt, { name }) {
    const lines = (await readGuide(attempt)).split('\n');
    const line = lines.find((one) => one.startsWith(`- [${escapeMarkdown(name)}]`)) ?? '';
    return rangeIn(line.slice(line.lastIndexOf('(')));
  },

  async prepare(attempt, inquiry) {
    const { page, transcript, edition, startUrl } = attempt;
    await readGuide(attempt);
    const url = linkFor(new URL(transcript.recall(edition.contact.path), startUrl).href, inquiry, transcript);
    // The link is the answer to the visitor, so it takes no further round trip.
    transcript.write('answer', { url });
    await page.goto(url);
  },
};
