import type { RulesContext } from '../context.js';
import type { Cast } from '../model/cast.js';
import { who, type Character } from '../model/character.js';
import type { Spell } from '../model/spell.js';
import type { Placement } from './aim.js';
import { ratingOf } from './boost.js';

export function newCast(
  game: RulesContext,
  caster: Character,
  spell: Spell,
  {
    slow,
    ...details
  }: Pick<Cast, 'targets' | 'variables' | 'paid' | 'fromRecord'> & Placement & { slow: boolean },
): Cast {
  return {
    id: game.newId(),
    group: game.group,
    channelId: game.channelId,
    encounterId: caster.encounterId,
    caster: who(caster),
    spell,
    rating: ratingOf(caster, spell),
    deadline: slow ? null : game.now + 1000 * game.settings['counter-window'],
    escaped: [],
    extended: false,
    tried: [],
    passed: [],
    warp: null,
    outlastsCaster: false,
    interruptsIgnored: 0,
    fieldsMet: [],
    story: [],
    ...details,
    ...(game.partyId !== game.channelId && { partyId: game.partyId }),
  };
}
