/** Keeps results small, to spare the agent's context. Errors are returned as results, not thrown. */

export const RESULT_LIMIT = 6000;

export const fits = (result: object): boolean => JSON.stringify(result).length <= RESULT_LIMIT;

/** The result for the greatest amount, up to `most`, that stays within the limit. */
export function fit<Result extends object>(most: number, resultFor: (amount: number) => Result): Result {
  // Tried before the binary search: the full result has no truncation hint, so it can be shorter than a cut one.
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

/** The pagination fields for a list that has more entries after `end`. */
export function continuation(end: number, total: number): object {
  return end < total ? { nextOffset: end, truncated: true, hint: `Call again with offset ${end} for the rest.` } : {};
}

export interface ToolError {
  field: string;
  /** In English, and says how to fix the call. */
  message: string;
  allowed?: string[];
}

/** The result of a call that has changed nothing. Without `isError`, clients take it for a success. */
export function refuse(errors: ToolError[]): object {
  const refusal = (shown: ToolError[], hint?: string): object => ({
    status: 'invalid',
    isError: true,
    errors: shown,
    ...(hint && { truncated: true, hint }),
  });
  const withFirst = (count: number): object =>
    refusal(errors.slice(0, count), count < errors.length ? 'Mend these and call again to see the rest.' : undefined);
  const [first] = errors;
  if (!first?.allowed || fits(withFirst(1))) return fit(errors.length, withFirst);
  // Even the first error alone is too long, so its list of allowed values is cut.
  const { allowed } = first;
  return fit(allowed.length, (count) =>
    refusal([{ ...first, allowed: allowed.slice(0, count) }], "More is allowed than fits here: see the tool's schema."),
  );
}

export const failed = (message: string): object => refuse([{ field: 'tool', message }]);
