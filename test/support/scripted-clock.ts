import type { Clock } from '../../src/service/state/clock.js';

const WAKES_PER_INSTANT = 1000;

/** A clock that moves only when told to. */
export class ScriptedClock implements Clock {
  private readonly alarms = new Set<{ time: number; wake: () => Promise<void> }>();

  constructor(private time: number) {}

  readonly now = (): number => this.time;

  wakeAt(time: number, wake: () => Promise<void>): () => void {
    const alarm = { time, wake };
    this.alarms.add(alarm);
    return () => void this.alarms.delete(alarm);
  }

  /** Runs each wake-up at its own time. `between` lets the work that one started set the next. */
  async advance(ms: number, between: () => Promise<void> = () => Promise.resolve()): Promise<void> {
    const target = this.time + ms;
    let wakesAtThisInstant = 0;
    await between();
    for (let alarm = this.firstDue(target); alarm; alarm = this.firstDue(target)) {
      wakesAtThisInstant = alarm.time > this.time ? 0 : wakesAtThisInstant + 1;
      if (wakesAtThisInstant > WAKES_PER_INSTANT)
        throw new Error('A wake-up keeps setting itself for a time already past.');
      this.alarms.delete(alarm);
      this.time = Math.max(this.time, alarm.time);
      await alarm.wake();
      await between();
    }
    this.time = Math.max(this.time, target);
  }

  private firstDue(by: number) {
    return [...this.alarms].filter(({ time }) => time <= by).sort((one, other) => one.time - other.time)[0];
  }
}
