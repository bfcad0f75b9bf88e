/** Runs at build time, so a page can list its tools without loading zod or any tool's code. */
import * as z from 'zod/mini';
import type { Offer } from '../site/types.ts';
import type { SiteFacts, ToolListing } from './tool.ts';
import { TOOLS } from './tools.ts';

/** An agent pays for each token of a schema on every page, so what tells it nothing is left out. */
function toInputSchema(rule: z.ZodMiniType): ToolListing['inputSchema'] {
  const schema = z.toJSONSchema(rule, {
    io: 'input',
    override: ({ jsonSchema, path }) => {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minLength === 1) delete jsonSchema.minLength;
      if (path.length > 0) delete jsonSchema.additionalProperties;
    },
  });
  return { ...schema, $schema: undefined };
}

export function listTools(site: SiteFacts, offer: Offer): ToolListing[] {
  return TOOLS.map((tool) => {
    const { name, title, description, annotations, pages } = tool;
    const listing = { name, title, description, annotations, pages };
    if (tool.pages === 'all') return { ...listing, inputSchema: toInputSchema(tool.input(site)) };
    return {
      ...listing,
      needsCompleteInquiry: tool.needsCompleteInquiry,
      inputSchema: toInputSchema(tool.input(offer)),
    };
  });
}
