import { PermissionFlagsBits, type Interaction } from 'discord.js';

export interface VisibleChannel {
  id: string;
  name: string;
  isThread: boolean;
}

/** The server's channels and threads in which this member can read. None on a server without the bot. */
export function visibleChannels(interaction: Interaction): VisibleChannel[] {
  if (!interaction.inCachedGuild()) return [];
  const { guild, member } = interaction;
  return [...guild.channels.cache.values()]
    .filter((each) => each.isTextBased() && each.permissionsFor(member).has(PermissionFlagsBits.ViewChannel))
    .map((each) => ({ id: each.id, name: each.name, isThread: each.isThread() }));
}
