/** An exact fraction in lowest terms. */
export interface Chance {
  favourable: bigint;
  possible: bigint;
}

export function chanceOf(favourable: bigint, possible: bigint): Chance {
  let [divisor, remainder] = [possible, favourable];
  while (remainder) [divisor, remainder] = [remainder, divisor % remainder];
  return { favourable: favourable / divisor, possible: possible / divisor };
}

/** `47.5%`. Never rounds a possible thing to 0% or an uncertain one to 100%. */
export function percent({ favourable, possible }: Chance): string {
  const hundredths = Number((favourable * 20_000n + possible) / (2n * possible));
  if (hundredths === 0 && favourable > 0n) return '<0.01%';
  if (hundredths === 10_000 && favourable < possible) return '>99.99%';
  return `${String(hundredths / 100)}%`;
}

const PRECISION = 2n ** 53n;

/** From 0 to 1. Either part alone may be too large for a number. */
export const asNumber = ({ favourable, possible }: Chance): number =>
  Number((favourable * PRECISION) / possible) / Number(PRECISION);
