import { meetAntiMagic } from './open-casts/interrupts.js';
import { boardIn, terrainIn } from './maps/board.js';
import { fogOverEnemy, lookAlong } from './maps/fog.js';
import { groundKnownTo, knownGround, requireKnown } from './maps/known-ground.js';
import { Refusal } from './refusal.js';
import { sizeOf, who, type Character } from './model/character.js';
import { paceOf, requireMobile } from './sheet/conditions.js';
import { reachOfMove } from './combat/move-options.js';
import type { RulesContext } from './context.js';
import { counted } from './text.js';
import { distance, footprint, isOn, squareName, type Square } from './model/grid.js';
import { isHeldToTurns, requireTurn, spendTurn } from './scene/turn-budget.js';
import { crossZones } from './casting/zones.js';
import { arrive } from './exploring/arrival.js';
import { routeOf } from './exploring/route.js';
import { firstHalt } from './exploring/stops.js';
import { addBystander, openStage, stageOf, tokenOn, usualSide } from './maps/stage.js';
import { PARTY_SIDE, type Stage, type Token } from './model/encounter.js';
import { partyIds } from './scene/party.js';

const COMMAND = '/encounter move';

/** W1: between fights, anyone can step onto the channel's map. In one, a player must join it. */
function tokenFor(game: RulesContext, character: Character): { stage: Stage; token: Token } {
  const hasMap = !character.encounterId && boardIn(game, game.channelId);
  const stage = stageOf(game, character) ?? (hasMap ? openStage(game) : undefined);
  const token = tokenOn(stage, character.id);
  if (!stage || (!character.encounterId && !stage.exploring && !(game.isGm && token)))
    throw new Refusal(`${character.name} is not in an encounter.`, '/encounter join');
  const side = (): number => (partyIds(game).includes(character.id) ? PARTY_SIDE : usualSide(character));
  return { stage, token: token ?? addBystander(stage, character, side()) };
}

/**
 * E3: a move is measured along the shortest open path. A GM may put anyone anywhere, since shoves, mounts
 * and carrying are theirs to rule on, unless they ask to `walk`. Returns whether nothing stopped it (W2).
 * One who goes `byItself` keeps to the ground that it knows, in place of what the caller does.
 */
export function move(
  game: RulesContext,
  character: Character,
  to: Square,
  { walk = false, byItself = false } = {},
): boolean {
  const { stage, token } = tokenFor(game, character);
  const terrain = terrainIn(game, stage.channelId);
  const size = sizeOf(character);
  const covered = footprint(to, size);
  if (!covered.every((square) => isOn(terrain, square))) {
    throw new Refusal(
      `${character.name} covers ${size} by ${size} squares, and would be off the map with its top left on ${squareName(to)}.`,
      COMMAND,
    );
  }
  const known = byItself
    ? groundKnownTo(game, stage.channelId, character)
    : knownGround(game, stage.channelId);
  requireKnown(known, to, size);
  const from = token.square;
  const path = from && routeOf(game, stage, character, { from, to, known });
  const squares = path?.length ?? (from ? distance(from, to) : 0);
  const pace = reachOfMove(character);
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
    if (squares > pace && stage.round > 0 && isHeldToTurns(game)) {
      throw new Refusal(
        `${character.name} moves ${counted(pace, 'square')} a turn, ${squareName(to)} is ${squares} away, and this campaign keeps strict turns.`,
        COMMAND,
      );
    }
  } else if (!game.isGm && !terrain.fits(to, size))
    throw new Refusal(`A wall is in the way at ${squareName(to)}.`, COMMAND);

  // A GM who moves someone farther than they can walk, or outside a fight, is placing them.
  const isWalk = path && (!game.isGm || walk || (character.encounterId !== null && squares <= pace));
  const halt = isWalk ? firstHalt(game, stage, character, path) : undefined;
  const walked = isWalk ? path.slice(0, halt?.steps) : [to];
  const end = walked.at(-1) ?? to;
  if (isWalk && (!game.isGm || walk)) lookAlong(game, stage.channelId, character, walked);
  token.square = end;
  const steps = halt?.steps ?? squares;
  const fog = fogOverEnemy(game, character, [from, end]);
  const isUnseen = fog.inFog?.includes(end);
  game.emit({
    type: 'moved',
    who: who(character),
    from,
    to: end,
    beyondMove: steps > pace,
    ...(from && steps > distance(from, end) && { detour: steps }),
    ...(isUnseen ? { unseen: true } : fog),
  });
  if (halt && halt.steps < squares && !isUnseen)
    game.emit({ type: 'move-stopped', who: who(character), at: end, why: halt.why });
  if (from && !game.isGm) spendTurn(game, character, 'move');
  meetAntiMagic(game, character.encounterId);
  crossZones(game, character, walked);
  if (isWalk || token.side === PARTY_SIDE) arrive(game, character);
  return !halt;
}
