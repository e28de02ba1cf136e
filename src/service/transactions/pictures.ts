import { createHash } from 'node:crypto';
import { LIMITS } from '../../rules/limits.js';
import { Refusal } from '../../rules/refusal.js';
import { megabytes } from '../imports/packing.js';
import { recordSearch } from '../ledger/record-search.js';
import type { Transactions } from './transactions.js';

/** A picture is stored just before the action that refers to it. */
const GRACE_MS = 60_000;

export const pictureIdOf = (bytes: Uint8Array): string =>
  `pic${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}`;

/** The pictures that a record refers to, in whatever field. */
export const pictureIdsIn = (text: string): string[] => text.match(/pic[0-9a-f]{32}/g) ?? [];

export const picturesUsedIn = recordSearch(pictureIdsIn);

/** A campaign's maps and portraits, outside its cached records. One that no record uses stays, for an undo, until its room is needed. */
export class Pictures {
  constructor(private readonly transactions: Transactions) {}

  get(campaignId: string, id: string): Promise<Uint8Array | undefined> {
    return this.transactions.parts.store.read(campaignId, (reader) => reader.picture(id));
  }

  /** Returns the id for a record to hold, which the same bytes always get. @throws Refusal past the quota. */
  async put(campaignId: string, bytes: Uint8Array): Promise<string> {
    if (bytes.length > LIMITS.bytesPerPicture)
      throw new Refusal(`A stored picture has at most ${megabytes(LIMITS.bytesPerPicture)}.`, '/help');
    this.transactions.quota.requireRoom(campaignId);
    const id = pictureIdOf(bytes);
    return this.transactions.write({ campaignId }, async ({ newGame, transaction }) => {
      const game = newGame();
      const others = (await transaction.pictures()).filter((each) => each.id !== id);
      let excess = others.reduce((sum, { size }) => sum + size, bytes.length - LIMITS.pictureBytes);
      const used = excess > 0 ? picturesUsedIn(game) : new Set();
      const evicted: string[] = [];
      for (const other of others) {
        if (excess <= 0 || used.has(other.id) || other.storedAt > game.now - GRACE_MS) continue;
        evicted.push(other.id);
        excess -= other.size;
      }
      if (excess > 0) {
        throw new Refusal(
          `That would pass the limit of ${megabytes(LIMITS.pictureBytes)} of pictures in a campaign. Delete a map to make room.`,
          '/map list',
        );
      }
      await transaction.deletePictures(evicted);
      await transaction.putPicture(id, bytes, game.now);
      return { game, result: id, mustCommit: true };
    });
  }
}
