import { ApplicationCommandOptionType as OptionType, type CommandInteractionOption } from 'discord.js';
import type { Command, Option, Runnable } from './command.js';

// Reads the command lines that refusals name and buttons carry.

export interface ReadLine {
  /** The words before the options, such as `/gm damage`. */
  path: string;
  runnable: Runnable;
  values: Record<string, string>;
  /** Who it is for, as its description or its family's says in brackets. */
  open: 'anyone' | 'gm' | 'manager';
}

function openTo(descriptions: string[]): ReadLine['open'] {
  if (descriptions.some((each) => each.endsWith('(Manage Server)'))) return 'manager';
  return descriptions.some((each) => /\([^(]*\bGM\b[^(]*\)$/.test(each)) ? 'gm' : 'anyone';
}

/** Undefined when it names no command that can be run. */
export function readLine(commands: readonly Command[], line: string): ReadLine | undefined {
  const [path = '', ...options] = line.split(/ (?=[a-z-]+:)/);
  const [name, subcommand] = path.slice(1).split(' ');
  const command = commands.find((each) => each.name === name);
  if (!command) return undefined;
  const runnable =
    'subcommands' in command ? command.subcommands.find((each) => each.name === subcommand) : command;
  const values = options.map((option): [string, string] => {
    const colon = option.indexOf(':');
    return [option.slice(0, colon), option.slice(colon + 1)];
  });
  return (
    runnable && {
      path,
      runnable,
      values: Object.fromEntries(values),
      open: openTo([command.description, runnable.description]),
    }
  );
}

export const mayRun = (
  { isGm, isManager }: { isGm: boolean; isManager: boolean },
  { open }: ReadLine,
): boolean => ({ anyone: true, gm: isGm, manager: isManager })[open];

/** Discord checks a typed command's values, but not a button's. Undefined for one that it would not have sent. */
function valueOf({ definition }: Option<unknown>, text: string): CommandInteractionOption['value'] {
  const limits: { type: OptionType; choices?: { value: string }[]; min_value?: number; max_value?: number } =
    definition;
  const { type, choices, min_value: lowest = 0, max_value: highest = 0 } = limits;
  if (type === OptionType.Boolean) return /^(?:true|false)$/i.test(text) ? /^t/i.test(text) : undefined;
  if (type === OptionType.Integer)
    return /^-?\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest
      ? Number(text)
      : undefined;
  const isAllowed = type === OptionType.String && (choices?.some(({ value }) => value === text) ?? true);
  return isAllowed && text ? text : undefined;
}

/** The options as Discord would send them. Undefined unless the line can be run as it stands. */
export function optionsGiven({ runnable, values }: ReadLine): CommandInteractionOption[] | undefined {
  const given = Object.entries(values).map(([name, text]) => {
    const option = runnable.options.get(name);
    const value = option && valueOf(option, text);
    return option && value !== undefined ? { name, type: option.definition.type, value } : undefined;
  });
  const lacking = [...runnable.options].some(
    ([name, { definition }]) => definition.required && !values[name],
  );
  return !lacking && given.every((option) => option !== undefined) ? given : undefined;
}
