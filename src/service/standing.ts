import { WHOLE_CAMPAIGN } from '../rules/party.js';
import type { ActionContext, Caller } from './context.js';
import type { Snapshot } from './snapshot.js';

/** Who someone is in one campaign. */
export type Standing = Pick<ActionContext, 'userId' | 'isGm' | 'isManager' | 'channelId' | 'partyId'>;

export const CLOCK: Standing = { userId: null, isGm: false, isManager: false, channelId: '', partyId: '' };

export function hasGmRole({ roleIds }: Caller, snapshot: Snapshot): boolean {
  const settings = snapshot.row('settings', 'settings');
  return roleIds.some((id) => settings && 'gm-role' in settings && settings['gm-role'] === id);
}

export function standingOf(caller: Caller, snapshot: Snapshot): Standing {
  const { userId, guildId, channelId, threadOf, isManager } = caller;
  const isGm = isManager || snapshot.campaign.gmIds.includes(userId) || hasGmRole(caller, snapshot);
  const partyId = snapshot.campaignId === guildId ? (threadOf ?? channelId) : WHOLE_CAMPAIGN;
  return { userId, channelId, partyId, isManager, isGm };
}
