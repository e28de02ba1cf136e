import { expect, onTestFinished, test, vi } from 'vitest';
import { pacer } from '../src/workers/pacer.js';

test('two pacers in one loop pause no more often than one', async () => {
  // Whole milliseconds, after any real pause.
  let now = Math.ceil(performance.now());
  const began = now;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  let turns = 0;
  const othersWork = () => {
    [now, turns] = [now + 5, turns + 1];
    next = setImmediate(othersWork);
  };
  let next = setImmediate(othersWork);
  onTestFinished(() => {
    clearImmediate(next);
    clock.mockRestore();
  });
  const pacers = [pacer(), pacer()];
  for (let step = 0; step < 16; step++) {
    now += 0.25;
    for (const pause of pacers) await pause();
  }
  expect({ turns, ms: now - began }).toEqual({ turns: 2, ms: 14 });
});
