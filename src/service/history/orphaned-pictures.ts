import { pacer } from '../../workers/pacer.js';
import { pictureIdsIn, picturesUsedIn } from '../transactions/pictures.js';
import type { Transactions } from '../transactions/transactions.js';

const ENTRIES_PER_READ = 50;

/**
 * Deletes the pictures that no record uses, such as a user's earlier portraits. One that an undo of someone
 * else's action would bring back stays.
 */
export async function eraseOrphanedPictures(
  transactions: Transactions,
  campaignId: string,
  userId: string,
): Promise<void> {
  const { store } = transactions.parts;
  const orphans = await transactions.read({ campaignId }, async ({ newGame, reader }) => {
    const game = newGame();
    const stored = await reader.pictures();
    const used = stored.length ? picturesUsedIn(game) : new Set();
    return new Set(stored.map(({ id }) => id).filter((id) => !used.has(id)));
  });
  const pause = pacer();
  let before: number | undefined;
  while (orphans.size) {
    await pause();
    const batch = await store.read(campaignId, (reader) => reader.entries({ before }, ENTRIES_PER_READ));
    for (const entry of batch) {
      if (entry.userId !== userId && !entry.mentions.includes(` ${userId} `))
        for (const id of pictureIdsIn(entry.body)) orphans.delete(id);
    }
    before = batch[ENTRIES_PER_READ - 1]?.seq;
    if (before === undefined) break;
  }
  if (!orphans.size) return;
  await transactions.write({ campaignId }, async ({ newGame, transaction }) => {
    const game = newGame();
    // Play has gone on meanwhile.
    const used = picturesUsedIn(game);
    await transaction.deletePictures([...orphans].filter((id) => !used.has(id)));
    return { game, result: null, mustCommit: true };
  });
}
