import { ComponentType, GuildMember, PermissionFlagsBits, type Interaction } from 'discord.js';
import type { Caller } from '../service/state/context.js';
import type { Service } from '../service/service.js';
import type { Context } from './command.js';
import { DISCORD } from './limits.js';
import type { Links } from './links.js';
import type { Places } from './places.js';
import { visibleChannels } from './visible-channels.js';
import { readSafely } from './public-reads.js';

/** As the interaction lists them. `roles.cache` leaves out any role that the gateway has not told of. */
const rolesSentFor = (member: NonNullable<Interaction['member']>): string[] =>
  member instanceof GuildMember ? (Reflect.get(member, '_roles') as string[]) : member.roles;

/** Undefined outside a server. */
export function callerOf(interaction: Interaction, places: Places): Caller | undefined {
  const { guildId, channelId, member, memberPermissions, user } = interaction;
  if (!guildId || !channelId || !member) return undefined;
  return {
    ...places.of(guildId, channelId),
    userId: user.id,
    isManager: memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    // The server's id is that of @everyone, which Discord does not list.
    roleIds: [guildId, ...rolesSentFor(member)],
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
  { service, links, places }: { service: Service; links: Links; places: Places },
): Context {
  // Each action of one interaction has its own cause, and the same one again if it is redelivered.
  let actions = 0;
  const cause = (): string => (actions++ ? `${interaction.id}/${actions}` : interaction.id);
  // What a command has read or stored may fit no other campaign, and its channel can be rebound meanwhile.
  let readFrom: string | undefined;
  return {
    caller,
    service,
    links,
    act: (name, args) => service.act(caller, cause(), name, args, readFrom),
    answer: (questionId, picked) => service.answer(caller, cause(), questionId, picked),
    read: (work) =>
      service.read(caller, (game, reader) => {
        readFrom ??= game.campaignId;
        return readSafely(game, (seen) => work(seen, reader));
      }),
    placeOf: (id) => places.of(caller.guildId, id),
    channels: () => visibleChannels(interaction),
    roles: () => interaction.guild?.roles.cache.map(({ id, name }) => ({ id, name })) ?? [],
    fileBytes: Math.min(interaction.attachmentSizeLimit, DISCORD.filesInRequest),
    picked: interaction.isStringSelectMenu() ? interaction.values : [],
    entered: enteredIn(interaction),
  };
}
