import * as z from 'zod/mini';
import { excerpt } from '../../inquiry/problems.ts';
import { HIT_TYPES } from '../../search/hit.ts';
import { fit } from '../fit.ts';
import { siteTool } from '../tool.ts';

export default siteTool({
  name: 'search_site',
  title: 'Search the site',
  description: "Searches this site in the page's language, best match first. Tolerates typos.",
  annotations: { readOnlyHint: true },
  input: () =>
    z.strictObject({
      query: z.string().check(z.trim(), z.minLength(1), z.maxLength(300)),
      type: z.optional(z.enum(HIT_TYPES)),
      limit: z.optional(z.int().check(z.minimum(1))),
    }),

  async run({ query, type, limit = 5 }, { loadSearch }) {
    const hits = (await loadSearch())(query, type);
    const wanted = Math.min(limit, hits.length);
    return fit(wanted, (count) => ({
      results: hits.slice(0, count).map((hit) => ({ ...hit, summary: excerpt(hit.summary, 300) })),
      matched: hits.length,
      ...(count < wanted && { truncated: true, hint: 'Narrow the query, or give a type, to see the others.' }),
    }));
  },
});
