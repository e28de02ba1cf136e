import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sameText } from '../seat/option-value.js';
import { Seat } from '../seat/seat.js';
import {
  InputError,
  namesOf,
  type Channel,
  type Exchange,
  type Member,
  type StandIn,
  type Upload,
} from '../stand-in/index.js';
import { ChannelList } from './channel-list.js';
import { Feed } from './feed.js';
import { HELP } from './help.js';
import type { Screen } from './screen.js';
import type { Seating } from './seats.js';
import type { SkippingClock } from './skipping-clock.js';

const LONGEST_WAIT_SECONDS = 86_400;
const LONGEST_SKIP_SECONDS = 30 * 86_400;

interface TableOptions extends Seating {
  discord: StandIn;
  screen: Screen;
  filesDir: string;
  clock: SkippingClock;
  parseDuration: (text: string) => number;
  /** Saves the channels and the clock, for a game that is kept. */
  keep: () => void;
  idle: () => Promise<void>;
}

function readUpload(path: string): Upload {
  try {
    return { name: basename(path), data: readFileSync(path) };
  } catch (error) {
    throw new InputError(`Cannot attach ${path}: ${(error as Error).message}`);
  }
}

function needed(argument: string, example: string): string {
  if (!argument) throw new InputError(`Say which, as in "${example}".`);
  return argument;
}

/** Carries out the lines typed at the table. */
export class PracticeTable {
  seat: Seat;
  private readonly seats: Seat[];
  private readonly channels: ChannelList;
  private readonly feed: Feed;
  private readonly leaving = new AbortController();

  constructor(private readonly options: TableOptions) {
    this.seat = options.seats[0];
    this.seats = [...options.seats];
    this.channels = new ChannelList(options.discord, options.server);
    this.feed = new Feed({ ...options, viewer: () => this.seat });
  }

  get prompt(): string {
    const { screen, server } = this.options;
    const { member, channel } = this.seat;
    const where = channel === server.general ? '' : ` #${channel.name}`;
    return screen.paint.style(['bold', 'green'], `${member.name}${where}> `);
  }

  get isOver(): boolean {
    return this.leaving.signal.aborted;
  }

  /** Also cuts a `wait` short. */
  quit(): void {
    this.leaving.abort();
  }

  /** Plays a line that nobody typed on this screen, so shows it first. */
  async playScripted(line: string): Promise<void> {
    const { screen } = this.options;
    const text = line.trim();
    if (text.startsWith('#')) screen.narrate(text);
    else if (text) screen.print([this.prompt + text]);
    await this.play(text);
  }

  async play(line: string): Promise<void> {
    const { screen, discord } = this.options;
    try {
      await this.carryOut(line.trim());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      screen.warn(error.message);
    }
    for (const { detail } of discord.faults.splice(0))
      screen.warn(`The bot broke a rule of Discord's: ${detail}`);
  }

  private async carryOut(line: string): Promise<void> {
    if (line === '' || line.startsWith('#')) return;
    if (line.startsWith('/')) return this.follow(this.seat.type(line, readUpload));
    const [verb = ''] = line.split(/\s/, 1);
    const argument = line.slice(verb.length).trim();
    switch (verb.toLowerCase()) {
      case 'press':
        return this.follow(this.seat.press(needed(argument, 'press Counter')));
      case 'pick':
        return this.follow(this.seat.pick([needed(argument, 'pick 3')]));
      case 'submit':
        return this.follow(this.seat.submit());
      case 'wait':
        return this.wait(argument);
      case 'skip':
        return this.skip(argument);
      case 'channel': {
        const [name = '', category] = needed(argument, 'channel tavern').split(/\s+in\s+/);
        return this.goTo(this.channels.channel(name, category));
      }
      case 'thread':
        return this.goTo(this.channels.thread(needed(argument, 'thread duel'), this.seat.channel));
      case 'delete':
        return this.delete(needed(argument, 'delete tavern'));
      case 'channels':
        this.options.screen.print([...this.channels.outline(this.seat.channel), '']);
        return;
      case 'fill':
        this.fill(argument);
        return;
      case 'as':
        this.changeSeats(needed(argument, 'as player1'));
        return;
      case 'help':
        this.showHelp();
        return;
      case 'quit':
      case 'exit':
        this.quit();
        return;
      default:
        throw new InputError(
          `"${verb}" means nothing here. Commands start with /, and "help" lists the rest.`,
        );
    }
  }

  private async follow(exchange: Exchange): Promise<void> {
    await exchange.acknowledged;
    await this.options.idle();
    if (exchange.modal) this.feed.showForm(exchange.modal);
  }

  private async wait(argument: string): Promise<void> {
    const seconds = Number(argument) || this.options.parseDuration(argument);
    if (!(seconds > 0 && seconds <= LONGEST_WAIT_SECONDS)) {
      throw new InputError('Say how many seconds, up to a day, as in "wait 5".');
    }
    // The only rejection is the abort that quitting causes.
    await sleep(seconds * 1000, undefined, { signal: this.leaving.signal }).catch(() => undefined);
    await this.options.idle();
  }

  private async skip(argument: string): Promise<void> {
    const { clock, parseDuration, idle, keep } = this.options;
    const seconds = parseDuration(argument);
    if (!(seconds > 0 && seconds <= LONGEST_SKIP_SECONDS))
      throw new InputError('Say how long, up to 30 days, as in "skip 12h".');
    await clock.skip(seconds * 1000, idle);
    keep();
  }

  /** Everyone moves together, so that `as` stays in the channel. */
  private async goTo(channel: Channel): Promise<void> {
    const { discord, idle, keep } = this.options;
    this.sit(this.seat.member, channel);
    keep();
    await discord.gateway.delivered();
    await idle();
  }

  private async delete(name: string): Promise<void> {
    const { server } = this.options;
    this.channels.delete(name);
    await this.goTo(server.channels.includes(this.seat.channel) ? this.seat.channel : server.general);
  }

  /** A seat is used again, as it may have a form open. */
  private sit(member: Member, channel: Channel): void {
    const known = this.seats.find((seat) => seat.member === member && seat.channel === channel);
    this.seat = known ?? new Seat(this.options.discord, member, channel);
    if (!known) this.seats.push(this.seat);
  }

  private fill(argument: string): void {
    const [, field, text] = /^([^:]+):(.*)$/.exec(argument) ?? [];
    if (field === undefined || text === undefined) {
      throw new InputError('Name the field and its text, as in "fill Name: Frost Lance".');
    }
    this.seat.fill(field.trim(), text.trim().replaceAll('\\n', '\n'));
  }

  private changeSeats(name: string): void {
    const { members } = this.options.server;
    const member = members.find((one) => sameText(one.name, name.replace(/^@/, '')));
    if (!member) throw new InputError(`The seats are: ${namesOf(members)}.`);
    this.sit(member, this.seat.channel);
  }

  private showHelp(): void {
    const { screen } = this.options;
    const width = Math.max(...HELP.map(([example]) => example.length));
    screen.print([
      ...HELP.map(([example, meaning]) => `${screen.paint.style('cyan', example.padEnd(width))}  ${meaning}`),
      '',
    ]);
  }
}
