import type { Character } from '../../src/rules/model/character.js';
import { everySpell } from '../../src/rules/spells/catalog.js';
import type { ActionName, ArgsOf } from '../../src/service/actions/index.js';
import type { ActionContext } from '../../src/service/state/context.js';
import type { TestGame } from '../support/game.js';
import type { Chance } from './chance.js';

export type Seat = TestGame['gm'];

/** What a move looks at to choose sensible arguments. */
export function sceneOf(game: TestGame, state: ActionContext, chance: Chance) {
  const players = [game.ann, game.bo, game.cy];
  const characters = state.records.character.peekAll();
  const someone = (test: (character: Character) => unknown = () => true) => chance.prefer(characters, test);
  const seatOf = (userId: string | null | undefined) =>
    players.find(({ caller }) => caller.userId === userId) ?? game.gm;
  return {
    ...chance,
    game,
    state,
    records: state.records,
    players,
    characters,
    someone,
    seatOf,
    anySpell: () => chance.pick(everySpell(state)),
    /** Someone acts through their own player, or now and then through anyone. */
    acting<Args>(test: (character: Character) => unknown, more: (character: Character) => Args) {
      const character = someone(test);
      const by = chance.percent(90) ? seatOf(character.ownerId) : chance.pick([game.gm, ...players]);
      return { by, as: character.id, ...more(character) };
    },
  };
}

/** A move gives an action's arguments, and who takes it if not the GM. */
export type Moves = {
  [Name in ActionName]: (
    scene: ReturnType<typeof sceneOf>,
  ) => MaybePromise<(string extends keyof ArgsOf<Name> ? object : ArgsOf<Name>) & { by?: Seat }>;
};
type MaybePromise<T> = T | Promise<T>;

export const anyone = () => true;
export const nothing = () => ({});
export const fighting = ({ encounterId }: Character) => encounterId !== null;
export const atEase = ({ encounterId }: Character) => encounterId === null;
