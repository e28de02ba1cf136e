import { setImmediate as letOthersRun } from 'node:timers/promises';

/** A command needs several turns of the event loop, and waits out one stretch at each. */
const LONGEST_STRETCH_MS = 2;

/**
 * Gives long work on the main thread a function to await between its steps, which lets other servers'
 * commands run. It is no use inside a transaction: on SQLite they would wait for that instead.
 */
export function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < LONGEST_STRETCH_MS) return;
    await letOthersRun();
    since = performance.now();
  };
}
