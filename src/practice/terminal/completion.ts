import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { parseCommandLine, readPath } from '../seat/command-line.js';
import { liveButtons, liveMenus } from '../seat/controls.js';
import type { Seat } from '../seat/seat.js';
import { fieldsOf, InputError, type CommandOption, type StandIn } from '../stand-in/index.js';
import { INSTRUCTIONS } from './help.js';

/** As readline wants it: the candidates, and the end of the line that they replace. */
export type Completion = [candidates: string[], typed: string];

function among(candidates: string[], typed: string): Completion {
  return [[...new Set(candidates)].filter((one) => one.toLowerCase().startsWith(typed.toLowerCase())), typed];
}

const hasAny = ([candidates]: Completion) => candidates.length > 0;

const memberNames = (discord: StandIn, seat: Seat) =>
  discord.servers.of(seat.channel).members.map(({ name }) => name);

function argumentsOf(verb: string, discord: StandIn, seat: Seat): string[] {
  switch (verb) {
    case 'as':
      return memberNames(discord, seat);
    case 'channel':
    case 'thread':
    case 'delete':
      return discord.servers
        .of(seat.channel)
        .channels.filter(({ parent }) => parent ?? verb !== 'thread')
        .map(({ name }) => name);
    case 'press':
      return liveButtons(seat.messages).map(({ label }) => label);
    case 'pick':
      return liveMenus(seat.messages).flatMap(({ menu }) => menu.options.map(({ label }) => label));
    case 'fill':
      return seat.form ? fieldsOf(seat.form).map(({ label }) => `${label}: `) : [];
    default:
      return [];
  }
}

function completeInstruction(discord: StandIn, seat: Seat, line: string): Completion {
  const [, verb, argument] = /^(\S+)\s+(.*)$/.exec(line) ?? [];
  if (verb !== undefined && argument !== undefined) return among(argumentsOf(verb, discord, seat), argument);
  return among(['/', ...Object.keys(INSTRUCTIONS).map((name) => `${name} `)], line);
}

async function completeValue(
  seat: Seat,
  line: string,
  option: CommandOption,
  typed: string,
): Promise<Completion> {
  if (option.type === OptionType.Boolean) return among(['true', 'false'], typed);
  if (!option.autocomplete) return among(option.choices?.map(({ name }) => name) ?? [], typed);
  const exchange = seat.suggest(line);
  await exchange.settled;
  const names = exchange.choices?.map(({ name }) => name) ?? [];
  const continuations = among(names, typed);
  // The bot matches loosely, so its suggestions need not begin with what was typed.
  return hasAny(continuations) ? continuations : [names, typed];
}

async function completeCommand(discord: StandIn, seat: Seat, line: string): Promise<Completion> {
  const { commands } = discord.registry;
  const word = /(?<=^\/|\s)\S*$/.exec(line)?.[0] ?? '';
  const before = line.slice(0, line.length - word.length);
  const { next } = readPath(commands, before);
  if (next.length > 0)
    return among(
      next.map(({ name }) => `${name} `),
      word,
    );

  const mention = /@[\w-]*$/.exec(line)?.[0];
  if (mention)
    return among(
      memberNames(discord, seat).map((name) => `@${name}`),
      mention,
    );

  const { options, typed } = parseCommandLine(commands, before);
  const unused = options.filter((option) => !typed.some((one) => one.option === option));
  const names = among(
    unused.map(({ name }) => `${name}:`),
    word,
  );
  if (hasAny(names) && !word.endsWith(':') && typed.at(-1)?.text !== '') return names;

  const last = parseCommandLine(commands, line).typed.at(-1);
  return last ? completeValue(seat, line, last.option, line.slice(last.start).trimStart()) : [[], ''];
}

/** Completes instructions, commands, options, choices and the bot's own suggestions. */
export async function complete(discord: StandIn, seat: Seat, line: string): Promise<Completion> {
  if (!line.startsWith('/')) return completeInstruction(discord, seat, line);
  try {
    return await completeCommand(discord, seat, line);
  } catch (error) {
    if (error instanceof InputError) return [[], ''];
    throw error;
  }
}
