import type { RulesContext } from './context.js';
import { formulaProblem } from './dice/index.js';
import { LIMITS, requireWithin } from './limits.js';
import type { SavedRoll } from './model/rolls.js';
import { Refusal } from './refusal.js';
import { nameKey, readName } from './text.js';

// Saved rolls are a person's, so they follow whichever character that person acts as.

export const savedRolls = (game: RulesContext): readonly SavedRoll[] =>
  game.records.savedRolls.peek(game.userId ?? '')?.rolls ?? [];

export const savedRoll = (game: RulesContext, name: string): SavedRoll | undefined =>
  savedRolls(game).find((roll) => nameKey(roll.name) === nameKey(name));

function keep(game: RulesContext, rolls: SavedRoll[]): void {
  const userId = game.userId ?? '';
  if (rolls.length) game.records.savedRolls.put({ id: userId, userId, rolls });
  else game.records.savedRolls.delete(userId);
}

/** Replaces one of the same name. */
export function saveRoll(game: RulesContext, roll: SavedRoll): void {
  const name = readName(roll.name, '/roll save-as:');
  if (!formulaProblem(name))
    throw new Refusal(`“${name}” reads as dice. Save it under a word, such as Sword.`, '/roll save-as:');
  const old = savedRoll(game, name);
  const rolls = [...savedRolls(game).filter((each) => each !== old), { ...roll, name }];
  requireWithin(rolls.length, LIMITS.savedRollsPerPlayer, 'saved rolls for one person', '/roll forget:True');
  keep(game, rolls);
  game.emit({ type: 'saved-roll', name, how: 'saved' });
}

export function forgetRoll(game: RulesContext, roll: SavedRoll): void {
  keep(
    game,
    savedRolls(game).filter(({ name }) => name !== roll.name),
  );
  game.emit({ type: 'saved-roll', name: roll.name, how: 'forgotten' });
}
