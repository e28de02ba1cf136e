import { ChannelType, MessageFlags, MessageType } from 'discord.js';
import { APPLICATION_ID } from './ids.js';
import type { Attachment, Category, Channel, Member, Message, Role, Server } from './model.js';
import { EVERYONE, isListed, memberPermissions } from './permissions.js';

const LONG_AGO = '2020-01-01T00:00:00.000Z';
const OWNER_ID = '100000000000000002';

export function userPayload({ id, name }: Pick<Member, 'id' | 'name'>) {
  return { id, username: name, global_name: name, discriminator: '0', avatar: null };
}

export const BOT_USER = { ...userPayload({ id: APPLICATION_ID, name: 'Tomekeeper' }), bot: true };
export const APPLICATION = { id: APPLICATION_ID, name: BOT_USER.username, flags: 0, bot: BOT_USER };

export function memberPayload(member: Member) {
  return {
    user: userPayload(member),
    roles: member.roles.map(({ id }) => id),
    permissions: String(memberPermissions(member)),
    joined_at: LONG_AGO,
    flags: 0,
  };
}

export function rolePayload({ id, name }: Role) {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  return { id, name, colors, permissions: String(EVERYONE), position: 0, mentionable: true, flags: 0 };
}

const LISTED = { position: 0, permission_overwrites: [] };

export function categoryPayload({ id, name, serverId }: Category) {
  return { id, name, guild_id: serverId, ...LISTED, type: ChannelType.GuildCategory, parent_id: null };
}

/** `parent_id` is a channel's category but a thread's channel, so a thread does not tell its category. */
export function channelPayload(channel: Channel) {
  const { id, name, serverId, parent, category, voice, privateThread } = channel;
  const common = { id, name, guild_id: serverId };
  const type = voice ? ChannelType.GuildVoice : ChannelType.GuildText;
  if (!parent) return { ...common, ...LISTED, type, parent_id: category?.id ?? null };
  return {
    ...common,
    type: privateThread ? ChannelType.PrivateThread : ChannelType.PublicThread,
    parent_id: parent.id,
    thread_metadata: {
      archived: channel.archived ?? false,
      locked: channel.locked ?? false,
      auto_archive_duration: 1440,
      archive_timestamp: LONG_AGO,
    },
  };
}

/** With only the Guilds intent, the bot is the one member that Discord lists. */
export function serverPayload({ id, name, categories, channels, roles, members }: Server) {
  return {
    id,
    name,
    owner_id: OWNER_ID,
    unavailable: false,
    joined_at: LONG_AGO,
    preferred_locale: 'en-US',
    features: [],
    member_count: members.length + 1,
    members: [{ user: BOT_USER, roles: [], joined_at: LONG_AGO, flags: 0 }],
    roles: [{ id, name: '@everyone' }, ...roles].map(rolePayload),
    channels: [
      ...categories.map(categoryPayload),
      ...channels.filter(({ parent }) => !parent).map(channelPayload),
    ],
    threads: channels
      .filter((channel) => channel.parent && !channel.archived && isListed(channel))
      .map(channelPayload),
  };
}

export function attachmentPayload({ id, name, data, contentType, url, description }: Attachment) {
  return {
    id,
    filename: name,
    description,
    size: data.length,
    content_type: contentType,
    url,
    proxy_url: url,
  };
}

export function messagePayload(message: Message) {
  return {
    id: message.id,
    type: MessageType.Default,
    channel_id: message.channelId,
    author: BOT_USER,
    interaction_metadata: message.interactionId
      ? { id: message.interactionId, user: BOT_USER, authorizing_integration_owners: {} }
      : undefined,
    content: message.content,
    embeds: message.embeds,
    components: message.components,
    attachments: message.files.map(attachmentPayload),
    flags: (message.visibleTo ? MessageFlags.Ephemeral : 0) | (message.loading ? MessageFlags.Loading : 0),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt === null ? null : new Date(message.editedAt).toISOString(),
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
  };
}
