// Changes to a server's directory. Each refuses what would break a limit or a rule of the directory itself.
import { LIMITS, requireWithin } from '../../rules/limits.js';
import { Refusal } from '../../rules/refusal.js';
import { nameKey } from '../../rules/text.js';
import type { Campaign, Directory } from '../../store/store.js';
import type { Place } from '../state/context.js';

export const REACHES = ['channel', 'category'] as const;
export type Reach = (typeof REACHES)[number];

export const nameOf = ({ name }: Pick<Campaign, 'name'>): string => name ?? 'Default';

/** The thread, channel or category that a command means. */
export function boundPlace(place: Place, reach: Reach): Place {
  if (reach === 'channel') return place;
  if (place.categoryId) return { guildId: place.guildId, channelId: place.categoryId };
  throw new Refusal(
    'This channel is in no category that the bot can see. Leave out “where” to use the channel itself.',
    '/campaign show',
  );
}

export function requireRoomFor({ campaigns }: Directory, name: string): void {
  // The default does not count, and the new one does.
  requireWithin(campaigns.length, LIMITS.campaignsPerServer, 'campaigns on a server', '/campaign delete');
  const namesake = campaigns.find((campaign) => nameKey(nameOf(campaign)) === nameKey(name));
  if (namesake)
    throw new Refusal(
      `This server already has a campaign called ${nameOf(namesake)}. Pick another name.`,
      '/campaign list',
    );
}

export const channelsOf = ({ bindings }: Directory, campaignId: string): string[] =>
  [...bindings].flatMap(([channelId, id]) => (id === campaignId ? channelId : []));

export function bind(directory: Directory, channelId: string, campaignId: string): void {
  directory.bindings.set(channelId, campaignId);
  const bound = channelsOf(directory, campaignId).length;
  requireWithin(
    bound,
    LIMITS.channelsPerCampaign,
    'channels and categories bound to a campaign',
    '/campaign unbind',
  );
}

export function unbindAll(directory: Directory, campaignId: string): void {
  for (const channelId of channelsOf(directory, campaignId)) directory.bindings.delete(channelId);
}

export function remove(directory: Directory, campaignId: string): void {
  const [first, ...named] = directory.campaigns;
  directory.campaigns = [first, ...named.filter(({ id }) => id !== campaignId)];
  unbindAll(directory, campaignId);
}

export function setGm(campaign: Campaign, userId: string, isGm: boolean): void {
  if (campaign.gmIds.includes(userId) === isGm) {
    throw new Refusal(
      `That member is ${isGm ? 'already' : 'not'} on the list of GMs of ${nameOf(campaign)}.`,
      '/campaign show',
    );
  }
  campaign.gmIds = isGm ? [...campaign.gmIds, userId] : campaign.gmIds.filter((id) => id !== userId);
  requireWithin(campaign.gmIds.length, LIMITS.gmsPerCampaign, 'GMs of a campaign', '/campaign gm');
}
