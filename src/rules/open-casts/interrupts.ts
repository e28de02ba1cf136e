import { areOpponents, fighters, squaresBetween } from '../scene/encounter.js';
import { obstacleTo } from '../maps/sight.js';
import type { Character } from '../model/character.js';
import { reaches, statOf } from '../sheet/figures.js';
import type { Disturbance } from '../model/events.js';
import type { RulesContext } from '../context.js';
import { slowCastBy } from './find.js';
import { endCast } from './ending.js';

/** I1–I3. Returns whether there was a cast for this to threaten. */
export function disturb(game: RulesContext, caster: Character, by: Disturbance): boolean {
  const cast = slowCastBy(game, caster);
  if (!cast || (by !== 'spell' && !cast.fromRecord)) return false;
  const ignored = by !== 'spell' && cast.interruptsIgnored < statOf(caster, 'facet-focus');
  // It is told beside its cause, since the slow cast's own message has scrolled away by now.
  const event = { type: 'disturbed', who: cast.caster, spell: cast.spell.name, by, ignored } as const;
  game.emit(event);
  if (!cast.story.includes(event)) cast.story.push(event);
  if (ignored) cast.interruptsIgnored++;
  else endCast(game, cast, 'interrupted');
  return true;
}

/** I1: call whenever a field, a slow cast or a position is new. Each field disturbs a cast once. */
export function meetAntiMagic(game: RulesContext, encounterId: string | null): void {
  const encounter = encounterId === null ? undefined : game.records.encounter.get(encounterId);
  const everyone = encounter ? fighters(game, encounter) : [];
  for (const bearer of everyone) {
    for (const { id, substance: field } of bearer.effects) {
      if (field.kind !== 'anti-magic') continue;
      for (const caster of everyone) {
        const cast = caster === bearer ? undefined : slowCastBy(game, caster);
        if (!cast?.fromRecord || cast.fieldsMet.includes(id)) continue;
        if (
          field.reaches !== 'everyone' &&
          areOpponents(game, bearer, caster) !== (field.reaches === 'opponents')
        )
          continue;
        const squares = squaresBetween(game, bearer, caster);
        const inside =
          squares === undefined
            ? field.covers.includes(caster.id)
            : squares <= field.radius && !obstacleTo(game, bearer, caster);
        if (!inside || (game.on('stars') && !reaches(field.stars, cast.rating))) continue;
        cast.fieldsMet.push(id);
        disturb(game, caster, 'anti-magic');
      }
    }
  }
}
