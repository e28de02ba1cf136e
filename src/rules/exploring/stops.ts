import type { RulesContext } from '../context.js';
import { terrainIn } from '../maps/board.js';
import { eyesOf, hasEyes, isThreat, squaresUnder } from '../maps/fog.js';
import { piecesOn, tokenOn } from '../maps/stage.js';
import { sizeOf, type Character } from '../model/character.js';
import { PARTY_SIDE, type Stage } from '../model/encounter.js';
import type { Stop } from '../model/events/exploring.js';
import { distance, footprint, type Square } from '../model/grid.js';
import { isArmed, isConcealed, type KeyEntry } from '../model/key.js';
import { playersPlayIn } from '../played-channels.js';
import { keyIn } from '../scene/map-key.js';

/** W2: what ends a walk, and after how many of its steps. */
export interface Halt {
  steps: number;
  why: Stop;
}

export const isUnread = (entry: KeyEntry): boolean =>
  entry.text !== '' && !entry.done.includes('read') && !isConcealed(entry);

/** The squares of the enemies who would be news. In a fight nobody stops to look. */
function lurkers(game: RulesContext, stage: Stage, walker: Character): Square[] {
  if (walker.encounterId || !hasEyes(walker) || !playersPlayIn(game, stage.channelId)) return [];
  return piecesOn(game, stage)
    .filter(({ token, character }) => token.sighting === 'out of sight' && isThreat(token, character))
    .flatMap(({ token, character }) => squaresUnder(token, character));
}

/** The first square of a path where an enemy comes into sight, a trap springs or a text is reached. */
export function firstHalt(
  game: RulesContext,
  stage: Stage,
  walker: Character,
  path: readonly Square[],
): Halt | undefined {
  const reads = tokenOn(stage, walker.id)?.side === PARTY_SIDE && !walker.hidden;
  const keyed = keyIn(game, stage.channelId).filter((entry) => isArmed(entry) || (reads && isUnread(entry)));
  const enemies = lurkers(game, stage, walker);
  if (!keyed.length && !enemies.length) return undefined;
  const terrain = terrainIn(game, stage.channelId);
  for (const [index, square] of path.entries()) {
    const covered = footprint(square, sizeOf(walker));
    const underfoot = keyed.filter((entry) => covered.some((each) => distance(each, entry.square) === 0));
    const steps = index + 1;
    if (underfoot.some(isArmed)) return { steps, why: 'trap' };
    if (eyesOf(terrain, covered).some((eye) => enemies.some((enemy) => terrain.isInSight(eye, enemy))))
      return { steps, why: 'enemy' };
    if (underfoot.length) return { steps, why: 'text' };
  }
  return undefined;
}
