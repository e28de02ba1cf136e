import { LIMITS } from '../limits.js';

// A quarter of the compass has only so many bearings that lead to a square's centre. Each is a slope,
// aside over ahead, from -1 to 1, and has a number. Equal fractions divide to equal numbers, so this is exact.

/** In squares. One who has grown may look from past the edge. */
export const FARTHEST = LIMITS.mapSide + 2;

/** So fine that no two bearings share a slot. */
const SLOTS = 2 * FARTHEST ** 2;
const slotOf = (slope: number): number => Math.floor(((slope + 1) * SLOTS) / 2);
const placeOf = (ahead: number, aside: number): number => ahead * ahead + ahead + aside;

function numberBearings(): { slopes: Float64Array; bySlot: Uint16Array; bySquare: Uint16Array } {
  const inSlots = new Float64Array(SLOTS + 1).fill(NaN);
  const slots = new Uint16Array((FARTHEST + 1) ** 2);
  for (let ahead = 1; ahead <= FARTHEST; ahead++) {
    for (let aside = -ahead; aside <= ahead; aside++) {
      inSlots[slotOf(aside / ahead)] = aside / ahead;
      slots[placeOf(ahead, aside)] = slotOf(aside / ahead);
    }
  }
  let count = 0;
  const bySlot = Uint16Array.from(inSlots, (slope) => (Number.isNaN(slope) ? count : count++));
  const slopes = inSlots.filter((slope) => !Number.isNaN(slope));
  return { slopes, bySlot, bySquare: slots.map((slot) => bySlot[slot] ?? 0) };
}

const { slopes: SLOPES, bySlot: BY_SLOT, bySquare: BY_SQUARE } = numberBearings();
const LAST = SLOPES.length - 1;

/** Which bearings of a quarter of the compass are still lit, as one bit each. */
export class Shadows {
  readonly #lit = new Int32Array((LAST >> 5) + 1);
  #firstWord = 0;
  #lastWord = 0;

  /** Lights every bearing. */
  clear(): void {
    this.#firstWord = 0;
    this.#lastWord = LAST >> 5;
    this.#lit.fill(-1);
    this.#lit[LAST >> 5] = -1 >>> (31 - (LAST & 31));
  }

  /** Darkens the bearings between two slopes, both included. */
  cast(low: number, high: number): void {
    if (low > 1 || high < -1) return;
    let first = low > -1 ? (BY_SLOT[slotOf(low)] ?? 0) : 0;
    let last = high < 1 ? (BY_SLOT[slotOf(high)] ?? 0) : LAST;
    if ((SLOPES[first] ?? 0) < low) first++;
    if ((SLOPES[last] ?? 0) > high) last--;
    const lit = this.#lit;
    for (let word = first >> 5, bits = -1 << (first & 31); word <= last >> 5; word++, bits = -1) {
      if (word === last >> 5) bits &= ~(-2 << (last & 31));
      lit[word] = (lit[word] ?? 0) & ~bits;
    }
  }

  isLit(ahead: number, aside: number): boolean {
    const bearing = BY_SQUARE[placeOf(ahead, aside)] ?? 0;
    return (((this.#lit[bearing >> 5] ?? 0) >> (bearing & 31)) & 1) === 1;
  }

  /** The lowest slope that is lit. It is above `highest` once none is. */
  lowest(): number {
    while (this.#firstWord < this.#lastWord && !this.#lit[this.#firstWord]) this.#firstWord++;
    const bits = this.#lit[this.#firstWord] ?? 0;
    return bits ? (SLOPES[32 * this.#firstWord + 31 - Math.clz32(bits & -bits)] ?? 0) : 1;
  }

  highest(): number {
    while (this.#firstWord < this.#lastWord && !this.#lit[this.#lastWord]) this.#lastWord--;
    const bits = this.#lit[this.#lastWord] ?? 0;
    return bits ? (SLOPES[32 * this.#lastWord + 31 - Math.clz32(bits)] ?? 0) : -1;
  }
}
