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

/** The fields that a definition here can set. Discord adds others, and leaves out what is false or empty. */
const COMPARED = [
  'name',
  'description',
  'options',
  'type',
  'required',
  'choices',
  'value',
  'autocomplete',
  'min_value',
  'max_value',
  'max_length',
  'contexts',
  'integration_types',
];

function essence(command: object): unknown {
  return JSON.parse(JSON.stringify({ ...command, type: undefined }, COMPARED), (_key, value: unknown) =>
    value === false || isDeepStrictEqual(value, []) ? undefined : value,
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
