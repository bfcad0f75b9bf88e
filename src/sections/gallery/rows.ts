/** Shares pictures out among rows, so that each row is about as high as the others and the last is full too. */

/** How many times as wide as high a row should be. Two landscape photos make three. */
const ROW_SHAPE = 2.9;

/** `shapeOf` gives width over height. */
export function inRows<Item>(items: Item[], shapeOf: (item: Item) => number): Item[][] {
  const strain = (row: Item[]): number => Math.log(row.reduce((sum, item) => sum + shapeOf(item), 0) / ROW_SHAPE) ** 2;
  /** At each index, the best rows for that many items. */
  const best = [{ rows: [] as Item[][], strain: 0 }];
  for (let end = 1; end <= items.length; end++) {
    // The last row may start at any of the few items before.
    const options = [...best.entries()].slice(-6).map(([start, before]) => {
      const row = items.slice(start, end);
      return { rows: [...before.rows, row], strain: before.strain + strain(row) };
    });
    best.push(options.reduce((a, b) => (b.strain < a.strain ? b : a)));
  }
  return best.at(-1)!.rows;
}
