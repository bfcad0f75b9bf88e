import * as z from 'zod/mini';
import { excerpt } from '../../inquiry/problems.ts';
import { HIT_TYPES } from '../../search/stored.ts';
import { continuation, fit, refuse } from '../../webmcp/results.ts';
import { described, nextOffset, offset, text } from '../schemas.ts';
import { siteTool } from '../tool.ts';

export default siteTool({
  name: 'search_site',
  title: 'Search the site',
  description: 'Finds pages of this site, each with the whole passage that answers the query.',
  annotations: { readOnlyHint: true },
  input: ({ questionnaire }) =>
    z.strictObject({
      query: z.optional(
        described(z.string().check(z.trim(), z.maxLength(300)), `Words in language ${questionnaire.language}`),
      ),
      type: z.optional(described(z.enum(HIT_TYPES), 'Without query, lists all')),
      limit: z.optional(described(z.int().check(z.minimum(1)), 'Default: 5')),
      offset,
    }),
  output: z.object({
    results: z.array(z.object({ title: text, url: text, passage: text })),
    matched: z.int(),
    nextOffset,
  }),

  async run({ query = '', type, limit = query ? 5 : Infinity, offset: start = 0 }, { loadSearch, site }) {
    if (!query && !type) return refuse([{ field: 'query', message: 'Give a query, or a type to list.' }]);
    const hits = (await loadSearch())(query, type, { whole: true });
    const wanted = hits.slice(start, start + limit);
    return fit(wanted.length, (count) => ({
      results: wanted
        .slice(0, count)
        .map((hit) => ({ ...hit, summary: excerpt(hit.summary, 200), note: site.notes[hit.url] })),
      matched: hits.length,
      nextOffset: start + count < hits.length ? start + count : undefined,
      ...(count < wanted.length && continuation(start + count, hits.length)),
    }));
  },
});
