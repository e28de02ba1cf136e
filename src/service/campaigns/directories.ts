import { LRUCache } from 'lru-cache';
import {
  NoSuchCampaign,
  serverOf,
  type Campaign,
  type Directory,
  type CampaignReader,
  type Store,
} from '../../store/store.js';
import type { Place } from '../context.js';

const CACHED_SERVERS = 5000;

/** A place, which plays some campaign, or else one campaign by its id. */
export type Where = Place | { campaignId: string };

/** The thread, channel or category whose binding decides what a place plays. */
export const boundIdOf = (
  { bindings }: Directory,
  { channelId, threadOf, categoryId }: Place,
): string | undefined => [channelId, threadOf, categoryId].find((id) => id !== undefined && bindings.has(id));

/** @throws NoSuchCampaign */
export function campaignAt(directory: Directory, where: Where): Campaign {
  const wanted =
    'campaignId' in where
      ? where.campaignId
      : (directory.bindings.get(boundIdOf(directory, where) ?? '') ?? directory.guildId);
  const campaign = directory.campaigns.find(({ id }) => id === wanted);
  if (!campaign) throw new NoSuchCampaign(wanted);
  return campaign;
}

class StaleDirectory extends Error {}

/** Finds a place's campaign without a query. The transaction that follows tells whether the answer was out of date. */
export class Directories {
  readonly #cache = new LRUCache<string, Directory>({ max: CACHED_SERVERS });

  constructor(private readonly store: Store) {}

  async lastSeen(guildId: string): Promise<Directory> {
    return this.#cache.get(guildId) ?? this.current(guildId);
  }

  async current(guildId: string): Promise<Directory> {
    const directory = await this.store.directory(guildId);
    this.#cache.set(guildId, directory);
    return directory;
  }

  forget(guildId: string): void {
    this.#cache.delete(guildId);
  }

  /**
   * Starts `work` again if `check` finds that the server's campaigns have changed.
   * @throws NoSuchCampaign
   */
  async within<T>(
    where: Where,
    work: (campaign: Campaign, check: (reader: CampaignReader) => void) => Promise<T>,
  ): Promise<T> {
    const guildId = 'campaignId' in where ? serverOf(where.campaignId) : where.guildId;
    let directory = await this.lastSeen(guildId);
    for (;;) {
      const { revision } = directory;
      try {
        return await work(campaignAt(directory, where), ({ directoryRevision }) => {
          if (directoryRevision !== revision) throw new StaleDirectory();
        });
      } catch (error) {
        if (!(error instanceof StaleDirectory || error instanceof NoSuchCampaign)) throw error;
        directory = await this.current(guildId);
        if (error instanceof NoSuchCampaign && directory.revision === revision) throw error;
      }
    }
  }
}
