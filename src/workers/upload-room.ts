import { Semaphore } from 'async-mutex';
import { serverTurns } from './turns.js';

/** For the files that the bot holds at once: the largest picture, with room for lists beside it. */
const ROOM_BYTES = 36 * 2 ** 20;

const room = new Semaphore(ROOM_BYTES);
const inTurn = serverTurns('uploads');

/** Runs work that loads a file of this size, once it is the server's turn and there is room for it. */
export const withRoomFor = <T>(guildId: string, bytes: number, work: () => Promise<T>): Promise<T> =>
  inTurn(guildId, () => room.runExclusive(work, Math.min(Math.max(bytes, 1), ROOM_BYTES)));
