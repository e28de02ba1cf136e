import { ApplicationCommandOptionType as OptionType, ApplicationCommandType } from 'discord.js';
import { InputError } from './errors.js';
import type { Files } from './files.js';
import { fitsType, isBranch, type CommandNode, type CommandOption } from './limits/commands.js';
import type { Server, Upload } from './model.js';
import { attachmentPayload, channelPayload, memberPayload, rolePayload, userPayload } from './payloads.js';
import type { RegisteredCommand } from './registry.js';

/** A user, role or channel is given by its id. */
export type OptionValue = string | number | boolean | Upload;
export type OptionValues = Record<string, OptionValue>;

export interface FoundCommand {
  command: RegisteredCommand;
  /** The group and subcommand, where there are any. */
  branches: CommandOption[];
  options: CommandOption[];
}

type Resolved = Partial<
  Record<'users' | 'members' | 'roles' | 'channels' | 'attachments', Record<string, unknown>>
>;

export const namesOf = (items: readonly { name: string }[]) => items.map(({ name }) => name).join(', ');

/** Finds a command by its words, such as `character create`. */
export function findCommand(commands: RegisteredCommand[], path: string): FoundCommand {
  const [name, ...words] = path.split(' ');
  const command = commands.find((one) => one.name === name);
  if (!command) throw new InputError(`There is no /${name ?? ''}. The commands are: ${namesOf(commands)}.`);
  const branches: CommandOption[] = [];
  let node: CommandNode = command;
  while (node.options?.some(isBranch)) {
    const word = words.shift();
    const branch = node.options.find((one) => one.name === word);
    if (!branch) {
      const sofar = [command, ...branches].map((one) => one.name).join(' ');
      throw new InputError(`/${sofar} needs one of: ${namesOf(node.options)}.`);
    }
    branches.push(branch);
    node = branch;
  }
  if (words.length > 0) throw new InputError(`There is no /${path}.`);
  return { command, branches, options: node.options ?? [] };
}

const TYPE_NAMES: Partial<Record<OptionType, string>> = {
  [OptionType.Integer]: 'a whole number',
  [OptionType.Number]: 'a number',
  [OptionType.Boolean]: 'true or false',
};

function problemWith(option: CommandOption, value: OptionValue): string | undefined {
  const {
    type,
    choices,
    min_value = -Infinity,
    max_value = Infinity,
    min_length = 1,
    max_length = 6000,
  } = option;
  if (type === OptionType.Attachment) return typeof value === 'object' ? undefined : 'a file';
  if (choices && !choices.some((choice) => choice.value === value)) return `one of: ${namesOf(choices)}`;
  if (!fitsType(type, value)) return TYPE_NAMES[type] ?? 'text';
  if (typeof value === 'number' && value < min_value) return `at least ${min_value}`;
  if (typeof value === 'number' && value > max_value) return `at most ${max_value}`;
  if (typeof value === 'string' && value.length < min_length) return `at least ${min_length} characters`;
  if (typeof value === 'string' && value.length > max_length) return `at most ${max_length} characters`;
  return undefined;
}

/** What Discord adds to an interaction about the user, role or channel that an option names. */
function resolveId({ type, name }: CommandOption, id: OptionValue, server: Server): Resolved {
  const member = server.members.find((one) => one.id === id);
  const role = [...server.roles, { id: server.id, name: '@everyone' }].find((one) => one.id === id);
  const channel = server.channels.find((one) => one.id === id);
  if (member && (type === OptionType.User || type === OptionType.Mentionable)) {
    const members = { [member.id]: { ...memberPayload(member), user: undefined } };
    return { users: { [member.id]: userPayload(member) }, members };
  }
  if (role && (type === OptionType.Role || type === OptionType.Mentionable)) {
    return { roles: { [role.id]: rolePayload(role) } };
  }
  if (channel && type === OptionType.Channel) return { channels: { [channel.id]: channelPayload(channel) } };
  throw new InputError(`${name} must be a ${OptionType[type].toLowerCase()} of this server.`);
}

const NAMES_AN_ID = [OptionType.User, OptionType.Role, OptionType.Mentionable, OptionType.Channel];

function wrap({ command, branches }: FoundCommand, given: unknown[]) {
  const options = branches.reduceRight((inner, { type, name }) => [{ type, name, options: inner }], given);
  return { id: command.id, name: command.name, type: ApplicationCommandType.ChatInput, options };
}

function optionNamed({ options }: FoundCommand, name: string): CommandOption {
  const option = options.find((one) => one.name === name);
  if (!option)
    throw new InputError(`There is no option ${name}. The options are: ${namesOf(options) || 'none'}.`);
  return option;
}

/** Checks the values as Discord's app does, and builds a command interaction's `data`. */
export function commandData(found: FoundCommand, values: OptionValues, server: Server, files: Files) {
  const missing = found.options.filter(({ name, required }) => required && !Object.hasOwn(values, name));
  if (missing.length > 0) throw new InputError(`This command needs: ${namesOf(missing)}.`);
  const resolved: Resolved = {};
  const given = Object.entries(values).map(([name, value]) => {
    const option = optionNamed(found, name);
    const problem = problemWith(option, value);
    if (problem) throw new InputError(`${name} must be ${problem}.`);
    if (typeof value === 'object') {
      const file = files.host(value);
      resolved.attachments = { ...resolved.attachments, [file.id]: attachmentPayload(file) };
      return { type: option.type, name, value: file.id };
    }
    if (NAMES_AN_ID.includes(option.type)) {
      const more = resolveId(option, value, server);
      for (const kind of Object.keys(more) as (keyof Resolved)[])
        resolved[kind] = { ...resolved[kind], ...more[kind] };
    }
    return { type: option.type, name, value };
  });
  return { ...wrap(found, given), resolved };
}

/** An autocomplete carries whatever is valid so far, and the focused option as text even when it is a number. */
export function autocompleteData(found: FoundCommand, values: OptionValues, focusedName: string) {
  const focused = optionNamed(found, focusedName);
  if (!focused.autocomplete) throw new InputError(`${focusedName} has no autocomplete.`);
  const others = Object.entries(values)
    .map(([name, value]) => ({ option: optionNamed(found, name), value }))
    .filter(
      ({ option, value }) => option !== focused && typeof value !== 'object' && !problemWith(option, value),
    )
    .map(({ option: { type, name }, value }) => ({ type, name, value }));
  const typed = values[focusedName] ?? '';
  const value = typeof typed === 'object' ? '' : String(typed);
  return {
    focused,
    data: wrap(found, [...others, { type: focused.type, name: focusedName, value, focused: true }]),
  };
}
