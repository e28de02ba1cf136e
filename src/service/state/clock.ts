/** Time, injected so that tests and the practice table can move it. */
export interface Clock {
  now(): number;
  /** Calls `wake` once, at `time` or soon after. Returns a function that cancels the call. */
  wakeAt(time: number, wake: () => Promise<void>): () => void;
}

/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const steadyNow = (): number => Math.floor(performance.timeOrigin + performance.now());

/** The host's time at start-up plus the time since, so that setting the host's clock does not move it. */
export const systemClock: Clock = {
  now: steadyNow,
  wakeAt(time, wake) {
    let timer: NodeJS.Timeout;
    const wait = () => {
      const left = Math.max(0, time - steadyNow());
      timer =
        left > LONGEST_TIMER_MS ? setTimeout(wait, LONGEST_TIMER_MS) : setTimeout(() => void wake(), left);
    };
    wait();
    return () => {
      clearTimeout(timer);
    };
  },
};

/** Returns whether the work finished in time. If it did not, it goes on. */
export function waitAtMost(clock: Clock, ms: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const cancel = clock.wakeAt(clock.now() + ms, () => {
      resolve(false);
      return Promise.resolve();
    });
    work.finally(cancel).then(() => {
      resolve(true);
    }, reject);
  });
}
