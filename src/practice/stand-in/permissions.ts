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

export function botMay(channel: Channel, permission: PermissionsString): boolean {
  return (botPermissions(channel) & PermissionsBitField.Flags[permission]) !== 0n;
}
