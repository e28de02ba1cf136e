interface Alarm {
  time: number;
  wake: () => Promise<void>;
  timer?: NodeJS.Timeout;
}

/** Runs with real time, and can jump ahead of it. The stand-in and the bot share it. */
export class SkippingClock {
  private readonly alarms = new Set<Alarm>();

  constructor(public skippedMs: number) {}

  readonly now = (): number => Date.now() + this.skippedMs;

  wakeAt(time: number, wake: () => Promise<void>): () => void {
    const alarm: Alarm = { time, wake };
    this.alarms.add(alarm);
    this.arm(alarm);
    return () => {
      this.cancel(alarm);
    };
  }

  /** Stops at each alarm on the way, so that things happen in order. `idle` lets one set the next. */
  async skip(ms: number, idle: () => Promise<void>): Promise<void> {
    const end = this.skippedMs + ms;
    while (this.skippedMs < end) {
      const next = Math.min(...[...this.alarms].map(({ time }) => time));
      this.skippedMs = Math.min(end, Math.max(this.skippedMs, next - Date.now()));
      for (const alarm of [...this.alarms]) if (alarm.time <= this.now()) await this.ring(alarm);
      await idle();
    }
    for (const alarm of this.alarms) this.arm(alarm);
  }

  private arm(alarm: Alarm): void {
    clearTimeout(alarm.timer);
    alarm.timer = setTimeout(() => void this.ring(alarm), Math.max(0, alarm.time - this.now()));
  }

  private async ring(alarm: Alarm): Promise<void> {
    if (this.cancel(alarm)) await alarm.wake();
  }

  private cancel(alarm: Alarm): boolean {
    clearTimeout(alarm.timer);
    return this.alarms.delete(alarm);
  }
}
