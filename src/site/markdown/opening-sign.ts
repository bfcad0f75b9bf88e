/** What starts a quotation, a main heading, a bullet and a numbered item, as far as the sign itself. */
const BLOCK_STARTS = [/^(?=>)/gm, /^(?=#\s)/gm, /^(?=[-+*]\s)/gm, /(?<=^\d+)(?=[.)]\s)/gm];

/** `> 20 years` and `1. März` mean what they say. Only a sign that starts further lines too is Markdown's. */
export function withOpeningSignKept(text: string): string {
  const firstLine = text.split('\n')[0]!;
  const lone = BLOCK_STARTS.find((start) => firstLine.match(start) && text.match(start)?.length === 1);
  return lone ? text.replace(lone, '\\') : text;
}
