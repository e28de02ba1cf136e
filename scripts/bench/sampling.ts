import type { Bot } from './bot.js';
import { cycle } from './tables.js';

export const AT_ONCE = 50;

export function median(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[sorted.length >> 1] ?? NaN;
}

/** The median of each probe. They take turns, and the order rotates, so that noise hits all alike. */
export async function interleaved<Name extends string>(
  rounds: number,
  probes: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const runs = Object.entries<() => Promise<number>>(probes).map(([name, probe]) => ({
    name,
    probe,
    samples: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    const first = round % runs.length;
    for (const { probe, samples } of [...runs.slice(first), ...runs.slice(0, first)])
      samples.push(await probe());
  }
  return Object.fromEntries(runs.map(({ name, samples }) => [name, median(samples)])) as Record<Name, number>;
}

/** Keeps 50 casts in flight. Each lane has its own servers, so no two casts meet on one. */
export class Load {
  /** The resident size at the end of each burst. */
  readonly megabytes: number[] = [];
  private readonly lanes;

  constructor(private readonly bot: Bot) {
    this.lanes = Array.from({ length: AT_ONCE }, (_, lane) =>
      cycle(bot.tables.filter((_table, index) => index % AT_ONCE === lane)),
    );
  }

  /** Returns casts a second. */
  async burst(casts: number): Promise<number> {
    const started = performance.now();
    let left = casts;
    await Promise.all(
      this.lanes.map(async (nextTable) => {
        while (left-- > 0) await this.bot.cast(nextTable());
      }),
    );
    const seconds = (performance.now() - started) / 1000;
    this.megabytes.push(await this.bot.residentMegabytes());
    return casts / seconds;
  }
}
