import * as z from 'zod/mini';
import { fieldNamed } from '../../inquiry/fields.ts';
import { readLink } from '../../inquiry/link.ts';
import type { Problem } from '../../inquiry/problems.ts';
import { BY_AGENT } from '../../inquiry/source.ts';
import { failed, refuse } from '../errors.ts';
import { leftAloneBy, stateHint, whileSending } from '../form-results.ts';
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
  input: ({ inquiryUrl, offer }) =>
    described(
      z.strictObject({
        url: described(z.string(), `A path. ${inquiryUrl} is the inquiry form, with tools to scope and estimate.`),
      }),
      `Ids for the form. ${(['timeframe', 'budget'] as const)
        .flatMap((name) => fieldNamed(name, offer) ?? [])
        .map(({ name, options = [] }) => `${name}: ${options.map(({ id }) => id).join(', ')}.`)
        .join(' ')}` + (offer.omitted.length > 0 ? ` This form has no ${offer.omitted.join(', ')}.` : ''),
    ),

  run({ url }, { site, pageUrl, form, navigate }) {
    const target = URL.parse(url, pageUrl);
    const path = target?.pathname.replace(/\/?(index\.(md|html))?$/, '/') ?? '';
    if (!target || ![site.origin, new URL(pageUrl).origin].includes(target.origin) || !site.paths.includes(path)) {
      const message = `This is no page of this site. Find one with search_site; the form is at ${site.inquiryUrl}.`;
      return refuse([{ field: 'url', message }]);
    }
    const link = site.inquiryPaths.includes(path) ? readLink(target, site.offer) : undefined;
    const named = (problems: Problem[] = []): string[] | undefined =>
      problems.length > 0 ? [...new Set(problems.map(({ field }) => field))].slice(0, 12) : undefined;

    // Leaving would hide the confirmation from the visitor.
    if (form?.state().phase === 'sending') return whileSending();
    if (form && path === new URL(pageUrl).pathname) {
      const filled = link ? form.followLink({ ...link, by: 'agent' }) : { leftAlone: [], problems: [] };
      const state = form.state();
      const skipped = named([...(link?.problems ?? []), ...filled.problems]);
      return { status: 'opening', url: path, skipped, ...leftAloneBy(filled, state), hint: stateHint(state) };
    }
    const typingIn = form?.state().typingIn;
    if (typingIn) return failed(`The visitor is typing in ${typingIn}, so the page was left alone. Let them finish.`);

    // A query would carry the answers to the server, so they move to the fragment.
    navigate(path + (link ? `#${link.parameters}&${BY_AGENT}` : target.hash));
    const hint = link
      ? 'The form is being filled; this sends nothing. Ask the visitor to check it, tick the privacy box and send. The tool list will change.'
      : 'The tool list will change. List the tools again once the page has loaded.';
    return { status: 'opening', url: path, skipped: named(link?.problems), hint };
  },
});
