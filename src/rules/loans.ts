import type { RulesContext } from './context.js';
import { isBorrowedBy, type Character } from './model/character.js';
import { Refusal } from './refusal.js';

// A borrower plays a character, and makes no lasting choice or loss for its owner.

/** Whether the caller has the character only on loan. */
export const onlyBorrows = (game: RulesContext, character: Character): boolean =>
  !game.isGm && isBorrowedBy(character, game.userId);

/** For one whom the caller plays. `toDo` ends the sentence "Only their own player or a GM can …". */
export function requireKeeper(game: RulesContext, character: Character, toDo: string): Character {
  if (!onlyBorrows(game, character)) return character;
  throw new Refusal(`${character.name} is only lent to you. Only their own player or a GM can ${toDo}.`);
}

/** A borrower needs a GM’s consent to part with the owner’s things. `toDo` follows "wants to". */
export function approveParting(game: RulesContext, character: Character, key: string, toDo: string): void {
  if (!onlyBorrows(game, character)) return;
  game.confirm({
    key: `lent:${key}`,
    title: 'Waiting for a GM',
    lines: [`The player who has borrowed ${character.name} wants to ${toDo}.`],
    accept: 'Approve',
    decline: 'Deny',
    askedOf: 'gm',
  });
}
