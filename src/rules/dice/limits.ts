export const DICE_LIMITS = {
  /** In one roll, explosions and rerolls included. */
  dice: 1000,
  sides: 1_000_000,
  /** Characters, label included. */
  length: 200,
  nesting: 10,
  /** Holds at every step, and is far enough below 2^53 that rounding a quotient down is exact. */
  magnitude: 1_000_000_000_000,
} as const;
