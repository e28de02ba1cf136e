import { Refusal } from '../../rules/refusal.js';
import type { CampaignReader } from '../../store/store.js';
import type { ActionContext } from '../state/context.js';
import { readEntry } from '../ledger/entry.js';

/** The last data version whose buttons did not name their campaign. */
const LAST_UNNAMED_VERSION = 2;

/** Each campaign numbers its own actions, and a channel may have been rebound since a button was posted. */
export async function requireOwnButton(
  game: ActionContext,
  reader: CampaignReader,
  { action, campaignId }: { action: number; campaignId: string | undefined },
): Promise<void> {
  const isAsOldAsButton = async (): Promise<boolean> =>
    (await reader.entries({ seqs: [action] }, 1))
      .map(readEntry)
      .every(({ channelId, version }) => channelId === game.channelId && version <= LAST_UNNAMED_VERSION);
  if (campaignId === undefined ? await isAsOldAsButton() : campaignId === game.campaignId) return;
  throw new Refusal('That button belongs to a campaign that this channel no longer plays.', '/campaign list');
}
