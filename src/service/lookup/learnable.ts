import { paymentFor, unmetForLearning } from '../../rules/learning/picks.js';
import type { Character } from '../../rules/model/character.js';
import type { Settings } from '../../rules/model/settings.js';
import type { Spell } from '../../rules/model/spell.js';
import type { ActionContext } from '../state/context.js';

/** By stored sheet, since judging thousands of spells anew at each keystroke is slow. */
const verdicts = new WeakMap<object, { settings: Settings; bySpell: WeakMap<Spell, string[]> }>();

/** Gives what a character, as stored, lacks to learn a spell by a pick. */
export function learningObstacles(game: ActionContext, character: Character): (spell: Spell) => string[] {
  const { settings } = game;
  const sheet = game.snapshot.row('character', character.id) ?? character;
  const last = verdicts.get(sheet);
  const bySpell = last?.settings === settings ? last.bySpell : new WeakMap<Spell, string[]>();
  verdicts.set(sheet, { settings, bySpell });
  return (spell) => {
    const known = bySpell.get(spell);
    if (known) return known;
    const unmet = unmetForLearning(game, character, spell);
    if (!paymentFor(character, spell, settings)) unmet.push('an unspent pick');
    bySpell.set(spell, unmet);
    return unmet;
  };
}
