import { LRUCache } from 'lru-cache';
import { NoSuchCampaign, type Campaign } from '../../store/store.js';
import type { Place } from '../state/context.js';
import { noteWaiting, owe } from '../delivery/outbox.js';
import { newId } from '../state/ids.js';
import type { Transactions } from '../transactions/transactions.js';
import { campaignAt } from '../transactions/directories.js';
import { nameOf } from './edits.js';
import { channelsUnderWay } from './under-way.js';

/**
 * A channel that is moved to another category would change campaign, and leave its fight behind. No event
 * tells of a move while the bot was offline, so this looks before a command.
 */
export class MovedChannels {
  /** By channel id: the campaign that it played when it was last looked at. */
  readonly #checked = new LRUCache<string, string>({ max: 10_000 });

  constructor(private readonly transactions: Transactions) {}

  /** Binds the place to the campaign that has play under way in it, if it has come to play another. */
  async checkBefore(place: Place): Promise<void> {
    const { guildId, channelId, threadOf = '' } = place;
    const directory = await this.transactions.directories.lastSeen(guildId);
    const { campaigns, bindings } = directory;
    if (campaigns.length === 1 || bindings.has(channelId) || bindings.has(threadOf)) return;
    const played = campaignAt(directory, place);
    if (this.#checked.get(channelId) === played.id) return;
    for (const campaign of [played, ...campaigns.filter((each) => each !== played && !each.archived)]) {
      if (!(await this.#isUnderWay(campaign, channelId))) continue;
      if (campaign !== played) return this.#bind(place, campaign);
      break;
    }
    this.#checked.set(channelId, played.id);
  }

  #isUnderWay({ id: campaignId }: Campaign, channelId: string): Promise<boolean> {
    return this.transactions.lastSeen({ campaignId }).then(
      (snapshot) => channelsUnderWay(snapshot.records()).includes(channelId),
      (error: unknown) => {
        if (error instanceof NoSuchCampaign) return false;
        throw error;
      },
    );
  }

  /** The table hears of it after the command's own answer. */
  async #bind({ guildId, channelId }: Place, campaign: Campaign): Promise<void> {
    await this.transactions.editDirectory(guildId, ({ bindings }, game) => {
      if (bindings.has(channelId)) return;
      bindings.set(channelId, campaign.id);
      game.channelId = channelId;
      const change = { how: 'held', name: nameOf(campaign), placeId: channelId } as const;
      const cause = `moved:${newId()}`;
      owe(game, { cause, notices: [], userId: null, replyTo: null, answered: false, change });
      noteWaiting(game, cause, 'anyone');
    });
  }
}
