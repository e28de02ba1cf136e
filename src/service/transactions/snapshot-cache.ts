import { LRUCache } from 'lru-cache';
import { LIMITS } from '../../rules/limits.js';
import type { Campaign, CampaignReader, RecordCursor, Store, StoredRecord } from '../../store/store.js';
import { pacer } from '../../workers/pacer.js';
import { Snapshot } from '../state/snapshot.js';

const CACHED_CAMPAIGNS = 1000;
/** Parsing this much on first use holds nobody up. */
const PARSED_ON_USE = 200_000;

/** Saves reading a campaign's records again. The database's lock and revision still decide what is current. */
export class SnapshotCache {
  readonly #snapshots = new LRUCache<string, Snapshot>({
    max: CACHED_CAMPAIGNS,
    maxSize: 4 * LIMITS.campaignBytes,
    // One stored before there was a limit may be larger, and must not push out all the rest.
    sizeCalculation: ({ size }) => Math.min(size, LIMITS.campaignBytes),
  });
  readonly #loading = new Map<string, Promise<void>>();

  constructor(private readonly store: Store) {}

  /** The last snapshot seen, which another process may have overtaken. */
  lastSeen(campaignId: string): Snapshot | undefined {
    return this.#snapshots.get(campaignId);
  }

  /** Reads a campaign that is not cached, ahead of a transaction that would have to do so without a pause. */
  async load(campaign: Campaign): Promise<void> {
    const { id } = campaign;
    if (this.#snapshots.has(id)) return;
    const loading =
      this.#loading.get(id) ?? this.#readInPages(campaign).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    await loading;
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
    this.#loading.delete(campaignId);
  }

  /** Keeps nothing if another process commits between two pages. */
  async #readInPages(campaign: Campaign): Promise<void> {
    const pause = pacer();
    const records: StoredRecord[] = [];
    let revision: number | undefined;
    let cursor: RecordCursor | undefined;
    do {
      await pause();
      const page = await this.store.read(campaign.id, async (reader) => ({
        revision: reader.revision,
        ...(await reader.recordPage(cursor)),
      }));
      revision ??= page.revision;
      if (page.revision !== revision) return;
      records.push(...page.records);
      cursor = page.next;
    } while (cursor);
    const snapshot = Snapshot.of(campaign, revision, records);
    if (snapshot.size > PARSED_ON_USE) await snapshot.parseAll();
    if (this.#loading.has(campaign.id) && !this.#snapshots.has(campaign.id)) this.keep(snapshot);
  }
}
