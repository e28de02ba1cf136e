import { PermissionsBitField, type PermissionsString } from 'discord.js';
import type { Channel, Member } from './model.js';

/** What a new server gives everyone, the bot included, as far as it matters here. */
export const EVERYONE = PermissionsBitField.resolve([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'Connect',
  'MentionEveryone',
  'UseApplicationCommands',
]);

export function memberPermissions({ manageServer }: Member): bigint {
  return manageServer ? EVERYONE | PermissionsBitField.Flags.ManageGuild : EVERYONE;
}

export function botPermissions({ denied, parent }: Channel): bigint {
  return (parent ? botPermissions(parent) : EVERYONE) & ~PermissionsBitField.resolve(denied);
}

export function botCanEnter(channel: Channel): boolean {
  return (
    botMay(channel, 'ViewChannel') && !channel.privateThread && (!channel.voice || botMay(channel, 'Connect'))
  );
}

/** The gateway tells of every channel, but only of the threads that the bot can view. */
export const isListed = (channel: Channel): boolean => !channel.parent || botCanEnter(channel);

export function botMay(channel: Channel, permission: PermissionsString): boolean {
  return (botPermissions(channel) & PermissionsBitField.Flags[permission]) !== 0n;
}
