import { decodeHTMLAttribute } from 'entities';
import { z } from 'zod';
import { focus, picture } from '../../site/schemas/parts.ts';
import { line, webAddress, wholeNumber } from '../../site/schemas/values.ts';
import { forAdmins } from '../../site/schemas/widgets.ts';
import type { Embed, Section } from '../../site/sections.ts';
import { defineSection } from '../kind.ts';
import { widgetCode } from './code.ts';

/** Owners paste the whole `<iframe>` as often as its address. */
function addressIn(value: unknown): unknown {
  const src = /<iframe[^>]*\ssrc=["'](.*?)["']/is.exec(String(value))?.[1];
  return src ? decodeHTMLAttribute(src).replace(/^\/\//, 'https://') : value;
}

const fields = {
  link: z
    .preprocess(addressIn, forAdmins(webAddress))
    .describe("The widget's own page. It is shown in a frame, unless there is a script."),
  script: forAdmins(widgetCode).optional().describe("The provider's code, or the address of its script."),
  label: line.optional().describe('The text of the button.'),
  provider: line.optional().describe("The company, for the notice. Default: the link's host."),
  height: z
    .preprocess((value) => String(value).replace(/ ?px$/, ''), wholeNumber('is not a height. Write one like 700'))
    .optional()
    .describe('In pixels. Default: 700.'),
  origins: forAdmins(z.array(webAddress)).optional().describe('Further sites that the widget loads from.'),
  picture: picture.optional().describe('Shown until the widget is asked for.'),
  focus,
};

const hostOf = (address: string): string => new URL(address).host.replace(/^www\./, '');

export function embedOf({ link, script, provider, origins = [] }: Section<typeof fields>): Embed {
  const addresses = [link, ...(script?.addresses ?? []), ...origins];
  // Providers move on to a subdomain of theirs without saying so.
  const withSubdomains = (address: string): string[] =>
    ['', '*.'].map((prefix) => `${new URL(address).protocol}//${prefix}${hostOf(address)}`);
  const hosts = [...new Set(addresses.map(hostOf))];
  const mainHosts = hosts.filter((host) => !hosts.some((other) => host.endsWith(`.${other}`)));
  return {
    src: link,
    provider: provider ?? mainHosts.join(', '),
    sources: addresses.flatMap(withSubdomains),
    runsInPage: script !== undefined,
  };
}

export default defineSection({
  fields,
  example: `- type: embed
  title: Book a call
  link: https://calendar.example/firma # shown in a frame
  label: Show free times
  height: 640
  # script: or the provider's code, in quotes`,
  embed: embedOf,
  markdown: ({ label, link }, write) => write.link(label ?? write.locale.text.embed.show, link),
});
