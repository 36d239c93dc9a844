// Counting the items of a list.

export function tally<Item>(items: readonly Item[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The first of those that tie. */
export const commonest = <Item>(items: readonly Item[]): Item | undefined =>
  [...tally(items)].sort((a, b) => b[1] - a[1])[0]?.[0];
