import type { ActionContext } from '../context.js';

/** A change that may be applied any number of times, to the same effect. */
export type Rider = (game: ActionContext) => void;

/**
 * Notes of what has been shown, which ride on their campaign's next commit instead of costing one each.
 * A crash loses them, and the next process then asks Discord what was shown.
 */
export class Riders {
  readonly #byCampaign = new Map<string, readonly Rider[]>();

  get campaignIds(): string[] {
    return [...this.#byCampaign.keys()];
  }

  /** Oldest first. */
  of(campaignId: string): readonly Rider[] {
    return this.#byCampaign.get(campaignId) ?? [];
  }

  add(campaignId: string, rider: Rider): void {
    this.#byCampaign.set(campaignId, [...this.of(campaignId), rider]);
  }

  drop(campaignId: string, stored: readonly Rider[]): void {
    const left = this.of(campaignId).filter((rider) => !stored.includes(rider));
    if (left.length) this.#byCampaign.set(campaignId, left);
    else this.#byCampaign.delete(campaignId);
  }
}
