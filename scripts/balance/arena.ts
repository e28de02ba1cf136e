import { settleChoice } from '../../src/rules/declaring/choices.js';
import { closeWindow } from '../../src/rules/casting/window.js';
import { joinEncounter, startEncounter } from '../../src/rules/combat/join-and-leave.js';
import { nextTurn } from '../../src/rules/combat/turns.js';
import type { RulesContext } from '../../src/rules/context.js';
import { addMap, useMap } from '../../src/rules/map-edits/library.js';
import { readPlan } from '../../src/rules/maps/plan.js';
import type { Character } from '../../src/rules/model/character.js';
import type { Encounter } from '../../src/rules/model/encounter.js';
import { nextStep } from '../../src/rules/tactics/tactician.js';
import { takeTurnStep } from '../../src/rules/tactics/take-step.js';
import type { TurnStep } from '../../src/rules/tactics/turn-step.js';
import type { Act } from './table.js';

export const GROUNDS = ['no map', 'grid', 'walls', 'fog'] as const;
export type Ground = (typeof GROUNDS)[number];

const HALL = `
##################
#................#
#.......##.......#
#................#
#................#
#.......##.......#
#.......##.......#
#................#
#................#
#.......##.......#
#................#
##################`;
/** The two sides stand in these columns, from the first row down. */
const COLUMNS = [4, 13];
const FIRST_ROW = 3;
/** Standing up twice, a move and an action. */
const MOST_STEPS = 4;

/** Starts a fight between two sides. */
export function seat(game: RulesContext, sides: Character[][], ground: Ground): Encounter {
  if (ground === 'walls' || ground === 'fog')
    useMap(game, addMap(game, 'Hall', readPlan(HALL), null), ground === 'fog');
  const encounter = startEncounter(game);
  for (const [side, members] of sides.entries()) {
    for (const [place, member] of members.entries()) {
      const token = joinEncounter(game, encounter, game.records.character.put(member), side);
      if (ground !== 'no map') token.square = { column: COLUMNS[side] ?? 0, row: FIRST_ROW + 2 * place };
    }
  }
  return encounter;
}

/** Nobody answers a counter window, and each choice takes its default. */
export function settle(game: RulesContext): void {
  for (const cast of game.records.cast.filter(({ deadline }) => deadline !== null)) closeWindow(game, cast);
  for (const choice of game.records.choice.filter(() => true)) settleChoice(game, choice, []);
}

/** Passes the turn, and returns who has it. */
export function beginTurn(act: Act, encounter: Encounter): Character | undefined {
  act((game) => {
    nextTurn(game, encounter);
    settle(game);
  });
  return act((game) => game.records.character.get(encounter.turnId ?? ''));
}

/** Lets the tactician take the whole turn, and returns what it did. */
export function playTurn(act: Act, character: Character): TurnStep[] {
  const steps: TurnStep[] = [];
  for (let step; (step = act((game) => nextStep(game, character)));) {
    if (steps.push(step) > MOST_STEPS) throw new Error(`${character.name}’s turn does not end.`);
    const taken = step;
    act((game) => {
      takeTurnStep(game, character, taken);
      settle(game);
    });
  }
  return steps;
}
