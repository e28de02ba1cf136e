import { Mutex } from 'async-mutex';

/** Lets a server have one piece of work under way at a time, so that servers take turns however much each asks for. */
export function serverTurns(): <T>(guildId: string, work: () => Promise<T>) => Promise<T> {
  const lines = new Map<string, Mutex>();
  return async (guildId, work) => {
    const line = lines.get(guildId) ?? new Mutex();
    lines.set(guildId, line);
    try {
      return await line.runExclusive(work);
    } finally {
      if (!line.isLocked() && lines.get(guildId) === line) lines.delete(guildId);
    }
  };
}
