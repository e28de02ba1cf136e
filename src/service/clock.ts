/** Time, injected so that tests and the practice table can move it. */
export interface Clock {
  now(): number;
  /** Calls `wake` once, at `time` or soon after. Returns a function that cancels the call. */
  wakeAt(time: number, wake: () => Promise<void>): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  wakeAt(time, wake) {
    const timer = setTimeout(() => void wake(), Math.max(0, time - Date.now()));
    return () => {
      clearTimeout(timer);
    };
  },
};
