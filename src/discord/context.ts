import { ComponentType, PermissionFlagsBits, type Client, type Interaction } from 'discord.js';
import type { Caller, Place } from '../service/context.js';
import type { Service } from '../service/service.js';
import type { Context } from './command.js';
import type { Links } from './links.js';
import type { UnlistedChannels } from './unlisted-channels.js';

function placeOf({ channels }: Client, guildId: string, channelId: string): Place {
  const channel = channels.cache.get(channelId);
  if (!channel || channel.isDMBased()) return { guildId, channelId };
  const parentId = channel.parentId ?? undefined;
  return channel.isThread()
    ? { guildId, channelId, threadOf: parentId, categoryId: channel.parent?.parentId ?? undefined }
    : { guildId, channelId, categoryId: parentId };
}

/** Undefined outside a server. */
export function callerOf(interaction: Interaction, unlisted: UnlistedChannels): Caller | undefined {
  const { guildId, channelId, member, memberPermissions, user } = interaction;
  if (!guildId || !channelId || !member) return undefined;
  return {
    ...placeOf(interaction.client, guildId, channelId),
    ...unlisted.parentOf(channelId),
    userId: user.id,
    isManager: memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    roleIds: Array.isArray(member.roles) ? member.roles : [...member.roles.cache.keys()],
  };
}

function enteredIn(interaction: Interaction): Record<string, string> {
  if (!interaction.isModalSubmit()) return {};
  const entries = interaction.fields.fields.map((field, id): [string, string] => {
    if (field.type === ComponentType.TextInput) return [id, field.value];
    return [id, field.type === ComponentType.StringSelect ? field.values.join(', ') : ''];
  });
  return Object.fromEntries(entries);
}

export function contextFor(
  interaction: Interaction,
  caller: Caller,
  { service, links }: { service: Service; links: Links },
): Context {
  // Each action of one interaction has its own cause, and the same one again if it is redelivered.
  let actions = 0;
  const cause = (): string => (actions++ ? `${interaction.id}/${actions}` : interaction.id);
  return {
    caller,
    service,
    links,
    act: (name, args) => service.act(caller, cause(), name, args),
    answer: (questionId, picked) => service.answer(caller, cause(), questionId, picked),
    read: (work) => service.read(caller, work),
    placeOf: (id) => (id === caller.channelId ? caller : placeOf(interaction.client, caller.guildId, id)),
    roles: () => interaction.guild?.roles.cache.map(({ id, name }) => ({ id, name })) ?? [],
    picked: interaction.isStringSelectMenu() ? interaction.values : [],
    entered: enteredIn(interaction),
  };
}
