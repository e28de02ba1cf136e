import { setTimeout as sleep } from 'node:timers/promises';
import { Seat } from '../../src/practice/seat/seat.js';
import type { Channel, Exchange, StandIn } from '../../src/practice/stand-in/index.js';
import type { Chance } from './chance.js';
import { Move, type Hands } from './move.js';
import { gmPreparations, PLAN, PLAYERS } from './repertoire.js';
import { verdictOf, type Trace } from './witness.js';

const COMMANDS_ONLY_SERVER = 3;
const PATIENCE_MS = 2500;
/** More would only swamp a process that has just started. */
const AT_ONCE = 6;

/** A GM and three players at each of many tables, several acting at once. */
export class Players {
  /** Every interaction that they have sent in order to act. */
  readonly sent: Exchange[] = [];
  /** Every server plays its default campaign, and every second one a named campaign beside it. */
  readonly tables: Channel[] = [];
  /** How many of those the bot has answered. */
  answered = 0;
  onSent: (exchange: Exchange) => void = () => undefined;
  readonly #seats: Seat[] = [];

  constructor(
    private readonly discord: StandIn,
    serverCount: number,
  ) {
    const { servers } = discord;
    for (let made = 0; made < serverCount; made++) {
      const server = servers.add({ bot: made !== COMMANDS_ONLY_SERVER });
      const tables = [server.general, ...(made % 2 ? [] : [servers.addChannel(server, 'side-table')])];
      this.tables.push(...tables);
      for (const name of ['GM', ...PLAYERS]) {
        const member = servers.addMember(server, { name, manageServer: name === 'GM' });
        this.#seats.push(...tables.map((table) => new Seat(discord, member, table)));
      }
    }
  }

  async sitDown(): Promise<void> {
    const setTable = async (gm: Seat, at: number): Promise<void> => {
      const { channel } = gm;
      if (channel !== this.discord.servers.of(channel).general)
        await this.#aside(gm.type('/campaign create name:Ashes'));
      for (const seat of this.#seats.filter((other) => other !== gm && other.channel === channel))
        await this.#prepare(seat.type(`/character create name:${seat.member.name}`));
      await this.#aside(gm.type('/map draw fog:true'));
      await this.#prepare(gm.submit({ plan: PLAN }));
      for (const line of gmPreparations(at % 2 === 0)) await this.#prepare(gm.type(line));
    };
    await Promise.all(this.#gms.map(setTable));
  }

  /** Nobody types at a bot that shows as offline. */
  async play(chance: Chance, isOnline: () => boolean, until: AbortSignal): Promise<void> {
    const hands: Hands = {
      act: (exchange) => this.#note(exchange).settled,
      look: (exchange) => this.#aside(exchange),
      mayGoOn: () => isOnline() && !until.aborted,
    };
    const playOn = async (own: Chance): Promise<void> => {
      while (!until.aborted) {
        const seat = own.pick(this.#seats);
        if (seat && isOnline())
          await Promise.race([new Move(this.discord, seat, own, hands).make(), sleep(PATIENCE_MS)]);
        await sleep(own.between(0, 100));
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, () => playOn(chance.fork())));
  }

  /** A cast in a fight may wait for a turn, which no clock brings. */
  async endFights(): Promise<void> {
    for (const seat of this.#gms) await this.#note(seat.type('/encounter end')).settled;
  }

  /** Everyone looks at something, which gives the bot a token to send what has been waiting for one. */
  async lookIn(): Promise<void> {
    for (const seat of this.#seats) await this.#aside(seat.type('/help'));
  }

  /** A GM presses a dead button, which is the only way in to a message that the bot may not edit. */
  async pressDead({ id, channelId, controls }: Trace): Promise<void> {
    const gm = this.#gms.find(({ channel }) => channel.id === channelId);
    const message = this.discord.messages.get(id);
    // Counter, Choose, Claim, Details, Move alone or a question's refusal: none does anything for a GM
    // with no character.
    const control = controls.find((one) => /^(details|walk-open|decline):/.test(one)) ?? controls[0];
    if (gm && message && control) await this.#aside(this.discord.people.press(gm, message, control));
  }

  /** For an interaction that changes nothing, and so is not among those sent. */
  async #aside(exchange: Exchange): Promise<void> {
    this.discord.exchanges.finish(exchange);
    await exchange.settled;
  }

  get #gms(): Seat[] {
    return this.#seats.filter(({ member }) => member.manageServer);
  }

  async #prepare(exchange: Exchange): Promise<void> {
    await this.#note(exchange).settled;
    if (exchange.messages.some((message) => verdictOf(message) !== 'confirmed'))
      throw new Error(`The table could not be set: ${exchange.action.summary} did not go through.`);
  }

  #note(exchange: Exchange): Exchange {
    // Among so many at once, only what comes by an interaction's own token is surely about it.
    this.discord.exchanges.finish(exchange);
    this.sent.push(exchange);
    void exchange.settled.then(() => {
      if (exchange.messages.length) this.answered++;
    });
    this.onSent(exchange);
    return exchange;
  }
}
