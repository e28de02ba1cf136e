import { LRUCache } from 'lru-cache';
import { NoSuchCampaign, serverOf, type Campaign, type Directory, type Store } from '../../store/store.js';
import type { Place } from '../state/context.js';
import { Retry } from './retries.js';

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

/** A campaign as a cached directory has it. */
interface Found {
  campaign: Campaign;
  directoryRevision: number;
  /** For when the store does not find it. Throws a `Retry` if the directory has changed since. */
  retryIfOutdated(): Promise<void>;
}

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

  /** @throws NoSuchCampaign */
  async find(where: Where): Promise<Found> {
    const guildId = 'campaignId' in where ? serverOf(where.campaignId) : where.guildId;
    let directory = await this.lastSeen(guildId);
    // Another process may have made the campaign since.
    if ('campaignId' in where && !directory.campaigns.some(({ id }) => id === where.campaignId))
      directory = await this.current(guildId);
    return {
      campaign: campaignAt(directory, where),
      directoryRevision: directory.revision,
      retryIfOutdated: async () => {
        if ((await this.current(guildId)).revision !== directory.revision) throw new Retry();
      },
    };
  }
}
