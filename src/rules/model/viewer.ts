import { isNpc, playerOf, type Who } from './character.js';

/** Who will read something. */
export interface Viewer {
  isGm: boolean;
  userId: string | null;
}

/** The viewer of a public message. */
export const EVERYONE: Viewer = { isGm: false, userId: null };

/** For a player, a hidden NPC does not exist. */
export const sees = (viewer: Viewer, who: Who): boolean => viewer.isGm || !who.hidden;

/** An NPC's numbers, spells and gear are for the GM alone, and whoever runs it. */
export const seesFigures = (viewer: Viewer, who: Who): boolean =>
  viewer.isGm || !isNpc(who) || (viewer.userId !== null && playerOf(who) === viewer.userId);

export const seesRoll = (
  viewer: Viewer,
  { secret, userId }: { secret: 'self' | 'blind' | null; userId: string },
): boolean => !secret || viewer.isGm || (secret === 'self' && viewer.userId === userId);

/** What stands for HP where figures are secret: down, badly wounded, wounded or unhurt. */
export const ROUGH_MAX_HP = 3;

export function roughHp(hp: number, max: number): number {
  if (hp <= 0) return 0;
  if (hp >= max) return ROUGH_MAX_HP;
  return hp * 3 <= max ? 1 : 2;
}
