import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { CONTENT } from '../../src/content/index.js';
import { afterAction } from '../../src/rules/after-action.js';
import { RulesContext } from '../../src/rules/context.js';
import type { RollDie } from '../../src/rules/dice/index.js';
import type { Answers } from '../../src/rules/model/question.js';
import { emptyRecords } from '../../src/rules/casting/scratch-game.js';

/** The GM acts, unless a player is named. */
export type Act = <T>(
  action: (game: RulesContext) => T,
  how?: { answers?: Answers; player?: string | null },
) => T;

export function seededDice(seed: number): RollDie {
  const random = xoroshiro128plus(seed);
  // A small seed's first outputs are far from random.
  random.jump();
  return (sides) => uniformInt(random, 1, sides);
}

/** The rules alone, with a GM at the table. Nothing is stored, so an action that throws is not taken back. */
export function openTable(rollDie: RollDie): Act {
  const records = emptyRecords();
  let ids = 0;
  return (action, { answers = {}, player } = {}) => {
    const game = new RulesContext(records, {
      userId: player ?? 'gm',
      isGm: !player,
      channelId: 'arena',
      partyId: 'arena',
      now: 0,
      group: 1,
      answers,
      content: CONTENT,
      rollDie,
      newId: () => String(++ids),
    });
    const result = action(game);
    afterAction(game);
    return result;
  };
}
