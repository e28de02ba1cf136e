import { isOn } from '../settings.js';
import { defineEffect, effectShape } from './kind.js';
import { readNothing } from './parts.js';

/** I1: a field around the caster, with the area's radius and the spell's stars. */
export const antiMagic = defineEffect(effectShape('anti-magic', {}), {
  example: 'anti-magic',
  guesses: ['antimagic', 'null-field'],
  read(text) {
    readNothing(text, 'anti-magic');
    return {};
  },
  write: () => '',
  summary: () => 'breaks off casts from books nearby',
  hinders: () => false,
  lasts: () => true,
  matters: (_, settings) => isOn(settings, 'speeds'),
  needsCaster: true,
  forecast: 'none',
  prepare(impact) {
    const { caster, spell } = impact;
    const { radius = 1, reaches = 'everyone' } = spell.area ?? {};
    caster.effects = caster.effects.filter(
      ({ spellId, substance }) => spellId !== spell.id || substance.kind !== 'anti-magic',
    );
    impact.leave({ kind: 'anti-magic', radius, stars: spell.stars ?? 0, reaches, covers: [] });
  },
  apply({ caster, spell, target }) {
    for (const { spellId, substance } of caster.effects) {
      if (spellId === spell.id && substance.kind === 'anti-magic') substance.covers.push(target.id);
    }
  },
});
