/** Results are small, as an agent's context is. */

export const RESULT_LIMIT = 1500;

export const fits = (result: object): boolean => JSON.stringify(result).length <= RESULT_LIMIT;

/** The result for the greatest amount, up to `most`, that stays within the limit. */
export function fit<Result extends object>(most: number, resultFor: (amount: number) => Result): Result {
  // The whole needs no note on what was cut, so it may fit where one less does not.
  if (fits(resultFor(most))) return resultFor(most);
  let low = 0;
  let high = most - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(resultFor(middle))) low = middle;
    else high = middle - 1;
  }
  return resultFor(low);
}

/** The fields that say where a list goes on, if it does. */
export function continuation(end: number, total: number): object {
  return end < total ? { nextOffset: end, truncated: true, hint: `Call again with offset ${end} for the rest.` } : {};
}
