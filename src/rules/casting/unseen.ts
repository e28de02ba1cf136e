import type { Cast } from '../model/cast.js';
import { inSight } from '../model/events/parts.js';

/** A spell from the fog that is aimed at nobody and nowhere in sight. It has no message, and waits for no player. */
export const isUnseen = ({ caster, targets, story }: Pick<Cast, 'caster' | 'targets' | 'story'>): boolean =>
  caster.hidden === true &&
  targets.every(({ hidden }) => hidden) &&
  !story.some((event) => event.type === 'declared' && inSight(event, event.square));
