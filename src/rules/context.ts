import { rollDice, type Roll, type RollDie, type Variables } from './dice/index.js';
import { Refusal } from './refusal.js';
import { DEFAULT_SETTINGS, isOn, type Settings, type Switch } from './model/settings.js';
import type { Template } from './model/template.js';
import type { Spell } from './model/spell.js';
import { eventSchema, type GameEvent, audienceOf } from './model/events.js';
import { Unanswered, type Answers, type Question } from './model/question.js';
import type { Records } from './model/records.js';
import type { Collection } from './model/collection.js';
import type { Creature } from './model/creature.js';
import type { Who } from './model/character.js';
import { DETAIL } from './model/events/audience.js';

export type Collections = { readonly [Kind in keyof Records]: Collection<Records[Kind]> };

export interface Content {
  spells: ReadonlyMap<string, Spell>;
  templates: readonly Template[];
  creatures: readonly Creature[];
  /** What a summoning mishap brings when no GM chooses. */
  monster: Template;
}

/** May end the action, take these steps while others play, and start it again. They must only fill caches. */
export type RunOutside = (steps: Iterable<() => void>) => void;

/** Everything from outside that an action may depend on. */
export interface Circumstances {
  /** Null for the clock. */
  userId: string | null;
  isGm: boolean;
  channelId: string;
  /** Which party plays here. */
  partyId: string;
  now: number;
  /** The ledger group that this action starts, unless it joins an earlier one. */
  group: number;
  answers: Answers;
  content: Content;
  rollDie: RollDie;
  newId: () => string;
  runOutside?: RunOutside | undefined;
}

/** One action in one campaign. The rules edit its records and emit events; a throw discards both. */
export class RulesContext {
  readonly events: GameEvent[] = [];
  readonly userId: string | null;
  readonly isGm: boolean;
  readonly now: number;
  readonly content: Content;
  readonly newId: () => string;
  readonly runOutside: RunOutside | undefined;
  channelId: string;
  partyId: string;
  group: number;
  diceRolled = 0;
  rolledOpenly = false;
  /** False for a look or a suggestion, which cannot ask a question. */
  isAction = false;
  /** The ids of the characters that the caller has named. */
  readonly lookedUp = new Set<string>();
  /** Set by an action that is a GM's own business, with all that follows from it. */
  isPrivate = false;
  /** Whom the caller acted as without naming anyone. */
  actedAs: string | undefined;
  /** The actions that this one took back. */
  undoneGroups: readonly number[] = [];
  /** How many of the events have been followed up. */
  followed = 0;
  readonly #answers: Answers;
  readonly #rollDie: RollDie;
  #isUnseen = false;
  #story: { id: string; story: GameEvent[] } | undefined;

  constructor(
    readonly records: Collections,
    circumstances: Circumstances,
  ) {
    this.userId = circumstances.userId;
    this.isGm = circumstances.isGm;
    this.partyId = circumstances.partyId;
    this.now = circumstances.now;
    this.content = circumstances.content;
    this.newId = circumstances.newId;
    this.runOutside = circumstances.runOutside;
    this.channelId = circumstances.channelId;
    this.group = circumstances.group;
    this.#answers = circumstances.answers;
    this.#rollDie = circumstances.rollDie;
  }

  get settings(): Readonly<Settings> {
    return this.records.settings.peek('settings') ?? DEFAULT_SETTINGS;
  }

  editSettings(): Settings {
    return (
      this.records.settings.get('settings') ?? this.records.settings.put(structuredClone(DEFAULT_SETTINGS))
    );
  }

  on(rule: Switch): boolean {
    return isOn(this.settings, rule);
  }

  requireOn(rule: Switch): void {
    if (this.on(rule)) return;
    const off = this.settings.switches.includes(rule) ? 'mana' : rule;
    throw new Refusal(
      `That needs the ${off} rule, which is off in this campaign. A GM can turn it on.`,
      `/settings set setting:${off} value:on`,
    );
  }

  roll(dice: string, variables?: Variables): Roll {
    return rollDice(dice, (sides) => this.draw(sides) + 1, variables);
  }

  /** A random index below `count`. */
  draw(count: number): number {
    this.diceRolled++;
    this.rolledOpenly ||= !this.#isUnseen;
    return this.#rollDie(count) - 1;
  }

  emit(facts: GameEvent): void {
    const event =
      this.isPrivate || (this.#isUnseen && audienceOf(facts) === DETAIL) ? { ...facts, unseen: true } : facts;
    // One that could not be read back would spoil the history.
    eventSchema.parse(event);
    this.#story?.story.push(event);
    this.events.push(this.#story ? { ...event, about: this.#story.id } : event);
  }

  /** Also files what `happen` emits in the story of a cast or choice, which its message retells. */
  within<T>(subject: { id: string; story: GameEvent[] }, happen: () => T): T {
    const outer = this.#story;
    this.#story = subject;
    const result = happen();
    this.#story = outer;
    return result;
  }

  /** If the character is hidden, only GMs are told the details of what `happen` does, such as its dice. */
  concerning<T>({ hidden = false }: Who, happen: () => T): T {
    const outer = this.#isUnseen;
    this.#isUnseen = hidden;
    const result = happen();
    this.#isUnseen = outer;
    return result;
  }

  hasAnswer(key: string): boolean {
    return key in this.#answers;
  }

  /** The values picked for this question. Until there are some, the action ends here. */
  ask(question: Question): [string, ...string[]] {
    const offered = new Set(question.options.map((option) => option.value));
    const [first, ...rest] = (this.#answers[question.key] ?? []).filter((value) => offered.has(value));
    if (first === undefined) throw new Unanswered(question);
    return [first, ...rest];
  }

  /** Returns only once someone has pressed the button labelled `accept`. */
  confirm({ accept, decline = 'Cancel', ...question }: Confirmation): void {
    this.ask({ ...question, decline, options: [{ value: 'yes', label: accept, risky: !question.askedOf }] });
  }
}

type Confirmation = Pick<Question, 'key' | 'title' | 'lines' | 'askedOf'> & {
  accept: string;
  decline?: string;
};
