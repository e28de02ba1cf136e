import { BOOST, DEALT } from '../../rules/model/formula.js';
import { EFFECT_RULES, namesUsedBy, usesDealt } from '../../rules/model/spell-effects.js';
import type { SpellDesign, SpellEffect } from '../../rules/model/spell.js';
import { quoted } from '../../rules/model/notation.js';
import { isHostile } from '../../rules/spells/catalog.js';
import type { CellProblem } from '../imports/format.js';
import type { Column } from './columns.js';
import { writeEffect } from './effect-notation.js';

// Notation that reads well, but could never do anything. A form refuses it. An import only points it out, since
// whatever an earlier version exported must still import.

function flawIn(spell: SpellDesign, effect: SpellEffect, before: SpellEffect[]): string | undefined {
  if (usesDealt(effect) && !before.some(({ kind }) => kind === 'damage' || kind === 'drain'))
    return `“${DEALT}” is always 0 (put damage or a drain before it)`;
  if (spell.boost === null && namesUsedBy(effect).includes(BOOST))
    return `${BOOST} is always 0 (give the spell a boost, such as 1)`;
  const endsEarly = effect.untilSaved ?? effect.untilDamaged;
  const lastsOneRound = spell.duration === null && spell.speed !== 'weave' && !endsEarly;
  if ('eachRound' in effect && effect.eachRound && lastsOneRound)
    return 'there is no later round (give the spell a duration, such as 3)';
  if (effect.when === 'missed' && !isHostile(spell))
    return 'a harmless spell never misses (leave out “if missed”)';
  const save = before.findLast(({ kind }) => kind === 'save');
  if (effect.untilSaved && save && save.onCaster !== effect.onCaster)
    return `whoever bears it has no save to repeat (put “${EFFECT_RULES.save.example}${effect.onCaster ? ' on caster' : ''}” before it)`;
  return EFFECT_RULES[effect.kind].flaw?.(effect);
}

export const idleNotation = (spell: SpellDesign): CellProblem<Column>[] =>
  spell.effects.flatMap((effect, index) => {
    const flaw = flawIn(spell, effect, spell.effects.slice(0, index));
    return flaw ? [{ column: 'effects', message: `in ${quoted(writeEffect(effect))}, ${flaw}` }] : [];
  });
