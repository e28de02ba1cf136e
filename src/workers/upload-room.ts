import { Semaphore } from 'async-mutex';
import { serverTurns } from './turns.js';

/**
 * For the files that the bot holds at once: the largest picture, with room for lists beside it.
 * It is not in bytes, since a semaphore takes time for each unit.
 */
const ROOM_MB = 36;

const room = new Semaphore(ROOM_MB);
const inTurn = serverTurns('uploads');

/** Runs work that loads a file of this size, once it is the server's turn and there is room for it. */
export const withRoomFor = <T>(guildId: string, bytes: number, work: () => Promise<T>): Promise<T> =>
  inTurn(guildId, () => room.runExclusive(work, Math.min(Math.max(Math.ceil(bytes / 2 ** 20), 1), ROOM_MB)));
