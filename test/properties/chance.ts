import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Thrown by a move that has nothing to choose from. */
export class NoSuchMove extends Error {}

export class Chance {
  private readonly generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // Twice, so that these are not the same numbers as the dice of that seed.
    this.generator.jump();
    this.generator.jump();
  }

  int = (lowest: number, highest: number) => uniformInt(this.generator, lowest, highest);
  percent = (chance: number) => this.int(1, 100) <= chance;
  maybe = <T>(chance: number, make: () => T) => (this.percent(chance) ? make() : undefined);

  pick = <const T>(among: readonly T[]): T => {
    if (!among.length) throw new NoSuchMove();
    return among[this.int(0, among.length - 1)] as T;
  };

  /** Mostly one that passes the test, and now and then any. */
  prefer = <T>(among: readonly T[], test: (each: T) => unknown): T =>
    this.pick(this.percent(90) ? among.filter(test) : among);
}

/** `PROPERTY_SEEDS=100-140` hunts further than the usual run. */
export function seeds(usual: number[]): number[] {
  const [first, last = first] = process.env.PROPERTY_SEEDS?.split('-').map(Number) ?? [];
  if (first === undefined || last === undefined) return usual;
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
