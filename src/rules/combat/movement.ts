import { meetAntiMagic } from '../casting/interrupts.js';
import { terrainIn } from '../maps/board.js';
import { fogOverEnemy, lookAlong } from '../maps/fog.js';
import { knownGround, requireKnown } from '../maps/known-ground.js';
import { shortestPath } from '../maps/paths.js';
import { Refusal } from '../refusal.js';
import { sizeOf, who, type Character } from '../model/character.js';
import { paceOf, requireMobile } from '../sheet/conditions.js';
import { statOf } from '../sheet/figures.js';
import type { RulesContext } from '../context.js';
import { counted } from '../text.js';
import { combatantOf, encounterOf } from './encounter.js';
import { distance, footprint, isOn, squareName, type Square } from '../model/grid.js';
import { isHeldToTurns, requireTurn, spendTurn } from './turn-budget.js';
import { crossZones, zonesToAvoid } from '../casting/zones.js';
import { safestPath } from '../maps/safest-path.js';
import { SquareSet } from '../maps/square-set.js';

const COMMAND = '/encounter move';

/**
 * E3: a move is measured along the shortest open path. A GM may put anyone anywhere, since shoves, mounts
 * and carrying are theirs to rule on.
 */
export function move(game: RulesContext, character: Character, to: Square): void {
  const [encounter, combatant] = [encounterOf(game, character), combatantOf(game, character)];
  if (!encounter || !combatant)
    throw new Refusal(`${character.name} is not in an encounter.`, '/encounter join');
  const terrain = terrainIn(game, encounter.channelId);
  const size = sizeOf(character);
  const covered = footprint(to, size);
  if (!covered.every((square) => isOn(terrain, square))) {
    throw new Refusal(
      `${character.name} covers ${size} by ${size} squares, and would be off the map with its top left on ${squareName(to)}.`,
      COMMAND,
    );
  }
  const known = knownGround(game, encounter.channelId);
  requireKnown(known, to, size);
  const from = combatant.square;
  const shortest = from && shortestPath(terrain, from, to, size, known);
  const dangers = zonesToAvoid(game, encounter, character).map((zone) => SquareSet.of(terrain, zone.squares));
  const path = from && shortest && safestPath(terrain, from, shortest, { size, dangers, within: known });
  const squares = path?.length ?? (from ? distance(from, to) : 0);
  const pace = Math.floor(statOf(character, 'move') * paceOf(character));
  if (!game.isGm && from) {
    requireMobile(character);
    requireTurn(game, character, 'move');
    if (!path)
      throw new Refusal(
        `${known ? 'The party knows of' : 'There is'} no open path from ${squareName(from)} to ${squareName(to)}.`,
        '/map door',
      );
    if (paceOf(character) < 1 && squares > pace) {
      throw new Refusal(
        `${character.name} is slowed to ${counted(pace, 'square')} a move, and ${squareName(to)} is ${squares} away.`,
        COMMAND,
      );
    }
    if (squares > pace && encounter.round > 0 && isHeldToTurns(game)) {
      throw new Refusal(
        `${character.name} moves ${counted(pace, 'square')} a turn, ${squareName(to)} is ${squares} away, and this campaign keeps strict turns.`,
        COMMAND,
      );
    }
    lookAlong(game, encounter.channelId, character, path);
  } else if (!game.isGm && !terrain.fits(to, size))
    throw new Refusal(`A wall is in the way at ${squareName(to)}.`, COMMAND);

  combatant.square = to;
  const fog = fogOverEnemy(game, character, [from, to]);
  game.emit({
    type: 'moved',
    who: who(character),
    from,
    to,
    beyondMove: squares > pace,
    ...(from && squares > distance(from, to) && { detour: squares }),
    ...(fog.inFog?.includes(to) ? { unseen: true } : fog),
  });
  if (from && !game.isGm) spendTurn(game, character, 'move');
  meetAntiMagic(game, character.encounterId);
  // A GM who moves someone farther than they can walk is placing them.
  crossZones(game, character, !path || (game.isGm && squares > pace) ? [to] : path);
}
