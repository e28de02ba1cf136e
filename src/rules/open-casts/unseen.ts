import type { RulesContext } from '../context.js';
import { unrevealedSpellIds } from '../spells/catalog.js';
import type { Cast } from '../model/cast.js';
import { inSight } from '../model/events/parts.js';

/** A spell from the fog that is aimed at nobody and nowhere in sight. It has no message, and waits for no player. */
export const isUnseen = ({ caster, targets, story }: Pick<Cast, 'caster' | 'targets' | 'story'>): boolean =>
  caster.hidden === true &&
  targets.every(({ hidden }) => hidden) &&
  !story.some((event) => event.type === 'declared' && inSight(event, event.square));

/** S5: what a spell leaves behind may come into sight, and must not name one that the players do not know of. */
export const nameOfTraces = (game: RulesContext, cast: Cast): string =>
  isUnseen(cast) && unrevealedSpellIds(game).has(cast.spell.id) ? 'Unknown magic' : cast.spell.name;
