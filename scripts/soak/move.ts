// How one person chooses what to do, from what their screen shows.
import { liveButtons, liveMenus } from '../../src/practice/seat/controls.js';
import type { Seat } from '../../src/practice/seat/seat.js';
import type { Exchange, Message, StandIn } from '../../src/practice/stand-in/index.js';
import type { Chance } from './chance.js';
import { ACTING_CONTROLS, gmErrands, LOOKING_CONTROLS, playerErrands, type Errand } from './repertoire.js';
import { controlsOf } from './witness.js';

const MESSAGES_IN_SIGHT = 6;
/** From a grimoire's first page to a cast takes two. */
const MOST_PRESSES = 3;
/** `wanted` matches the id of a control, or the value of an option. */
const GRIMOIRE_USES = [
  { command: '/grimoire', wanted: /^aim:/ },
  { command: '/tome list', wanted: /\bstudy:/ },
  { command: '/grimoire', wanted: /-rest:/ },
];

interface Control {
  message: Message;
  id: string;
  /** A menu's values. */
  options?: string[];
}

export interface Hands {
  /** For an interaction that is meant to change the game. Both wait for the answer. */
  act(exchange: Exchange): Promise<void>;
  look(exchange: Exchange): Promise<void>;
  mayGoOn(): boolean;
}

const controlsIn = (messages: Message[], pattern: RegExp): Control[] =>
  [
    ...liveButtons(messages).map(({ message, customId }) => ({ message, id: customId })),
    ...liveMenus(messages).map(({ message, menu }) => ({
      message,
      id: menu.custom_id,
      options: menu.options.map(({ value }) => value),
    })),
  ].filter(({ id }) => pattern.test(id));

/** All of them, if none is wanted. */
function preferring(wanted: RegExp, controls: Control[]): Control[] {
  const matching = controls.flatMap((control) => {
    if (wanted.test(control.id)) return control;
    const options = control.options?.filter((value) => wanted.test(value));
    return options?.length ? { ...control, options } : [];
  });
  return matching.length ? matching : controls;
}

const newestWith = (messages: Message[], pattern: RegExp): Message | undefined =>
  messages.findLast((message) => controlsOf(message).some((id) => pattern.test(id)));

/** One thing that a person does, which may take several presses or commands. */
export class Move {
  constructor(
    private readonly discord: StandIn,
    private readonly seat: Seat,
    private readonly chance: Chance,
    private readonly hands: Hands,
  ) {}

  async make(): Promise<void> {
    const { seat, chance } = this;
    const { name, manageServer: isGm } = seat.member;
    const { messages } = seat;
    const inSight = messages.slice(-MESSAGES_IN_SIGHT);
    const tracker = newestWith(messages, /^(join|walk-open):/);
    const isFighting = tracker !== undefined && controlsOf(tracker).some((id) => id.startsWith('join:'));
    const turn = isFighting ? newestWith(messages, /^(turn|auto-stop):/) : undefined;
    const on = (message: Message | undefined, pattern: RegExp): Control[] =>
      message ? controlsIn([message], pattern) : [];

    /** The odds of taking up each, if those before it were not. */
    const offers: [percent: number, Control[]][] = [
      [80, controlsIn(inSight, /^answer:/)],
      [isGm ? 40 : 0, controlsIn([...inSight, ...(tracker ? [tracker] : [])], /^start-fight:/)],
      [isGm ? 40 : 15, on(turn, /^auto:/)],
      [15, on(turn, /^turn:/)],
      [isGm ? 0 : 35, on(tracker, /^(party-go|walk-open|search)\b/)],
      [25, controlsIn(inSight, ACTING_CONTROLS)],
    ];
    for (const [percent, controls] of offers)
      if (controls.length && chance.percent(percent)) return this.#follow(controls, /^turn-pick:/);
    if (!isGm && chance.percent(isFighting ? 15 : 45)) return this.#useGrimoire();
    const errands = isGm ? gmErrands(isFighting, chance) : playerErrands(name, isFighting, chance);
    return this.#type(chance.pick(errands) ?? []);
  }

  async #type(errand: Errand): Promise<void> {
    for (const line of errand) if (this.hands.mayGoOn()) await this.hands.act(this.seat.type(line));
  }

  async #useGrimoire(): Promise<void> {
    const use = this.chance.pick(GRIMOIRE_USES);
    if (!use) return;
    const opening = this.seat.type(use.command);
    await this.hands.look(opening);
    await this.#follow(this.#offeredBy(opening), use.wanted);
  }

  /** Uses one of the controls. If that only shows a picker or a page, goes on there. */
  async #follow(first: Control[], wanted: RegExp): Promise<void> {
    let controls = first;
    for (let presses = 0; presses < MOST_PRESSES && this.hands.mayGoOn(); presses++) {
      const control = this.chance.pick(preferring(wanted, controls));
      if (!control) return;
      const exchange = this.#use(control);
      if (ACTING_CONTROLS.test(control.id)) return this.hands.act(exchange);
      await this.hands.look(exchange);
      controls = this.#offeredBy(exchange);
    }
  }

  #offeredBy({ messages }: Exchange): Control[] {
    const own = messages.flatMap(({ id, visibleTo }) =>
      visibleTo ? (this.discord.messages.get(id) ?? []) : [],
    );
    return [...controlsIn(own, ACTING_CONTROLS), ...controlsIn(own, LOOKING_CONTROLS)];
  }

  #use({ message, id, options }: Control): Exchange {
    const { people } = this.discord;
    return options
      ? people.select(this.seat, message, id, [this.chance.pick(options) ?? ''])
      : people.press(this.seat, message, id);
  }
}
