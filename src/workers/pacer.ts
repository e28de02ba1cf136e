import { setImmediate as letOthersRun } from 'node:timers/promises';

/** A command needs several turns of the event loop, and waits out one stretch at each. */
const LONGEST_STRETCH_MS = 2;

/** Shared, or two pacers in one loop would each take the other's pause for work, and pause at every step. */
let resumedAt = 0;

/**
 * Gives long work on the main thread a function to await between its steps, which lets other servers'
 * commands run. It is no use inside a transaction: on SQLite they would wait for that instead.
 */
export function pacer(): () => Promise<void> {
  const madeAt = performance.now();
  return async () => {
    if (performance.now() - Math.max(madeAt, resumedAt) < LONGEST_STRETCH_MS) return;
    await letOthersRun();
    resumedAt = performance.now();
  };
}
