/** The agents with WebMCP. The definitions offer two ways to an inquiry, and a model may take either. */
import type { Range } from '../../../src/site/types.ts';
import type { Agent, Attempt } from './agent.ts';
import { answersFor, linkFor } from './known-answers.ts';
import type { Choice } from './tasks.ts';
import { ToolClient, type Call } from './tool-client.ts';

const describeService = ({ transcript }: Attempt, { id }: Choice): Call => [
  'get_services',
  { service: transcript.recall(id) },
];

async function findPrice(attempt: Attempt, service: Choice): Promise<Range | undefined> {
  const client = await ToolClient.open(attempt);
  const { services } = await client.call<{ services: { price?: [number, number] }[] }>(
    describeService(attempt, service),
  );
  const price = services[0]?.price;
  return price && { from: price[0], to: price[1] };
}

export const withOpenPage: Agent = {
  title: 'WebMCP, link in `open_page`',
  webmcp: true,
  findPrice,

  async prepare(attempt, inquiry) {
    const { transcript, edition } = attempt;
    const client = await ToolClient.open(attempt);
    if (inquiry.scope.length > 0) await client.call(describeService(attempt, inquiry.service));
    await client.call(['open_page', { url: linkFor(transcript.recall(edition.contact.path), inquiry, transcript) }]);
  },
};

export const withFormTools: Agent = {
  title: "WebMCP, the form's tools",
  webmcp: true,
  findPrice,

  async prepare(attempt, inquiry) {
    const { transcript, edition } = attempt;
    const client = await ToolClient.open(attempt);
    const first: Call[] = inquiry.scope.length > 0 ? [describeService(attempt, inquiry.service)] : [];
    if (!client.has('prepare_project_inquiry'))
      first.push(['open_page', { url: transcript.recall(edition.contact.path) }]);
    if (first.length > 0) await client.call(...first);

    const { scope, ...answers } = answersFor(inquiry, transcript);
    const scoping: Call[] = scope.length > 0 ? [['update_project_scope', { add: scope }]] : [];
    await client.call(['prepare_project_inquiry', answers], ...scoping);
  },
};
