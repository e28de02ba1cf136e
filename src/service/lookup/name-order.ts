import { LRUCache } from 'lru-cache';

const COLLATOR = new Intl.Collator('en', { numeric: true });

/** Sorting hundreds of names costs more than the rest of a keystroke, and a campaign's names seldom change. */
const ORDERS = new LRUCache<string, number[]>({
  maxSize: 1_000_000,
  sizeCalculation: (_order, names) => names.length,
  memoMethod: (names) =>
    [...(JSON.parse(names) as string[]).entries()]
      .sort(([, a], [, b]) => COLLATOR.compare(a, b))
      .map(([at]) => at),
});

/** Goblin 2 comes before Goblin 10. */
export const inNameOrder = <T extends { name: string }>(named: readonly T[]): T[] =>
  ORDERS.memo(JSON.stringify(named.map(({ name }) => name))).map((at) => named[at] as T);
