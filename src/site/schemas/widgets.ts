/** What the editor cannot tell from a schema's shape. It stands apart from `.meta()`, which goes into the JSON Schemas. */
import { z } from 'zod';

export type WidgetName =
  | 'amount'
  | 'code'
  | 'colour'
  | 'date'
  | 'flag'
  | 'focus'
  | 'link'
  | 'longText'
  | 'moment'
  | 'picture'
  | 'range'
  | 'shortText'
  | 'translated';

export const hints = z.registry<{ widget?: WidgetName; isForAdmins?: boolean }>();

export function shownAs<Schema extends z.ZodType>(widget: WidgetName, schema: Schema): Schema {
  const copy = schema.clone();
  hints.add(copy, { widget });
  return copy;
}

/** For a field that adds a script, another site or a recipient, or decides what becomes of inquiries. */
export function forAdmins<Schema extends z.ZodType>(schema: Schema): Schema {
  const copy = schema.clone();
  hints.add(copy, { isForAdmins: true });
  return copy;
}
