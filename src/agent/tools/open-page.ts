import * as z from 'zod/mini';
import { readLink } from '../../inquiry/link.ts';
import { refuse } from '../errors.ts';
import { described } from '../parameters.ts';
import { siteTool } from '../tool.ts';

export default siteTool({
  name: 'open_page',
  title: 'Open a page',
  description:
    'Opens a page of this site; the tool list changes with the page. To fill the inquiry form in the same call, add # ' +
    'and URL-encoded pairs to its path: primaryService (a service id), name, email (these three are required; never ' +
    'invent them), message, company, phone, currentWebsite, timeframe, budget, and repeatable additionalServices and ' +
    'scope=must:item (or nice, later; a feature id from get_services, or free text). Only the visitor can send.',
  annotations: { readOnlyHint: false },
  // An owner's ids may not fit into a parameter's description, so the schema's own holds them.
  input: ({ inquiryUrl, choices }) =>
    described(
      z.strictObject({
        url: described(z.string(), `A path. ${inquiryUrl} is the inquiry form, with tools to scope and estimate.`),
      }),
      `Ids for the form. timeframe: ${choices.timeframes.join(', ')}. budget: ${choices.budgets.join(', ')}.` +
        (choices.omitted.length > 0 ? ` This form has no ${choices.omitted.join(', ')}.` : ''),
    ),

  run({ url }, { site, pageUrl, navigate }) {
    const target = URL.parse(url, pageUrl);
    const path = target?.pathname.replace(/\/?(index\.(md|html))?$/, '/') ?? '';
    if (!target || ![site.origin, new URL(pageUrl).origin].includes(target.origin) || !site.paths.includes(path)) {
      const message = `This is no page of this site. Find one with search_site; the form is at ${site.inquiryUrl}.`;
      return refuse([{ field: 'url', message }]);
    }

    const link = site.inquiryPaths.includes(path) ? readLink(target, site.choices) : undefined;
    // A query would carry the answers to the server, so they move to the fragment.
    navigate(path + (link ? `#${link.parameters}` : target.hash));

    const hint = link
      ? 'The form is being filled; nothing is sent. Ask the visitor to check it, tick the privacy box and send. The tool list will change.'
      : 'The tool list will change. List the tools again once the page has loaded.';
    const skipped = [...new Set(link?.problems.map(({ field }) => field))].slice(0, 12);
    return { status: 'opening', url: path, ...(skipped.length > 0 && { skipped }), hint };
  },
});
