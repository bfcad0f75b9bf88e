import * as z from 'zod/mini';
import { continuation, fit, fits } from '../../webmcp/results.ts';
import { defineTool } from '../../webmcp/tool.ts';

export default defineTool({
  name: 'read_content',
  title: 'Read a file',
  description:
    "Gives a file's fields and its Markdown body, with unpublished changes. Every value is text, also a price.",
  annotations: { readOnlyHint: true, untrustedContentHint: true },
  input: z.strictObject({ file: z.string(), offset: z.optional(z.int().check(z.minimum(0))) }),
  async run({ file, offset = 0 }) {
    const { ask, attempt } = await import('./in-page.ts');
    return attempt('file', async () => {
      const { fields, body } = await ask('read', file.replace(/^\/?(content\/)?/, ''));
      if (offset === 0 && fits({ file, fields, body })) return { file, fields, body };

      // A long file comes in pieces: first its fields, whole if they fit and else as JSON text, and then its body.
      const areWhole = fits({ file, fields, ...continuation(0, 1), room: ' '.repeat(500) });
      const json = areWhole ? '' : JSON.stringify(fields);
      const length = json.length + (body?.length ?? 0);
      return fit(Math.max(0, length - offset), (count) => ({
        file,
        fields: areWhole && offset === 0 ? fields : undefined,
        fieldsJson: json.slice(offset, offset + count) || undefined,
        body: body?.slice(Math.max(0, offset - json.length), Math.max(0, offset + count - json.length)) || undefined,
        ...continuation(offset + count, length),
      }));
    });
  },
});
