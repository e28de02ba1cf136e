import { randomInt } from 'node:crypto';

const DISCORD_EPOCH = Date.UTC(2015, 0, 1);
const TIMESTAMP_SHIFT = 22n;

export const APPLICATION_ID = '100000000000000001';

export function snowflakeAt(time: number, sequence = 0): string {
  return String((BigInt(Math.floor(time) - DISCORD_EPOCH) << TIMESTAMP_SHIFT) + BigInt(sequence));
}

/** Rising ids that carry the time. The random part keeps two runs apart even on the same scripted clock. */
export function timedIds(now: () => number): () => string {
  const salt = randomInt(2 ** 21);
  let last = 0n;
  return () => {
    const id = BigInt(snowflakeAt(now(), salt));
    last = id > last ? id : last + 1n;
    return String(last);
  };
}

/** The same ids on every run, a millisecond apart so that servers spread evenly over shards. */
export function repeatableIds(year: number): () => string {
  let time = Date.UTC(year, 0, 1);
  return () => snowflakeAt(time++);
}

export function shardOf(serverId: string, shardCount: number): number {
  return Number((BigInt(serverId) >> TIMESTAMP_SHIFT) % BigInt(shardCount));
}
