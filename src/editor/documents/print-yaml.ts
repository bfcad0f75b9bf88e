/** Writes what is new in a YAML file, in the style of the sample's. */
import { Document, isScalar, Scalar, visit } from 'yaml';
import type { Value } from './values.ts';

export interface Style {
  /** Within brackets or braces. */
  isInline?: boolean;
  /** The quotes that the value had before. */
  quotes?: Scalar.Type;
}

const FITS_A_LINE = 60;

export function printYaml(value: Value, { isInline = false, quotes }: Style = {}): string {
  const document = new Document(value, { schema: 'failsafe', aliasDuplicateObjects: false });
  visit(document, {
    Scalar(key, scalar) {
      const text = String(scalar.value);
      // Bare, these would be read as a blank. A line break has no place between braces.
      if (/^(null|~|)$/.test(text) || (isInline && text.includes('\n'))) scalar.type = Scalar.QUOTE_DOUBLE;
      else if (key !== 'key' && quotes?.startsWith('QUOTE'))
        scalar.type = text.includes('\n') ? Scalar.QUOTE_DOUBLE : quotes;
    },
    Collection(key, collection, parents) {
      const json = JSON.stringify(collection);
      const isFlat = collection.items.every((item) => isScalar(Object(item).value) || isScalar(item));
      const isSmall = key === 'value' && isFlat && json.length < FITS_A_LINE && !json.includes('\\n');
      collection.flow = isInline || (isSmall && parents.length > 1);
    },
  });
  const options = { lineWidth: 0, doubleQuotedMinMultiLineLength: Infinity };
  return document.toString(options).replace(/\n$/, '');
}
