import { expect } from 'vitest';
import { Refusal } from '../../src/rules/refusal.js';
import type { PresetName } from '../../src/rules/model/settings.js';
import type { ActionName } from '../../src/service/actions/index.js';
import { openGame, type TestGame } from '../support/game.js';
import { Chance, NoSuchMove } from './chance.js';
import { CHARACTER_MOVES } from './character-moves.js';
import { GM_MOVES } from './gm-moves.js';
import { checkStep } from './invariants.js';
import { EXPLORING_MOVES } from './exploring-moves.js';
import { MAP_MOVES, PLAN } from './map-moves.js';
import { sceneOf, type Moves, type Seat } from './scene.js';
import { PREPARATION_MOVES } from './preparation-moves.js';
import { FIGHT_MOVES } from './fight-moves.js';

/** The type makes an action without a move a compile error. */
const MOVES: Moves = {
  ...CHARACTER_MOVES,
  ...GM_MOVES,
  ...MAP_MOVES,
  ...EXPLORING_MOVES,
  ...FIGHT_MOVES,
  ...PREPARATION_MOVES,
};
const USUAL_WEIGHT = 4;
const WANTED_WEIGHT = 60;
const WEIGHTS: Partial<Record<ActionName, number>> = {
  cast: 60,
  nextTurn: 30,
  choose: 30,
  ...{ counterspell: 12, counterByMenu: 12, pass: 12, setField: 12, dropRecord: 12, move: 12, undo: 12 },
  ...{ heal: 8, rest: 8, clear: 8, join: 8, levelUp: 8, wear: 8, siphonItem: 8, makeTome: 8, recharge: 8 },
  ...{ createNpcs: 2, importCharacter: 2, abandonChannel: 1, acceptFight: 2, eraseData: 1 },
  ...{
    saveCreature: 2,
    importCreatures: 1,
    deleteCreature: 1,
    deleteSavedEncounter: 1,
    addItem: 2,
    dropPotion: 2,
  },
  ...{ importMap: 1, drawMap: 1, useMap: 2, deleteMap: 1, setFog: 1, changeWalls: 2, setPortrait: 1 },
};

export interface RuleSet {
  preset: PresetName;
  dabbling?: true;
  /** Nearly every cast overcasts, so that mishaps are common. */
  reckless?: true;
  /** It begins on a map in fog, with an enemy in sight and another behind a door. */
  exploring?: true;
}
export const RULE_SETS: RuleSet[] = [
  { preset: 'blended' },
  { preset: 'fourth-crusade' },
  { preset: 'mage-wars' },
  { preset: 'blended', dabbling: true },
  { preset: 'blended', reckless: true },
  { preset: 'blended', exploring: true },
];

type Result = Awaited<ReturnType<Seat['do']>>;

/** Plays a seeded game, and checks the invariants after every step. */
export class RandomPlayer {
  readonly succeeded = new Set<ActionName>();

  private constructor(
    readonly game: TestGame,
    readonly chance: Chance,
  ) {}

  static async open(seed: number, { preset, dabbling, reckless, exploring }: RuleSet) {
    const game = await openGame({ seed });
    await game.gm.do('preset', { name: preset });
    if (dabbling) await game.gm.do('changeSetting', { setting: 'dabbling', value: 'on' });
    await game.ann.do('createCharacter', { name: 'Ann', level: 16 });
    await game.bo.do('createCharacter', { name: 'Bo', template: 'priest' });
    await game.cy.do('createCharacter', { name: 'Cy', template: 'exo-mage' });
    await game.gm.do('createNpcs', { name: 'Witch', template: 'mage' });
    await game.homebrew({ name: 'Rite', mp: 25, ritual: true, effects: [{ kind: 'heal', dice: '1d6' }] });
    for (const character of ['Ann', 'Bo']) await game.gm.do('grant', { character, spell: 'Rite' });
    for (const name of reckless ? ['Ann', 'Bo', 'Cy', 'Witch'] : [])
      await game.set(name, { 'max-mp': 1, 'max-hp': 900, hp: 900 });
    if (exploring) {
      await game.gm.do('drawMap', { plan: PLAN, fog: true });
      await game.gm.do('moveParty', { square: 'A1' });
      await game.gm.do('createNpcs', { name: 'Wolf', squares: 'C3, F1' });
    }
    return new RandomPlayer(game, new Chance(seed));
  }

  /** One random action or wait. Returns the action's result if it went through. */
  async step(without: ActionName[] = [], wanted = new Set<string>()) {
    const { chance, game } = this;
    if (chance.percent(5)) return this.wait(chance.pick([3, 7, 25, 130, 4000]));
    const hat = (Object.keys(MOVES) as ActionName[])
      .filter((name) => !without.includes(name))
      .flatMap((name) =>
        Array<ActionName>(wanted.has(name) ? WANTED_WEIGHT : (WEIGHTS[name] ?? USUAL_WEIGHT)).fill(name),
      );
    const scene = sceneOf(game, await game.state(), chance);
    for (;;) {
      const name = chance.pick(hat);
      try {
        const { by = game.gm, ...args } = await MOVES[name](scene);
        return await this.play(chance.percent(3) ? by.in('200000000000000002') : by, name, args);
      } catch (error) {
        if (!(error instanceof NoSuchMove)) throw error;
      }
    }
  }

  async wait(seconds: number) {
    const before = await this.game.state();
    const events = await this.game.wait(seconds);
    checkStep({ name: 'wait', byGm: false, before, after: await this.game.state(), events, texts: [] });
    return undefined;
  }

  /** Takes an action and answers its questions. */
  async play(by: Seat, name: ActionName, args: object, { declining = 5 } = {}) {
    let next = () => by.do(name, JSON.parse(JSON.stringify(args)) as never);
    for (let questions = 0; questions < 10; questions++) {
      const result = await this.attempt(by, name, next, args);
      if (result?.outcome.kind === 'done') {
        this.succeeded.add(name);
        return result;
      }
      if (!result?.question) return undefined;
      const { options, menu = 1, askedOf } = result.question;
      const { gm, ann, bo, cy } = this.game;
      const asked = askedOf ? ([ann, bo, cy].find(({ caller }) => caller.userId === askedOf) ?? gm) : by;
      const picks = Array.from({ length: this.chance.int(1, menu) }, () => this.chance.pick(options).value);
      next = this.chance.percent(declining)
        ? () => result.decline(asked)
        : () => result.answerAs(asked, ...new Set(picks));
    }
    throw new Error(`${name} never stops asking.`);
  }

  private async attempt(by: Seat, name: ActionName, act: () => Promise<Result>, args: object) {
    // A guess that is quoted back tells its player nothing, even if a hidden NPC has that name.
    const unquoted = (text: string) =>
      Object.values(args)
        .flatMap((value) => String(value).split(', '))
        .reduce<string>((rest, typed) => rest.replaceAll(`“${String(typed)}”`, ''), text);
    const before = await this.game.state();
    const result = await act().catch((error: unknown) => {
      if (error instanceof Refusal) return error;
      throw new Error(`${name} threw.`, { cause: error });
    });
    const after = await this.game.state();
    const step = { name, byGm: by.caller.isManager, before, after };
    if (result instanceof Refusal) {
      const { store, gm } = this.game;
      expect(await store.read(gm.caller.guildId, async ({ revision }) => revision)).toBe(
        before.snapshot.revision,
      );
      expect(after.snapshot).toBe(before.snapshot);
      checkStep({ ...step, events: [], texts: [unquoted(result.message)] });
      return undefined;
    }
    const { outcome, events, question } = result;
    const texts = [
      ...(outcome.kind === 'done' ? [outcome.title] : []),
      ...(question ? [question.title, ...question.lines] : []),
      ...(question?.options.flatMap(({ label, description = '' }) => [label, description]) ?? []),
    ];
    checkStep({ ...step, events, texts: texts.map(unquoted), outcome });
    return result;
  }
}
