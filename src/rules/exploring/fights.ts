import { encounterIn } from '../scene/encounter.js';
import { joinEncounter } from '../combat/join-and-leave.js';
import type { RulesContext } from '../context.js';
import { LIMITS } from '../limits.js';
import { terrainIn } from '../maps/board.js';
import { isThreat, squaresUnder } from '../maps/fog.js';
import { peekStageIn, piecesOn } from '../maps/stage.js';
import type { Character } from '../model/character.js';
import { PARTY_SIDE, type Stage } from '../model/encounter.js';
import { isDead } from '../sheet/conditions.js';

// W3: who on a map is drawn into its fight.

/** Those against the party who are in its sight and not yet fighting. Without fog, walls still hide them. */
export function enemiesInSight(game: RulesContext, stage: Readonly<Stage>): Readonly<Character>[] {
  const pieces = piecesOn(game, stage);
  const eyes = pieces
    .filter(({ token, character }) => token.side === PARTY_SIDE && !character.hidden && !isDead(character))
    .flatMap(({ token, character }) => squaresUnder(token, character));
  const terrain = terrainIn(game, stage.channelId);
  return pieces
    .filter(
      ({ token, character }) => !character.encounterId && !character.hidden && isThreat(token, character),
    )
    .filter(({ token, character }) =>
      token.sighting
        ? token.sighting === 'in sight'
        : squaresUnder(token, character).some((square) => eyes.some((eye) => terrain.isInSight(eye, square))),
    )
    .map(({ character }) => character);
}

/** In a running fight, those who come into sight join it. */
export function seatThoseSeen(game: RulesContext): void {
  const stage = peekStageIn(game, game.channelId);
  if (!stage?.bystanders.length || !stage.combatants.some(({ side }) => side === PARTY_SIDE)) return;
  const seen = enemiesInSight(game, stage).slice(0, Math.max(0, LIMITS.combatants - stage.combatants.length));
  const encounter = seen.length ? encounterIn(game, game.channelId) : undefined;
  if (!encounter) return;
  for (const enemy of game.records.character.getMany(seen.map(({ id }) => id)))
    joinEncounter(game, encounter, enemy);
}
