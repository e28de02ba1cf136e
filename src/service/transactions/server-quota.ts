import { LIMITS } from '../../rules/limits.js';
import { Refusal } from '../../rules/refusal.js';
import { NoSuchCampaign, serverOf, type Store } from '../../store/store.js';
import { pacer } from '../../workers/pacer.js';
import { actionsToDelete, type SizedAction } from '../ledger/trimming.js';

const MEGABYTE = 2 ** 20;
const SIZES_PER_READ = 200;
/** Deleting overwrites the rows, and this much takes a few milliseconds. */
const ONE_DELETE = { actions: 100, bytes: MEGABYTE / 2 };

const DEFAULTS = {
  bytes: LIMITS.serverBytes,
  withoutHistory: LIMITS.serverBytesWithoutHistory,
  share: LIMITS.historyBytesPerPerson,
  /** Measuring reads a row for each entry, so it waits until a server has written this much. */
  measureEvery: 4 * MEGABYTE,
};

/** Keeps all that one server stores within a limit in bytes. History gives way; records and pictures never do. */
export class ServerQuota {
  readonly #unmeasured = new Map<string, number>();
  readonly #measuring = new Set<string>();
  /** Servers whose records and pictures were past their limit when last measured. */
  readonly #full = new Set<string>();
  readonly #beingFilled = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly limits = DEFAULTS,
  ) {}

  /** Returns the measuring that this starts, if it does. A full server is measured at each write, which may have made room. */
  noteWrite(campaignId: string, bytes: number): Promise<void> | undefined {
    if (this.#beingFilled.has(campaignId)) return undefined;
    const guildId = serverOf(campaignId);
    this.#unmeasured.set(guildId, (this.#unmeasured.get(guildId) ?? 0) + bytes);
    return this.#isDue(guildId) && !this.#measuring.has(guildId) ? this.#catchUp(guildId) : undefined;
  }

  /** For whatever adds many bytes at once. Play goes on in a full server. @throws Refusal */
  requireRoom(campaignId: string): void {
    if (this.#full.has(serverOf(campaignId))) throw this.#refusal();
  }

  /** Fills a campaign that is still hidden, and makes room for it. @throws Refusal if its records and pictures do not fit. */
  async admit(campaignId: string, fill: () => Promise<void>): Promise<void> {
    this.#beingFilled.add(campaignId);
    await fill().finally(() => this.#beingFilled.delete(campaignId));
    await this.#review(serverOf(campaignId), campaignId);
  }

  #isDue(guildId: string): boolean {
    const bytes = this.#unmeasured.get(guildId);
    return bytes !== undefined && (bytes >= this.limits.measureEvery || this.#full.has(guildId));
  }

  async #catchUp(guildId: string): Promise<void> {
    this.#measuring.add(guildId);
    try {
      while (this.#isDue(guildId)) {
        this.#unmeasured.delete(guildId);
        await this.#review(guildId);
      }
    } catch (error) {
      // It was deleted meanwhile, and the next write measures again.
      if (!(error instanceof NoSuchCampaign)) throw error;
      this.#unmeasured.set(guildId, this.limits.measureEvery);
    } finally {
      this.#measuring.delete(guildId);
    }
  }

  #refusal(): Refusal {
    return new Refusal(
      `That would pass the limit of ${this.limits.withoutHistory / MEGABYTE} MB for the sheets, spells and pictures of all this server’s campaigns. Delete a campaign to make room.`,
      '/campaign list',
    );
  }

  async #review(guildId: string, newcomerId?: string): Promise<void> {
    const { store, limits } = this;
    const listed = (await store.directory(guildId)).campaigns.map(({ id }) => id);
    const campaignIds = newcomerId ? [...listed, newcomerId] : listed;
    const pause = pacer();
    let total = 0;
    for (const campaignId of campaignIds) {
      for await (const bytes of store.bytesOf(campaignId)) {
        total += bytes;
        await pause();
      }
    }
    if (total <= limits.withoutHistory) this.#full.delete(guildId);
    else if (newcomerId) throw this.#refusal();
    else this.#full.add(guildId);

    const actions: SizedAction[] = [];
    for (const campaignId of campaignIds) {
      for (const action of await this.#historyOf(campaignId)) {
        actions.push(action);
        total += action.bytes;
      }
    }
    if (total > limits.bytes)
      await this.#delete(actionsToDelete(actions, total - limits.bytes, limits.share));
  }

  /** Newest first. */
  async #historyOf(campaignId: string): Promise<Iterable<SizedAction>> {
    const pause = pacer();
    const actions = new Map<number, SizedAction>();
    let before: number | undefined;
    do {
      await pause();
      const page = await this.store.read(campaignId, (reader) =>
        reader.entrySizes({ before }, SIZES_PER_READ),
      );
      for (const { group, userId, bytes } of page)
        actions.set(group, { campaignId, group, userId, bytes: bytes + (actions.get(group)?.bytes ?? 0) });
      before = page[SIZES_PER_READ - 1]?.seq;
    } while (before !== undefined);
    return actions.values();
  }

  async #delete(actions: Iterable<SizedAction>): Promise<void> {
    const pause = pacer();
    const batches = new Map<string, { groups: number[]; bytes: number }>();
    for (const { campaignId, group, bytes } of actions) {
      const batch = batches.get(campaignId) ?? { groups: [], bytes: 0 };
      batches.set(campaignId, batch);
      batch.groups.push(group);
      batch.bytes += bytes;
      if (batch.groups.length < ONE_DELETE.actions && batch.bytes < ONE_DELETE.bytes) continue;
      batches.delete(campaignId);
      await this.store.deleteActions(campaignId, batch.groups);
      await pause();
    }
    for (const [campaignId, { groups }] of batches) await this.store.deleteActions(campaignId, groups);
  }
}
