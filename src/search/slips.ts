/**
 * Tells a typo from another real word, which the site happens to lack: "past" is not "last", nor "cart" "card".
 * A dictionary would weigh more than the whole index, so this asks whether a hand could have made the difference.
 */

/** With both places of Y and Z. */
const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const KEYS = [KEY_ROWS, KEY_ROWS.map((row) => row.replace(/[yz]/, (key) => (key === 'y' ? 'z' : 'y')))];

/** From this length on, few real words are one letter apart. */
const LONG = 7;

function areNeighbours(one = '', other = ''): boolean {
  return KEYS.some((rows) => {
    const [a, b] = [one, other].map((key) => {
      const row = rows.findIndex((keys) => keys.includes(key));
      return { row, across: (rows[row]?.indexOf(key) ?? 0) + row / 2 };
    });
    // Of other alphabets, the keys are not known.
    if (a!.row < 0 || b!.row < 0) return true;
    return Math.abs(a!.row - b!.row) <= 1 && Math.abs(a!.across - b!.across) <= 1;
  });
}

/** `typed` and `meant` are known to be near each other. */
export function isSlip(typed: string, meant: string): boolean {
  if (typed.length >= LONG) return true;
  const at = [...typed].findIndex((letter, index) => letter !== meant[index]);
  // People get the first letter right.
  if (at === 0) return false;
  if (typed.length < meant.length) return true;
  const besideIt = typed.length === meant.length ? [meant[at]] : [typed[at - 1], typed[at + 1]];
  return besideIt.some((letter) => letter !== undefined && areNeighbours(typed[at], letter));
}
