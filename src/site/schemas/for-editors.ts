/** JSON Schemas for the YAML files, from which editors offer fields, explain them and mark unknown ones. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { configSchema } from './config.ts';
import { dictionarySchema } from './dictionary.ts';
import { formSchema } from './form.ts';
import { questionsSchema } from './questions.ts';
import { caseFacts, pageFacts, postFacts, serviceFacts } from './entries.ts';

const SCHEMAS = {
  'site.json': configSchema,
  'inquiry.json': questionsSchema,
  'form.json': formSchema,
  'ui.json': dictionarySchema,
  'service.json': serviceFacts,
  'case.json': caseFacts,
  'post.json': postFacts,
  'page.json': pageFacts,
};

/** The build reads every value as text. An editor does not: to it `01067` is a number, and a blank field is null. */
const AS_EDITORS_READ: Record<string, string[]> = {
  string: ['string', 'number', 'null'],
  number: ['number', 'string', 'null'],
  boolean: ['boolean', 'string', 'null'],
  array: ['array', 'null'],
  object: ['object', 'null'],
};

function toEditorSchema(schema: z.ZodType): string {
  const json = z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    override({ zodSchema, jsonSchema }) {
      // The build tidies a value before it checks the spelling, so it takes more than a pattern would.
      delete jsonSchema.pattern;
      delete jsonSchema.format;
      delete jsonSchema.propertyNames;
      // An owner's strings only override.
      if (schema === dictionarySchema) delete jsonSchema.required;
      const isFlag =
        zodSchema instanceof z.ZodDefault && typeof zodSchema.def.defaultValue === 'boolean' && !jsonSchema.anyOf;
      const type = isFlag ? 'boolean' : jsonSchema.type;
      if (typeof type === 'string' && !('const' in jsonSchema))
        Object.assign(jsonSchema, { type: AS_EDITORS_READ[type] });
    },
  });
  return `${JSON.stringify(json, null, 2)}\n`;
}

/** By file name. */
export const editorSchemas = (): [name: string, json: string][] =>
  Object.entries(SCHEMAS).map(([name, schema]) => [name, toEditorSchema(schema)]);

/** Leaves a current file alone, since the development server restarts on every change in the folder. */
export function refreshEditorSchemas(contentFolder: string): void {
  const folder = join(contentFolder, '.schemas');
  for (const [name, json] of editorSchemas()) {
    const file = join(folder, name);
    if (existsSync(file) && readFileSync(file, 'utf8') === json) continue;
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, json);
  }
}
