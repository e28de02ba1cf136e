import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationCommandType,
  PermissionFlagsBits,
  PermissionsBitField,
  Routes,
  type APIApplicationCommand,
  type REST,
} from 'discord.js';
import { toDefinition, type Command } from './command.js';

export const PERMISSIONS = new PermissionsBitField([
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
  PermissionFlagsBits.EmbedLinks,
  PermissionFlagsBits.AttachFiles,
  PermissionFlagsBits.ReadMessageHistory,
  PermissionFlagsBits.Connect,
]);

export const inviteLink = (applicationId: string): string =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot%20applications.commands&permissions=${String(PERMISSIONS.bitfield)}`;

/** What Discord adds to a command, with the permission flags that `contexts` and newer fields replace. */
const ADDED_BY_DISCORD = new Set([
  'id',
  'application_id',
  'guild_id',
  'version',
  'name_localized',
  'description_localized',
  'dm_permission',
  'default_permission',
]);

/** Discord leaves out some of what is false or empty, and fills in the rest. */
const isUnset = (value: unknown): boolean =>
  value === null || value === false || isDeepStrictEqual(value, []) || isDeepStrictEqual(value, {});

/** Every other field counts, so one that a definition starts or stops setting is noticed. */
function essence(command: object): unknown {
  return JSON.parse(
    JSON.stringify({ type: ApplicationCommandType.ChatInput, ...command }),
    (key, value: unknown) => (ADDED_BY_DISCORD.has(key) || isUnset(value) ? undefined : value),
  );
}

/** Discord makes this command for an app with Activities, and refuses a list that leaves it out. */
const isEntryPoint = ({ type }: APIApplicationCommand) => type === ApplicationCommandType.PrimaryEntryPoint;

export async function fetchRegistered(rest: REST, applicationId: string): Promise<APIApplicationCommand[]> {
  // Or an Entry Point command would be sent back without its translations.
  const query = new URLSearchParams({ with_localizations: 'true' });
  return (await rest.get(Routes.applicationCommands(applicationId), { query })) as APIApplicationCommand[];
}

/** The names of the commands that Discord lacks, has in another form, or should not have. */
export function outdatedCommands(
  registered: APIApplicationCommand[],
  commands: readonly Command[],
): string[] {
  const theirs = registered.filter((command) => !isEntryPoint(command));
  const ours = commands.map(toDefinition);
  const missingFrom = (others: object[], list: { name: string }[]) => {
    const known = others.map(essence);
    return list.filter((command) => known.every(differsFrom(essence(command))));
  };
  return [...new Set([...missingFrom(theirs, ours), ...missingFrom(ours, theirs)].map(({ name }) => name))];
}

const differsFrom = (one: unknown) => (other: unknown) => !isDeepStrictEqual(one, other);

export async function overwriteCommands(
  rest: REST,
  applicationId: string,
  registered: APIApplicationCommand[],
  commands: readonly Command[],
): Promise<APIApplicationCommand[]> {
  const body = [...commands.map(toDefinition), ...registered.filter(isEntryPoint)];
  return (await rest.put(Routes.applicationCommands(applicationId), { body })) as APIApplicationCommand[];
}
