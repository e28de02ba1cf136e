import type { Bounds } from '../bounds.js';

/** How many of the equally likely ways give each result. */
export type Ways<Result = number> = Map<Result, bigint>;

export interface Distribution {
  ways: Ways;
  /** More than the sum of `ways` when long runs of explosions were left out. */
  possible: bigint;
}

/** A distribution that has been priced but not yet worked out. */
export interface Plan {
  bounds: Bounds;
  /** Where the results that were left out lie. */
  tail?: Bounds;
  /** At most this many different results. */
  size: number;
  /** The length of `possible`, which sets the price of arithmetic. */
  bits: number;
  cost: number;
  compute: () => Distribution;
}

/** Costs are roughly nanoseconds. The work blocks the event loop, hence a tenth of a second. */
export const COST_LIMIT = 100_000_000;

export const arrayStepCost = (bits: number): number => 75 + bits / 14;
export const mapStepCost = (bits: number): number => 150 + bits / 8 + (bits / 64) ** 2;

export function addWays<Result>(ways: Ways<Result>, result: Result, more: bigint): void {
  if (more) ways.set(result, (ways.get(result) ?? 0n) + more);
}

export const sumOf = (counts: Iterable<bigint>): bigint => [...counts].reduce((sum, ways) => sum + ways, 0n);
