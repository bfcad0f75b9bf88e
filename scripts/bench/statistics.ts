export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** By nearest rank, so the result is always a value that was measured. */
export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;

export const median = (values: number[]): number => percentile(values, 0.5);

/** One after the other, as measurements disturb each other. */
export async function repeat<Result>(times: number, work: () => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < times) results.push(await work());
  return results;
}
