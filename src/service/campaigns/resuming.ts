import { Refusal } from '../../rules/refusal.js';
import { pacer } from '../../workers/pacer.js';
import type { ActionContext, Caller, Place } from '../state/context.js';
import { noticesFor } from '../delivery/notices.js';
import { keyOf } from '../ledger/entry.js';
import { collectionOf, KINDS } from '../state/records.js';
import { parseRow } from '../state/stored-row.js';
import type { Transactions } from '../transactions/transactions.js';
import type { Campaigns, Organizer } from './campaigns.js';
import { campaignAt } from '../transactions/directories.js';
import { nameOf } from './edits.js';
import { holdingsIn, keptPlayIn, type ChannelPlay } from './holdings.js';
import { Relocation } from './relocation.js';

const ENTRIES_PER_WRITE = 50;
const TO_DO = 'resume the play that its import kept';

const alreadyResumed = (): Refusal => new Refusal('That play has already been resumed.', '/campaign show');

/** A channel has one fight, one map and one leyline, and a fight stands on its own map. */
function requireRoom({ records }: ActionContext, keptId: string, channelId: string): void {
  if (!records.keptPlay.peek(keptId)) throw alreadyResumed();
  const holdings = holdingsIn(records);
  const [kept = {}, there = {}] = [holdings.get(keptId), holdings.get(channelId)];
  const bringsGround = kept.round !== undefined || kept.map !== undefined;
  const clash =
    (bringsGround && there.round !== undefined && 'a fight') ||
    (bringsGround && there.map !== undefined && 'a map') ||
    (kept.leyline && there.leyline && 'a leyline');
  if (clash) throw new Refusal(`That channel has ${clash} of its own. Pick another.`, '/campaign show');
}

/** Returns the stamp that each moved record had, which an undo goes by. */
function moveRecords(game: ActionContext, keptId: string, relocation: Relocation): Map<string, number> {
  const stamps = new Map<string, number>();
  const hasMap = Boolean(game.records.scene.peek(keptId)?.mapId);
  for (const stored of game.snapshot.stored(KINDS)) {
    const kind = KINDS.find((each) => each === stored.kind);
    if (!kind || !stored.data.includes(keptId)) continue;
    const collection = collectionOf(game.records, kind);
    // As the game has it, since the notes of what has been shown may not be stored yet.
    const current = collection.peek(stored.id);
    const row =
      current && parseRow({ ...relocation.record({ ...stored, data: JSON.stringify(current) }), kind });
    if (!row) continue;
    if (row.id !== stored.id) {
      // The channel keeps its own, unless the kept play's map is to be played on.
      if (collection.peek(row.id) && !(kind === 'scene' && hasMap)) continue;
      collection.delete(stored.id);
    }
    collection.put(row);
    stamps.set(keyOf({ kind, id: row.id }), stored.stamp);
  }
  return stamps;
}

/** Has the clock send all that is owed to the channel, at once. */
function sendNow(game: ActionContext, channelId: string): void {
  for (const post of game.records.post.filter((each) => each.channelId === channelId)) {
    if (post.ending) post.ending.retryAt = game.now;
    else if (post.waiting || post.postAt !== null) post.postAt = game.now;
    post.waiting = false;
  }
  for (const { owed } of game.records.outbox.filter(() => true)) {
    for (const result of owed.filter((each) => each.channelId === channelId && each.userId === null))
      Object.assign(result, { waitsFor: null, retryAt: game.now });
  }
}

/** Brings play that an import kept back into a channel. */
export class Resuming {
  constructor(
    private readonly transactions: Transactions,
    private readonly campaigns: Campaigns,
  ) {}

  async list(caller: Caller, campaignId: string): Promise<ChannelPlay[]> {
    await this.campaigns.findAsGm(caller, campaignId, TO_DO);
    return this.transactions.read({ campaignId }, ({ snapshot }) => keptPlayIn(snapshot.records()));
  }

  async find(caller: Caller, campaignId: string, keptId: string): Promise<ChannelPlay> {
    const kept = (await this.list(caller, campaignId)).find(({ id }) => id === keptId);
    if (!kept) throw alreadyResumed();
    return kept;
  }

  /** Binds the place if it plays another campaign. The records move last, so after a kill it can be done again. */
  async resume(caller: Organizer, campaignId: string, keptId: string, place: Place): Promise<void> {
    const { transactions, campaigns } = this;
    const { channelId } = place;
    const relocation = new Relocation({ channel: (id) => (id === keptId ? channelId : id) });
    const campaign = await campaigns.findAsGm(caller, campaignId, TO_DO);
    if (campaign.archived)
      throw new Refusal(
        `${nameOf(campaign)} is archived, so it cannot be played.`,
        '/campaign archive reopen:true',
      );
    await campaigns.locks.run(caller.guildId, async () => {
      await transactions.read({ campaignId }, ({ newGame }) => {
        requireRoom(newGame(), keptId, channelId);
      });
      if (campaignAt(await campaigns.directory(caller.guildId), place).id !== campaignId) {
        const { userId, isManager, roleIds, placeOf } = caller;
        await campaigns.bind({ ...place, userId, isManager, roleIds, placeOf }, campaignId, 'channel');
      }
      await this.#moveHistory(campaignId, keptId, relocation);
      await transactions.write({ campaignId }, ({ newGame }) => {
        const game = newGame();
        requireRoom(game, keptId, channelId);
        game.records.keptPlay.delete(keptId);
        const stamps = moveRecords(game, keptId, relocation);
        noticesFor(game);
        sendNow(game, channelId);
        return { game, result: null, stamps };
      });
    });
  }

  async #moveHistory(campaignId: string, channelId: string, relocation: Relocation): Promise<void> {
    const pause = pacer();
    for (let moved = ENTRIES_PER_WRITE; moved === ENTRIES_PER_WRITE;) {
      await pause();
      moved = await this.transactions.write({ campaignId }, async ({ newGame, transaction }) => {
        const entries = await transaction.entries({ channelId }, ENTRIES_PER_WRITE);
        await transaction.replaceEntries(entries.map((entry) => relocation.entry(entry)));
        return { game: newGame(), result: entries.length, mustCommit: true };
      });
    }
  }
}
