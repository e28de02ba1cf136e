import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Dice that give the queued results first, and seeded ones after. */
export class ScriptedDice {
  readonly queued: number[] = [];
  /** Queued results that their die could not show. Kept rather than thrown, since the bot would catch them. */
  readonly misfits: string[] = [];
  private readonly generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // A small seed's first outputs are far from random.
    this.generator.jump();
  }

  readonly rollDie = (sides: number): number => {
    const result = this.queued.shift();
    if (result === undefined) return uniformInt(this.generator, 1, sides);
    if (Number.isInteger(result) && result >= 1 && result <= sides) return result;
    this.misfits.push(`A queued ${result} was rolled on a d${sides}.`);
    return sides;
  };
}
