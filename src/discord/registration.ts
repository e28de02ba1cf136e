import { isDeepStrictEqual } from 'node:util';
import { PermissionFlagsBits, PermissionsBitField, Routes, type REST } from 'discord.js';
import { toDefinition, type Command } from './command.js';

const PERMISSIONS = new PermissionsBitField([
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
  PermissionFlagsBits.EmbedLinks,
  PermissionFlagsBits.AttachFiles,
  PermissionFlagsBits.ReadMessageHistory,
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

function essence(commands: { name: string }[]): unknown {
  const byName = commands
    .map((each) => ({ ...each, type: undefined }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return JSON.parse(JSON.stringify(byName, COMPARED), (_key, value: unknown) =>
    value === false || isDeepStrictEqual(value, []) ? undefined : value,
  );
}

/** Returns whether anything had to be sent. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  commands: readonly Command[],
): Promise<boolean> {
  const route = Routes.applicationCommands(applicationId);
  const body = commands.map(toDefinition);
  if (isDeepStrictEqual(essence((await rest.get(route)) as { name: string }[]), essence(body))) return false;
  await rest.put(route, { body });
  return true;
}
