import * as z from 'zod/mini';
import { readLink } from '../../inquiry/link.ts';
import { refuse } from '../errors.ts';
import { described } from '../parameters.ts';
import { siteTool } from '../tool.ts';

export default siteTool({
  name: 'open_page',
  title: 'Open a page',
  description: 'Opens a page of this site, or a prepared link. The tool list changes with the page.',
  annotations: { readOnlyHint: false },
  input: ({ inquiryUrl }) =>
    z.strictObject({
      url: described(z.string(), `A path. ${inquiryUrl} has the tools to scope, estimate and prepare an inquiry.`),
    }),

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

    const hint = 'The tool list will change. List the tools again once the page has loaded.';
    const skipped = [...new Set(link?.problems.map(({ field }) => field))].slice(0, 12);
    return { status: 'opening', url: path, ...(skipped.length > 0 && { skipped }), hint };
  },
});
