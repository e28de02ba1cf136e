import {
  findCommand,
  InputError,
  isBranch,
  namesOf,
  type CommandNode,
  type CommandOption,
  type StandIn,
} from '../stand-in/index.js';

type Commands = StandIn['registry']['commands'];

export interface TypedOption {
  option: CommandOption;
  /** Trimmed, and without its quotes. */
  text: string;
  /** Where the value begins in the line. */
  start: number;
}

export interface CommandLine {
  /** Such as `character create`. */
  path: string;
  options: CommandOption[];
  typed: TypedOption[];
}

/** Reads the command and subcommand words, as far as they are known. `end` is where the rest of the line begins. */
export function readPath(
  commands: Commands,
  line: string,
): { words: string[]; next: CommandNode[]; end: number } {
  const words: string[] = [];
  let next: CommandNode[] = commands;
  let end = 1;
  for (const match of line.matchAll(/(?<=^\/|\s)\S+/g)) {
    const node = next.find(({ name }) => name === match[0].toLowerCase());
    if (!node) break;
    words.push(node.name);
    next = node.options?.filter(isBranch) ?? [];
    end = match.index + match[0].length;
  }
  return { words, next, end };
}

/** A quoted value, which may hold anything, or a word and a colon, which may name an option. */
const QUOTED_OR_NAME = /(?<=^\s*|:\s*)"[^"]*"(?=\s|$)|(?<=\s)([\p{L}][\p{L}\p{N}_-]*):(?=(.?))/gsu;

function findNames(rest: string, options: CommandOption[]) {
  return [...rest.matchAll(QUOTED_OR_NAME)].flatMap(({ 1: name, 2: following = '', index }) => {
    if (name === undefined) return [];
    const option = options.find((one) => one.name === name);
    if (option) return [{ option, nameAt: index, valueAt: index + name.length + 1 }];
    // "Volume II: Ice" and "see https://…" are text, but "targt:Bo" is a slip.
    if (name !== name.toLowerCase() || /^[\s/]?$/.test(following)) return [];
    throw new InputError(`There is no option ${name}. The options are: ${namesOf(options) || 'none'}.`);
  });
}

const unquote = (text: string) => text.trim().replace(/^"([^"]*)"$/, '$1');

/** Reads `/cast spell:Frost Lance target:Old Tom`. A value with no name goes to the first option left unnamed. */
export function parseCommandLine(commands: Commands, line: string): CommandLine {
  if (!line.startsWith('/')) throw new InputError('A command starts with /.');
  const { words, next, end } = readPath(commands, line);
  const rest = line.slice(end);
  const path = (next.length > 0 ? [...words, ...rest.trim().split(/\s+/, 1)] : words).join(' ');
  const { options } = findCommand(commands, path);

  const names = findNames(rest, options);
  const typed = names.map(({ option, valueAt }, index) => ({
    option,
    text: unquote(rest.slice(valueAt, names[index + 1]?.nameAt)),
    start: end + valueAt,
  }));
  const twice = typed.find(({ option }, index) => typed.findIndex((one) => one.option === option) < index);
  if (twice)
    throw new InputError(`${twice.option.name} is given twice. Put a value in "quotes" to keep it whole.`);

  const bare = rest.slice(0, names[0]?.nameAt);
  if (bare.trim()) {
    const option = options.find((one) => !typed.some((named) => named.option === one));
    if (!option) throw new InputError(`/${path} has no option left for "${bare.trim()}".`);
    typed.unshift({ option, text: unquote(bare), start: end + bare.search(/\S/) });
  }
  return { path, options, typed };
}
