/** JSON in which each short value stands on one line. */
export function layOut(value: unknown, indent = ''): string {
  const flat = JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\n\s*|\n\s*(?=\])/g, '')
    .replace(/\n\s*/g, ' ');
  if (flat.length < 70 || typeof value !== 'object' || value === null) return flat;
  const isList = Array.isArray(value);
  const lines = Object.entries(value)
    .filter(([, entry]) => entry !== undefined)
    .map(([key, entry]) => `${indent}  ${isList ? '' : `"${key}": `}${layOut(entry, `${indent}  `)}`);
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}
