import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Seeded choices. Each party has its own stream, so that timing does not reorder another's. */
export class Chance {
  readonly #generator;

  constructor(seed: number) {
    this.#generator = xoroshiro128plus(seed);
    // The first values of neighbouring seeds are alike.
    this.#generator.jump();
  }

  between(lowest: number, highest: number): number {
    return uniformInt(this.#generator, lowest, highest);
  }

  percent(odds: number): boolean {
    return this.between(1, 100) <= odds;
  }

  pick<T>(among: readonly T[]): T | undefined {
    return among.length ? among[this.between(0, among.length - 1)] : undefined;
  }

  fork(): Chance {
    return new Chance(this.between(0, 2 ** 31 - 1));
  }
}
