import { Refusal } from '../refusal.js';
import { who, type Character } from '../model/character.js';
import { requireAble } from '../sheet/conditions.js';
import { statFor } from '../sheet/figures.js';
import { lowerPool, roomLeft } from '../effects/pools.js';
import type { SpellDesign } from '../model/spell.js';
import type { RulesContext } from '../context.js';

/** M7: no modifier makes a spell free. One that is written as free stays so. */
export const costOf = (caster: Character, spell: SpellDesign): number =>
  spell.mp === 0 ? 0 : Math.max(1, spell.mp + statFor(caster, 'cost', spell));

/** M4: anyone may spend MP on what needs no magic. */
export function spend(game: RulesContext, character: Character, amount: number, reason: string | null): void {
  game.requireOn('mana');
  requireAble(character, 'spend MP');
  if (amount > character.pools.mp) {
    throw new Refusal(
      `${character.name} has too little MP to spend ${amount}: ${character.pools.mp} left. Only spells can be overcast.`,
      '/rest',
    );
  }
  game.emit({ type: 'spent', who: who(character), amount, reason });
  lowerPool(game, character, 'mp', amount);
}

export function requireRoomForMp(game: RulesContext, character: Character): void {
  if (!roomLeft(game, character, 'mp')) throw new Refusal(`${character.name}’s MP is already full.`);
}
