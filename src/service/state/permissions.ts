import { WHOLE_CAMPAIGN } from '../../rules/scene/party.js';
import type { ActionContext, Caller } from './context.js';
import type { Snapshot } from './snapshot.js';

/** Who is acting and where, and what they may do in this campaign. */
export type Permissions = Pick<ActionContext, 'userId' | 'isGm' | 'isManager' | 'channelId' | 'partyId'>;

export const CLOCK: Permissions = { userId: null, isGm: false, isManager: false, channelId: '', partyId: '' };

export function hasGmRole({ roleIds }: Caller, snapshot: Snapshot): boolean {
  const settings = snapshot.row('settings', 'settings');
  return roleIds.some((id) => settings && 'gm-role' in settings && settings['gm-role'] === id);
}

export function permissionsOf(caller: Caller, snapshot: Snapshot): Permissions {
  const { userId, guildId, channelId, threadOf, isManager } = caller;
  const isGm = isManager || snapshot.campaign.gmIds.includes(userId) || hasGmRole(caller, snapshot);
  const partyId = snapshot.campaignId === guildId ? (threadOf ?? channelId) : WHOLE_CAMPAIGN;
  return { userId, channelId, partyId, isManager, isGm };
}
