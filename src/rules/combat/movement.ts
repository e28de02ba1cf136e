import { meetAntiMagic } from '../casting/interrupts.js';
import { Refusal } from '../refusal.js';
import { who, type Character } from '../model/character.js';
import { paceOf, requireMobile } from '../sheet/conditions.js';
import { statOf } from '../sheet/figures.js';
import type { RulesContext } from '../context.js';
import { counted } from '../text.js';
import { combatantOf, noteIfOutOfTurn } from './encounter.js';
import { distance, squareName, type Square } from '../model/grid.js';

/** E3. A GM may put anyone anywhere, since shoves, mounts and carrying are theirs to rule on. */
export function move(game: RulesContext, character: Character, to: Square): void {
  const combatant = combatantOf(game, character);
  if (!combatant) throw new Refusal(`${character.name} is not in an encounter.`, '/encounter join');
  const from = combatant.square;
  const squares = from ? distance(from, to) : 0;
  const slowed = paceOf(character) < 1;
  const pace = Math.floor(statOf(character, 'move') * paceOf(character));
  if (from && !game.isGm) {
    requireMobile(character);
    if (slowed && squares > pace) {
      throw new Refusal(
        `${character.name} is slowed to ${counted(pace, 'square')} a move, and ${squareName(to)} is ${squares} away.`,
        '/encounter move',
      );
    }
  }
  combatant.square = to;
  game.emit({ type: 'moved', who: who(character), from, to, beyondMove: squares > pace });
  if (from && !game.isGm) noteIfOutOfTurn(game, character);
  meetAntiMagic(game, character.encounterId);
}
