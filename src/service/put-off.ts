import type { PutOff } from '../rules/context.js';
import type { RollDie } from '../rules/dice/index.js';
import { pacer } from '../workers/pacer.js';

/** A move may need a large map's views three times: before it, on the way and after. */
const MOST_DELAYS = 3;

class Delay extends Error {
  constructor(readonly steps: Iterable<() => void>) {
    super();
  }
}

/** What the games of one attempt are given. */
export interface Attempt {
  putOff: PutOff;
  rollDie: RollDie;
}

/**
 * Whenever `work` puts something off, does that a little at a time, outside its transaction, and runs it
 * again. It gets the same dice again, or a roll that led to a delay would be lost.
 */
export async function withDelays<T>(rollDie: RollDie, work: (attempt: Attempt) => Promise<T>): Promise<T> {
  const rolled: { sides: number; face: number }[] = [];
  for (let delays = 0; ; delays++) {
    let mayDelay = delays < MOST_DELAYS;
    let next = 0;
    try {
      return await work({
        putOff(steps) {
          if (mayDelay) throw new Delay(steps);
        },
        rollDie(sides) {
          const earlier = rolled[next];
          const roll = earlier?.sides === sides ? earlier : { sides, face: rollDie(sides) };
          rolled[next++] = roll;
          return roll.face;
        },
      });
    } catch (error) {
      if (!(error instanceof Delay)) throw error;
      const pause = pacer();
      for (const step of error.steps) {
        step();
        await pause();
      }
    } finally {
      // Its game lives on, to be shown.
      mayDelay = false;
    }
  }
}
