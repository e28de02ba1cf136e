import { LRUCache } from 'lru-cache';
import type { Campaign, CampaignReader } from '../store/store.js';
import { Snapshot } from './snapshot.js';

const CACHED_CAMPAIGNS = 1000;
const CACHED_CHARACTERS_OF_JSON = 16_000_000;

/** Saves reading a campaign's records again. The database's lock and revision still decide what is current. */
export class SnapshotCache {
  readonly #snapshots = new LRUCache<string, Snapshot>({
    max: CACHED_CAMPAIGNS,
    maxSize: CACHED_CHARACTERS_OF_JSON,
    sizeCalculation: ({ size }) => Math.min(size, CACHED_CHARACTERS_OF_JSON),
  });

  /** The last snapshot seen, which another process may have overtaken. */
  lastSeen(campaignId: string): Snapshot | undefined {
    return this.#snapshots.get(campaignId);
  }

  async at(campaign: Campaign, revision: number, reader: CampaignReader): Promise<Snapshot> {
    const cached = this.#snapshots.get(campaign.id);
    if (cached?.revision === revision) return cached.in(campaign);
    const snapshot = Snapshot.of(campaign, revision, await reader.records());
    if (this.#snapshots.peek(campaign.id) === cached) this.keep(snapshot);
    return snapshot;
  }

  keep(snapshot: Snapshot): void {
    this.#snapshots.set(snapshot.campaignId, snapshot);
  }

  forget(campaignId: string): void {
    this.#snapshots.delete(campaignId);
  }
}
