import type { ActionContext } from '../state/context.js';

/** A change that may be applied any number of times, to the same effect. */
export type DeferredWrite = (game: ActionContext) => void;

/**
 * Messages are marked as sent in the campaign's next commit, which spares a commit for each.
 * A crash loses the marks, and the next process then asks Discord what was shown.
 */
export class DeferredWrites {
  readonly #byCampaign = new Map<string, readonly DeferredWrite[]>();

  get campaignIds(): string[] {
    return [...this.#byCampaign.keys()];
  }

  /** Oldest first. */
  of(campaignId: string): readonly DeferredWrite[] {
    return this.#byCampaign.get(campaignId) ?? [];
  }

  add(campaignId: string, write: DeferredWrite): void {
    this.#byCampaign.set(campaignId, [...this.of(campaignId), write]);
  }

  drop(campaignId: string, stored: readonly DeferredWrite[]): void {
    const left = this.of(campaignId).filter((write) => !stored.includes(write));
    if (left.length) this.#byCampaign.set(campaignId, left);
    else this.#byCampaign.delete(campaignId);
  }
}
