import { draftCharacter } from '../../rules/roster.js';
import { combatantOf } from '../../rules/scene/encounter.js';
import { startFightWith } from '../../rules/combat/join-and-leave.js';
import type { Character } from '../../rules/model/character.js';
import type { Spell } from '../../rules/model/spell.js';
import { requireSpell } from '../../rules/spells/catalog.js';
import { findTemplate } from '../lookup/things.js';
import type { Yard } from './yard.js';

// The dice are left alone, so it is these sheets that make each lesson arise.

export const PUPIL_ID = 'pupil';
/** The apprentice's extra MP on the first counter, which then wins 86% of the time on a d20. */
export const APPRENTICE_BID = 10;

export interface Duellists {
  pupil: Character;
  apprentice: Character;
  spells: Record<'opener' | 'reply' | 'finisher' | 'prize', Spell>;
}

/** Two Mages in a fight, on the pupil's turn. */
export function seatDuellists(yard: Yard): Duellists {
  const spells = {
    opener: requireSpell(yard, 'fireball'),
    reply: requireSpell(yard, 'force-bolt'),
    // With no overcasting to teach, there is room for a slow spell.
    finisher: requireSpell(yard, yard.on('mana') ? 'granite-fist' : 'sunbeam'),
    prize: requireSpell(yard, 'heal'),
  };
  const mage = (name: string, ownerId: string | null, known: Spell[]): Character => {
    const picks = known.map(({ id }) => id);
    const template = { ...findTemplate(yard, 'mage'), picks, memorized: picks };
    return yard.records.character.put(draftCharacter(yard, template, { name, ownerId }));
  };

  const pupil = mage('Wren', PUPIL_ID, [spells.opener, spells.finisher]);
  pupil.stats.elemental = pupil.stats.physical;
  // One short of both spells, whether or not any goes on a counter.
  pupil.pools.mp = spells.opener.mp + spells.finisher.mp - 1;

  const apprentice = mage('Apprentice', null, [spells.reply]);
  apprentice.pools.mp = spells.opener.mp + APPRENTICE_BID + spells.reply.mp;
  // Leaves something to heal, though every spell miss.
  apprentice.stats['max-hp'] = apprentice.pools.hp + 5;

  startFightWith(yard, pupil, [apprentice]);
  // With squares, no distance is left for a GM to judge.
  for (const [index, each] of [pupil, apprentice].entries()) {
    const combatant = combatantOf(yard, each);
    if (combatant) combatant.square = { column: 10 + 4 * index, row: 25 };
  }
  return { pupil, apprentice, spells };
}
