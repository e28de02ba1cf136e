import { campaignAt } from '../transactions/directories.js';
import { remove } from '../campaigns/edits.js';
import type { ActionContext, Caller } from '../state/context.js';
import { noticesFor, type Notice } from '../delivery/notices.js';
import { permissionsOf } from '../state/permissions.js';
import type { Transactions } from '../transactions/transactions.js';
import { eraseOrphanedPictures } from './orphaned-pictures.js';
import { eraseInCampaign, type Scope } from './personal-data.js';

interface Steps<T> {
  /** Runs the confirmed action in the caller's own campaign, whose history is erased up to this entry. */
  finish: (historyErasedTo: number) => Promise<T>;
  /** Brings another campaign's messages up to date. */
  redraw: (game: ActionContext, notices: Notice[]) => void;
}

/**
 * Erases one campaign at a time, and a long history in batches, so that no other server waits.
 * The caller's own campaign comes last: until then its question stands, and after a kill can be answered again.
 */
export async function eraseEverywhere<T>(
  transactions: Transactions,
  caller: Caller,
  scope: Scope,
  { finish, redraw }: Steps<T>,
): Promise<T> {
  const { directories, parts } = transactions;
  const { guildId, userId } = caller;
  // What a kill left of an import or a deletion is in no directory.
  await parts.store.deleteHidden({ guildId });
  const directory = await directories.current(guildId);
  const here = campaignAt(directory, caller);
  const prepare = async (campaignId: string): Promise<number> => {
    await (await transactions.lastSeen({ campaignId })).parseAll();
    if (scope === 'me') await eraseOrphanedPictures(transactions, campaignId, userId);
    return parts.store.eraseHistory(campaignId, scope === 'me' ? userId : undefined);
  };
  for (const { id: campaignId } of directory.campaigns.filter((campaign) => campaign !== here)) {
    const historyErasedTo = await prepare(campaignId);
    const erased = await transactions.write({ campaignId }, async ({ snapshot, newGame, transaction }) => {
      const game = newGame(permissionsOf(caller, snapshot));
      await eraseInCampaign(game, scope, transaction, historyErasedTo);
      return { game, result: { game, notices: noticesFor(game, { erased: true }) }, mustCommit: true };
    });
    redraw(erased.game, erased.notices);
  }
  const isErased = (gmId: string): boolean => scope === 'server' || gmId === userId;
  if (directory.campaigns.some(({ gmIds }) => gmIds.some(isErased))) {
    await transactions.editDirectory(guildId, ({ campaigns }) => {
      for (const campaign of campaigns) campaign.gmIds = campaign.gmIds.filter((id) => !isErased(id));
    });
  }
  const result = await finish(await prepare(here.id));
  for (const { id } of scope === 'server' ? directory.campaigns.slice(1) : []) {
    await transactions.editDirectory(guildId, (edited) => {
      remove(edited, id);
    });
    await transactions.deleteHidden(id);
  }
  return result;
}
