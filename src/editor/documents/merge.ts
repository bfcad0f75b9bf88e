/** Brings two people's changes to one file together: field by field, item by item, and paragraph by paragraph. */
import { diff3Merge } from 'node-diff3';
import { isFields, isSame, valueAt, type Fields, type Path, type Value } from './values.ts';

export interface Merged {
  /** Where both have changed the same thing, with my change. */
  value: Value;
  clashes: Path[];
}

function mergeFields(base: Fields, mine: Fields, theirs: Fields, path: Path): Merged {
  // The order is that of whoever has changed it.
  const keptOrder = (fields: Fields, other: Fields): string[] => Object.keys(fields).filter((key) => key in other);
  const [first, second] = isSame(keptOrder(base, mine), keptOrder(mine, base)) ? [theirs, mine] : [mine, theirs];
  const merged = [...new Set([...Object.keys(first), ...Object.keys(second)])].map((key) => {
    const [one, two, three] = [base, mine, theirs].map((fields) => valueAt(fields, [key]));
    return { key, ...merge(one, two, three, [...path, key]) };
  });
  return {
    value: Object.fromEntries(merged.flatMap(({ key, value }) => (value === undefined ? [] : [[key, value]]))),
    clashes: merged.flatMap(({ clashes }) => clashes),
  };
}

/** Where both have touched the same stretch, its items are merged one by one if they can be paired. */
function mergeLists(base: Value[], mine: Value[], theirs: Value[], path: Path): Merged {
  const written = (list: Value[]): string[] => list.map((item) => JSON.stringify(item));
  const read = (list: string[]): Value[] => list.map((item) => JSON.parse(item));
  // A gap between the items keeps a change to one apart from a change to the next.
  const GAP = 'null';
  const spaced = (list: Value[]): string[] => written(list).flatMap((item) => [item, GAP]);
  const items = (list: string[]): Value[] => read(list.filter((item) => item !== GAP));

  let hasClash = false;
  const value = diff3Merge(spaced(mine), spaced(base), spaced(theirs)).flatMap(({ ok = [], conflict }) => {
    if (!conflict) return items(ok);
    const [was, my, their] = [items(conflict.o), items(conflict.a), items(conflict.b)];
    if (was.length === 0) return [...their, ...my];
    const isPaired = my.length === was.length && their.length === was.length;
    const merged = isPaired ? was.map((item, index) => merge(item, my[index], their[index])) : undefined;
    hasClash ||= merged?.some(({ clashes }) => clashes.length > 0) ?? true;
    return merged?.map((one) => one.value) ?? my;
  });
  return { value, clashes: hasClash ? [path] : [] };
}

export function merge(base: Value, mine: Value, theirs: Value, path: Path = []): Merged {
  if (isSame(mine, base)) return { value: theirs, clashes: [] };
  if (isSame(theirs, base) || isSame(theirs, mine)) return { value: mine, clashes: [] };
  if (isFields(mine) && isFields(theirs) && (isFields(base) || base === undefined)) {
    return mergeFields(base ?? {}, mine, theirs, path);
  }
  if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)) return mergeLists(base, mine, theirs, path);
  if (
    typeof base === 'string' &&
    typeof mine === 'string' &&
    typeof theirs === 'string' &&
    `${base}${mine}${theirs}`.includes('\n')
  ) {
    const { value, clashes } = mergeLists(base.split('\n'), mine.split('\n'), theirs.split('\n'), path);
    return { value: (value as string[]).join('\n'), clashes };
  }
  return { value: mine, clashes: [path] };
}
