/** Makes the editor's forms from the schemas, so that a new field or kind of section needs no code here. */
import { z } from 'zod';
import { configSchema } from '../../site/schemas/config.ts';
import { COLLECTIONS } from '../../site/schemas/entries.ts';
import { formSchema } from '../../site/schemas/form.ts';
import { questionsSchema } from '../../site/schemas/questions.ts';
import { hints } from '../../site/schemas/widgets.ts';
import { sectionSchemaOf, type Kinds } from '../../site/sections.ts';
import { isCollection, kindOfFile } from '../files.ts';
import type { Field, Widget, Words } from '../widget.ts';

type Schema = z.core.$ZodType;

/** The schema, and each that it wraps: `line.optional()` wraps `line`. Of a conversion, the side that is written. */
function layersOf(schema: Schema): Schema[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ('innerType' in def) return [schema, ...layersOf(def.innerType)];
  if (def.type !== 'pipe') return [schema];
  return [schema, ...layersOf(def.in._zod.def.type === 'transform' ? def.out : def.in)];
}

function fieldOf([name, schema]: [string, Schema]): Field {
  const layers = layersOf(schema);
  const meta = Object.assign({}, ...layers.toReversed().map((layer) => z.globalRegistry.get(layer)));
  const { success, data } = z.safeParse(schema, undefined);
  return {
    name,
    widget: widgetOf(schema),
    isRequired: !success,
    isForAdmins: layers.some((layer) => hints.get(layer)?.isForAdmins),
    usual: data === undefined || typeof data === 'object' ? undefined : String(data),
    label: meta.label as Words,
    help: (meta.help ?? meta.description) as Words,
  };
}

function typesOf(options: readonly Schema[]): Record<string, Field[]> {
  const types = options.flatMap((option) => {
    const { type, ...shape } = (option as z.ZodObject).shape;
    return [...(type as z.ZodLiteral).values].map((name) => [name, Object.entries(shape).map(fieldOf)]);
  });
  return Object.fromEntries(types);
}

export function widgetOf(schema: Schema): Widget {
  const layers = layersOf(schema);
  const hinted = layers.map((layer) => hints.get(layer)?.widget).find(Boolean);
  if (hinted) return { is: hinted };
  const { def } = (layers.at(-1) as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case 'enum':
      return { is: 'choice', options: Object.values(def.entries).map(String) };
    case 'array':
      return { is: 'list', of: widgetOf(def.element) };
    case 'record':
      return { is: 'named', of: widgetOf(def.valueType), hasFreeNames: !def.keyType._zod.def.checks?.length };
    case 'object':
      return { is: 'group', fields: Object.entries(def.shape).map(fieldOf) };
    case 'union':
      if ('discriminator' in def) return { is: 'typed', types: typesOf(def.options) };
      return { is: 'either', options: def.options.map(widgetOf) };
    default:
      return { is: 'text' };
  }
}

/** Gives the form of each file that has one. */
export function formsFor(kinds: Kinds): (file: string) => Widget | undefined {
  const sections = z.array(sectionSchemaOf(kinds, { allowsShared: true })).optional();
  function schemaOf(file: string): Schema | undefined {
    const kind = kindOfFile(file);
    if (isCollection(kind)) {
      const { facts, factsFile, frontMatter } = COLLECTIONS[kind];
      const [, , name = '', more] = file.split('/');
      if (more !== undefined) return undefined;
      return name === factsFile
        ? facts
        : name.endsWith('.md')
          ? (frontMatter as z.ZodObject).extend({ sections })
          : undefined;
    }
    if (/^\w+\/[^/]+\.ya?ml$/.test(file) && kind !== 'settings')
      return kind === 'forms' ? formSchema : sectionSchemaOf(kinds);
    return file === 'site.yaml' ? configSchema : file === 'inquiry.yaml' ? questionsSchema : undefined;
  }

  const known = new Map<string, Widget | undefined>();
  return (file) => {
    // All texts of a collection share one form, as do its facts.
    const key = file.replace(/\/[^/]+\//, '/').replace(/^(forms|sections)\/[^/]+(?=\.ya?ml$)/, '$1');
    if (!known.has(key)) {
      const schema = schemaOf(file);
      known.set(key, schema && widgetOf(schema));
    }
    return known.get(key);
  };
}
