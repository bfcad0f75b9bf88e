/** The assistant without a browser: it reads llms.txt and writes a link, which the visitor opens. */
import { preparedLink } from '../../../src/inquiry/parameters.ts';
import { escapeMarkdown } from '../../../src/site/format.ts';
import { answersFor, type Agent, type Attempt } from './agent.ts';
import { namesWithin, rangeIn, startingPricesIn } from './prices.ts';

async function download({ transcript, startUrl }: Attempt, path: string): Promise<string> {
  transcript.roundTrips += 1;
  transcript.write('fetch', { url: path });
  const text = await (await fetch(new URL(path, startUrl))).text();
  transcript.receive(text);
  return text;
}

const readGuide = (attempt: Attempt): Promise<string> => download(attempt, `${attempt.locale.root}llms.txt`);

export const linkWriter: Agent = {
  title: 'llms.txt and a link',
  webmcp: false,

  async findPrice(attempt, { name }) {
    const lines = (await readGuide(attempt)).split('\n');
    const line = lines.find((one) => one.startsWith(`- [${escapeMarkdown(name)}]`)) ?? '';
    return rangeIn(line.slice(line.lastIndexOf('(')));
  },

  async findAffordable(attempt, budget) {
    const { services, questionnaire } = attempt.locale;
    const names = services.map(({ name }) => name);
    return namesWithin(budget, startingPricesIn(await readGuide(attempt), names, questionnaire));
  },

  async lookUp(attempt, { source }) {
    await readGuide(attempt);
    return download(attempt, attempt.transcript.recall(`${source.path}index.md`));
  },

  async prepare(attempt, inquiry) {
    const { page, transcript, locale, startUrl } = attempt;
    await readGuide(attempt);
    const contactUrl = new URL(transcript.recall(locale.contact.path), startUrl).href;
    const url = preparedLink(contactUrl, answersFor(inquiry, transcript));
    // The link is the answer to the visitor, so it takes no further round trip.
    transcript.write('answer', { url });
    await page.goto(url);
  },
};
