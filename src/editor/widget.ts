/** How the editor shows a field. `desk/widgets.ts` makes these from the schemas. */
import type { WidgetName } from '../site/schemas/widgets.ts';
import { isFields, valueAt, type Value } from './documents/values.ts';

export type Widget =
  | { is: WidgetName | 'text' }
  | { is: 'choice'; options: string[] }
  | { is: 'list'; of: Widget }
  /** Fields whose names the owner chooses, such as a service's features. */
  | { is: 'named'; of: Widget; hasFreeNames: boolean }
  | { is: 'group'; fields: Field[] }
  /** A group whose fields depend on its `type`, as a section's do. */
  | { is: 'typed'; types: Record<string, Field[]> }
  /** It may be written in several shapes, such as a name or a list of names. */
  | { is: 'either'; options: Widget[] };

/** Words in one language, or by language. */
export type Words = string | Record<string, string>;

export interface Field {
  name: string;
  widget: Widget;
  isRequired: boolean;
  isForAdmins?: boolean;
  /** What holds while it is blank. */
  usual?: string;
  /** From an owner's own schema. Ours are in the editor's strings. */
  label?: Words;
  help?: Words;
}

const shapeOf = (value: Value): string => (Array.isArray(value) ? 'list' : isFields(value) ? 'group' : 'text');

export const shapeFor = ({ is }: Widget): string => (is === 'list' || is === 'group' ? is : 'text');

/** The option that has the value's shape. Of several that are text, the last takes most. */
export const optionFor = (options: Widget[], value: Value): Widget =>
  options.findLast((option) => shapeFor(option) === shapeOf(value)) ?? options[0]!;

export const holdsFields = ({ is }: Widget): boolean => is === 'group' || is === 'typed';

export const holdsWords = ({ is }: Widget): boolean => is === 'text' || is === 'shortText' || is === 'longText';

export function fieldsOf(widget: Widget, value: Value): Field[] {
  if (widget.is === 'group') return widget.fields;
  const type = String(valueAt(value, ['type']));
  return widget.is === 'typed' && Object.hasOwn(widget.types, type) ? widget.types[type]! : [];
}

/** Each field within a value, with what it holds. */
export function* fieldsIn(widget: Widget, value: Value): Generator<[Field, Value]> {
  if (widget.is === 'either') yield* fieldsIn(optionFor(widget.options, value), value);
  if ('of' in widget && typeof value === 'object')
    for (const item of Object.values(value)) yield* fieldsIn(widget.of, item);
  for (const field of fieldsOf(widget, value)) {
    yield [field, valueAt(value, [field.name])];
    yield* fieldsIn(field.widget, valueAt(value, [field.name]));
  }
}
