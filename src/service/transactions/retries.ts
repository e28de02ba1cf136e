import type { RunOutside } from '../../rules/context.js';
import type { RollDie } from '../../rules/dice/index.js';
import { pacer } from '../../workers/pacer.js';

/** A move may need a large map's views three times: before it, on the way and after. */
const MOST_SLOW_STEPS = 3;

/** Rolls the transaction back. Its work starts again once `prepare` has run, outside any transaction. */
export class Retry extends Error {
  constructor(readonly prepare?: () => Promise<unknown>) {
    super();
  }
}

/** What one attempt at a piece of work gives its games. */
export interface Attempt {
  rollDie: RollDie;
  runOutside: RunOutside;
}

/** Runs `work` until it throws no `Retry`. Each attempt gets the same dice, so a retry never changes a roll. */
export async function withRetries<T>(rollDie: RollDie, work: (attempt: Attempt) => Promise<T>): Promise<T> {
  const rolled: { sides: number; face: number }[] = [];
  let slowStepsLeft = MOST_SLOW_STEPS;
  for (;;) {
    let next = 0;
    try {
      const result = await work({
        rollDie(sides) {
          const earlier = rolled[next];
          const roll = earlier?.sides === sides ? earlier : { sides, face: rollDie(sides) };
          rolled[next++] = roll;
          return roll.face;
        },
        runOutside(steps) {
          if (slowStepsLeft-- > 0) throw new Retry(() => runWithPauses(steps));
        },
      });
      // The reply is rendered from the same game, when there is no transaction left to retry.
      slowStepsLeft = 0;
      return result;
    } catch (error) {
      if (!(error instanceof Retry)) throw error;
      await error.prepare?.();
    }
  }
}

async function runWithPauses(steps: Iterable<() => void>): Promise<void> {
  const pause = pacer();
  for (const step of steps) {
    step();
    await pause();
  }
}
