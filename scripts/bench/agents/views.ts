/** How much of an accessibility snapshot a client shows its model. */

export interface View {
  controlsOnly: boolean;
  changesOnly: boolean;
}

export const WHOLE_PAGE: View = { controlsOnly: false, changesOnly: false };
export const CHANGED_LINES: View = { controlsOnly: false, changesOnly: true };
export const CONTROLS: View = { controlsOnly: true, changesOnly: false };
export const CHANGED_CONTROLS: View = { controlsOnly: true, changesOnly: true };

/** A `generic` with a name is the summary of a disclosure. */
const CONTROL_OR_HEADING =
  /^(heading|link|button|radio|checkbox|switch|textbox|searchbox|spinbutton|slider|combobox|option|tab|generic) "/;

/** One flat line each, with its state and value but without a link's address. */
const controlsAmong = (lines: string[]): string[] =>
  lines
    .map((line) => line.replace(/^\s*- '?| \[cursor=pointer\]/g, '').replace(/\]'?:?$/, ']'))
    .filter((line) => CONTROL_OR_HEADING.test(line));

/** A line has not changed if it only moved to another depth, or gained or lost the focus. */
const essenceOf = (line: string): string => line.trim().replace(' [active]', '');

/** What the model gets of `snapshot`, when `previous` was the last one of the same page. Removed lines cost nothing. */
export function shownOf(snapshot: string, previous: string, { controlsOnly, changesOnly }: View): string {
  const linesOf = (text: string): string[] => (controlsOnly ? controlsAmong(text.split('\n')) : text.split('\n'));
  const known = new Set(linesOf(previous).map(essenceOf));
  const lines = linesOf(snapshot);
  const changed = lines.filter((line) => !known.has(essenceOf(line)));
  return (changesOnly || changed.length === 0 ? changed : lines).join('\n');
}
