import { DiscordError } from './errors.js';
import type { Channel } from './model.js';
import type { Servers } from './servers.js';

// Nobody here has Manage Threads, so a lock holds for everyone.

function requireUnlocked({ locked, name }: Channel): void {
  if (locked) throw new DiscordError('lockedThread', `#${name} is locked`, true);
}

/** A new message unarchives its thread. */
export function openForMessage(servers: Servers, channel: Channel): void {
  requireUnlocked(channel);
  if (channel.archived) servers.changeThread(channel, { archived: false });
}

export function requireEditable(channel: Channel): void {
  if (channel.archived) throw new DiscordError('archivedThread', `#${channel.name} is archived`, true);
  requireUnlocked(channel);
}
