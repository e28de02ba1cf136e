import { setTimeout as sleep } from 'node:timers/promises';
import { liveButtons, liveMenus } from '../../src/practice/seat/controls.js';
import { Seat } from '../../src/practice/seat/seat.js';
import type { Exchange, Server, StandIn } from '../../src/practice/stand-in/index.js';
import type { Chance } from './chance.js';
import { SECRET_WORD } from './shown.js';
import type { Trace } from './witness.js';

const PLAYERS = ['Ann', 'Bo', 'Cy'];
const COMMANDS_ONLY_SERVER = 4;
const MESSAGES_IN_SIGHT = 6;
const PATIENCE_MS = 1500;
/** Each of these changes the game, so a reply that neither refuses nor asks confirms an action. */
const BUTTONS = /^(counter|pass|resolve|default|claim|join|next|answer):/;

const playerLines = (other: string): string[] => [
  ...Array<string>(5).fill(`/cast spell:Fireball target:${other}`),
  `/cast spell:Heal target:${other}`,
  '/cast spell:Mage Armor',
  '/counterspell extra:1',
  '/counterspell',
  '/rest',
  '/rest length:long',
  '/encounter next',
  '/roll 2d6',
  `/roll dice:1d20 ${SECRET_WORD} secret:self`,
  '/undo',
];

const gmLines = (player: string): string[] => [
  '/drop tome',
  '/drop scroll',
  '/drop item',
  '/rest party:true length:long',
  `/gm heal character:${player} amount:40`,
  `/gm clear character:${player}`,
  '/encounter start party:true',
  '/encounter next',
  '/encounter next',
  '/encounter end',
  '/encounter end',
  '/undo',
];

/** A GM and three players on each of many servers, all acting at once. */
export class Players {
  /** Every interaction that they have sent. */
  readonly sent: Exchange[] = [];
  readonly servers: Server[] = [];
  onSent: (exchange: Exchange) => void = () => undefined;
  readonly #seats: Seat[] = [];

  constructor(
    private readonly discord: StandIn,
    serverCount: number,
  ) {
    for (let made = 0; made < serverCount; made++) {
      const server = discord.servers.add({ bot: made !== COMMANDS_ONLY_SERVER });
      this.servers.push(server);
      for (const name of ['GM', ...PLAYERS]) {
        const member = discord.servers.addMember(server, { name, manageServer: name === 'GM' });
        this.#seats.push(new Seat(discord, member, server.general));
      }
    }
  }

  async sitDown(): Promise<void> {
    for (const seat of this.#seats) {
      const { name, manageServer } = seat.member;
      const line = manageServer
        ? '/settings set setting:counter-window value:3'
        : `/character create name:${name}`;
      await this.#note(seat.type(line)).settled;
    }
  }

  /** Nobody types at a bot that shows as offline. */
  async play(chance: Chance, isOnline: () => boolean, until: AbortSignal): Promise<void> {
    const playSeat = async (seat: Seat, own: Chance): Promise<void> => {
      while (!until.aborted) {
        if (isOnline()) await Promise.race([this.#note(this.#move(seat, own)).settled, sleep(PATIENCE_MS)]);
        await sleep(own.between(100, 1200));
      }
    };
    await Promise.all(this.#seats.map((seat) => playSeat(seat, chance.fork())));
  }

  /** A cast in a fight may wait for a turn, which no clock brings. */
  async endFights(): Promise<void> {
    for (const seat of this.#seats.filter(({ member }) => member.manageServer))
      await this.#note(seat.type('/encounter end')).settled;
  }

  /** Everyone looks at something, which gives the bot a token to send what has been waiting for one. */
  async lookIn(): Promise<void> {
    for (const seat of this.#seats) await this.#aside(seat.type('/help'));
  }

  /** A GM presses a dead button, which is the only way in to a message that the bot may not edit. */
  async pressDead({ id, serverId, controls }: Trace): Promise<void> {
    const gm = this.#seats.find(({ channel }) => channel.serverId === serverId);
    const message = this.discord.messages.get(id);
    // Counter, Choose, Claim, Details or a question's refusal: none does anything for a GM with no character.
    const control = controls.find((one) => /^(details|decline):/.test(one)) ?? controls[0];
    if (gm && message && control) await this.#aside(this.discord.people.press(gm, message, control));
  }

  /** For an interaction that changes nothing, and so is not among those sent. */
  async #aside(exchange: Exchange): Promise<void> {
    this.discord.exchanges.finish(exchange);
    await exchange.settled;
  }

  #move(seat: Seat, chance: Chance): Exchange {
    const { people } = this.discord;
    const inSight = seat.messages.slice(-MESSAGES_IN_SIGHT);
    const [open] = liveMenus(inSight);
    const option = open && chance.pick(open.menu.options.slice(0, 3));
    if (option && chance.percent(70))
      return people.select(seat, open.message, open.menu.custom_id, [option.value]);
    const buttons = liveButtons(inSight).filter(({ customId }) => BUTTONS.test(customId));
    const answer = buttons.find(({ customId }) => customId.startsWith('answer:'));
    const button = answer ?? chance.pick(buttons);
    if (button && chance.percent(answer ? 80 : 55))
      return people.press(seat, button.message, button.customId);
    const other = chance.pick(PLAYERS.filter((name) => name !== seat.member.name)) ?? '';
    return seat.type(chance.pick(seat.member.manageServer ? gmLines(other) : playerLines(other)) ?? '');
  }

  #note(exchange: Exchange): Exchange {
    // Among so many at once, only what comes by an interaction's own token is surely about it.
    this.discord.exchanges.finish(exchange);
    this.sent.push(exchange);
    this.onSent(exchange);
    return exchange;
  }
}
