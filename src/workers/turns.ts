import { Mutex } from 'async-mutex';

const inHand = { drawing: 0, files: 0, uploads: 0 };

/** How many pieces of work are running or waiting in each queue. */
export const jobsInHand = (): Record<keyof typeof inHand, number> => ({ ...inHand });

/** Lets a server have one piece of work under way at a time, so that servers take turns however much each asks for. */
export function serverTurns(
  queue: keyof typeof inHand,
): <T>(guildId: string, work: () => Promise<T>) => Promise<T> {
  const lines = new Map<string, Mutex>();
  return async (guildId, work) => {
    const line = lines.get(guildId) ?? new Mutex();
    lines.set(guildId, line);
    inHand[queue]++;
    try {
      return await line.runExclusive(work);
    } finally {
      inHand[queue]--;
      if (!line.isLocked() && lines.get(guildId) === line) lines.delete(guildId);
    }
  };
}
