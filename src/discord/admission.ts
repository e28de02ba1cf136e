/** How much may be in flight at once. Real play stays far below these. */
const IN_FLIGHT = { perUser: 25, perServer: 60, inAll: 1000 } as const;

/** Turns work away before it queues, so that no user or server can crowd out the rest. */
export class Admission {
  readonly #counts = new Map<string, number>();

  /** Returns the function that gives the place back, or undefined when there is none. */
  enter(guildId: string, userId: string): (() => void) | undefined {
    const gates = [
      { key: `user:${userId}`, most: IN_FLIGHT.perUser },
      { key: `server:${guildId}`, most: IN_FLIGHT.perServer },
      { key: 'all', most: IN_FLIGHT.inAll },
    ];
    if (gates.some(({ key, most }) => (this.#counts.get(key) ?? 0) >= most)) return undefined;
    const count = (step: number): void => {
      for (const { key } of gates) {
        const total = (this.#counts.get(key) ?? 0) + step;
        if (total) this.#counts.set(key, total);
        else this.#counts.delete(key);
      }
    };
    count(1);
    return () => {
      count(-1);
    };
  }
}
