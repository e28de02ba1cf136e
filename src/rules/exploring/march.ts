import { crossZones } from '../casting/zones.js';
import { standBeside } from '../scene/placing.js';
import type { RulesContext } from '../context.js';
import { terrainIn } from '../maps/board.js';
import { lookAlong, squaresUnder } from '../maps/fog.js';
import { isKnown, knownGround, requireKnown } from '../maps/known-ground.js';
import { walkFrom } from '../maps/paths.js';
import { SquareSet } from '../maps/square-set.js';
import { addBystander, openStage, piecesOn, tokenOn } from '../maps/stage.js';
import { sizeOf, who, type Character } from '../model/character.js';
import { PARTY_SIDE, type Stage, type Token } from '../model/encounter.js';
import { distance, footprint, squareName, type Square } from '../model/grid.js';
import { partyIds } from '../scene/party.js';
import { Refusal } from '../refusal.js';
import { isDead } from '../sheet/conditions.js';
import { arrive } from './arrival.js';
import { foundSquares, keyIn } from '../scene/map-key.js';
import { routeOf } from './route.js';
import { firstHalt } from './stops.js';

// W1, W2: the party's move.

const COMMAND = '/party move';

interface Walker {
  character: Character;
  token: Token;
  from: Square;
  path: Square[];
}

export const hasLeftParty = ({ records, partyId }: RulesContext, id: string): boolean =>
  records.party.peek(partyId)?.removed.includes(id) ?? false;

/** The living on the party's side of a map. Those who are down are carried. */
export const travellers = (game: RulesContext, stage: Readonly<Stage>): ReturnType<typeof piecesOn> =>
  piecesOn(game, stage).filter(
    ({ token, character }) =>
      token.side === PARTY_SIDE && token.square && !isDead(character) && !hasLeftParty(game, token.id),
  );

export const travellersToEdit = (game: RulesContext, stage: Readonly<Stage>): Character[] =>
  game.records.character.getMany(travellers(game, stage).map(({ token }) => token.id));

/** The one beside whom a newcomer stands. */
export const firstTraveller = (game: RulesContext, stage: Readonly<Stage>): Character | undefined =>
  game.records.character.get(travellers(game, stage)[0]?.token.id ?? '');

/** The party's members who could be on this map, and are not. `caller` is joining it by playing. */
export const stragglers = (game: RulesContext, stage: Readonly<Stage>, caller?: Character): Character[] =>
  game.records.character
    .getMany([...new Set([...partyIds(game), caller?.id ?? ''])].filter((id) => !tokenOn(stage, id)?.square))
    .filter((member) => !member.encounterId && !isDead(member));

/** Gives out the free squares nearest to `centre` on foot, each once. S3: an unseen NPC's square counts as free. */
function spotsAround(
  game: RulesContext,
  stage: Stage,
  centre: Square,
  known: SquareSet | undefined,
): (character: Readonly<Character>, from?: Square) => Square {
  const terrain = terrainIn(game, stage.channelId);
  const taken = SquareSet.of(terrain, [
    ...foundSquares(keyIn(game, stage.channelId), 'trap'),
    ...piecesOn(game, stage)
      .filter(({ token }) => token.side !== PARTY_SIDE && token.sighting !== 'out of sight')
      .flatMap(({ token, character }) => (character.hidden ? [] : squaresUnder(token, character))),
  ]);
  return (character, from = centre) => {
    const size = sizeOf(character);
    const nearest: Square[] = [];
    let ring = Infinity;
    for (const { square, steps } of walkFrom(terrain, centre, 1, known)) {
      // One ring more, so that a follower stays behind the leader sooner than pass them.
      if (steps > ring + Number(ring > 0)) break;
      const isFree = terrain.fits(square, size) && !footprint(square, size).some((each) => taken.has(each));
      if (!isFree || !isKnown(known, square, size)) continue;
      nearest.push(square);
      ring = Math.min(ring, steps);
    }
    const gap = (square: Square): number => Math.hypot(square.column - from.column, square.row - from.row);
    const cost = (square: Square): number => 1.5 * distance(square, centre) + gap(square);
    const [spot = centre] = nearest.sort((a, b) => cost(a) - cost(b));
    for (const each of footprint(spot, size)) taken.add(each);
    return { ...spot };
  };
}

/** Puts the whole party around a square, with no walk. */
export function placeParty(game: RulesContext, stage: Stage, centre: Square, caller?: Character): void {
  const spotFor = spotsAround(game, stage, centre, knownGround(game, stage.channelId));
  const members = [
    ...travellers(game, stage).map(({ character }) => character),
    ...stragglers(game, stage, caller),
  ];
  if (!members.length)
    throw new Refusal(
      'Nobody is in the party here yet. A player’s character joins it by playing.',
      '/party add',
    );
  for (const member of members)
    (tokenOn(stage, member.id) ?? addBystander(stage, member, PARTY_SIDE)).square = spotFor(member);
}

/** Those who can get there, nearest first, each with a path to a square of their own. */
function plan(game: RulesContext, stage: Stage, to: Square, known: SquareSet | undefined): Walker[] {
  const able = travellers(game, stage).flatMap(({ token }): Walker[] => {
    const [character, from] = [game.records.character.get(token.id), token.square];
    const path = character && from && routeOf(game, stage, character, { from, to, known });
    return character && from && path ? [{ character, token, from, path }] : [];
  });
  const spotFor = spotsAround(game, stage, to, known);
  return able
    .sort((a, b) => a.path.length - b.path.length)
    .map((walker) => {
      const { character, from, path } = walker;
      // They come in along their own path, so the square to be near is a few steps before its end.
      const spot = spotFor(character, path.at(-4) ?? from);
      const steps = path.findIndex((square) => distance(square, spot) === 0) + 1;
      const own = steps ? path.slice(0, steps) : routeOf(game, stage, character, { from, to: spot, known });
      return { ...walker, path: own ?? path };
    });
}

/** Paths run together, so after a halt each falls back along their own until there is room. */
function spreadOut(walkers: Walker[]): void {
  const taken = new Set<string>();
  for (const { character, from, path } of walkers) {
    const covered = (): string[] => footprint(path.at(-1) ?? from, sizeOf(character)).map(squareName);
    while (path.length && covered().some((name) => taken.has(name))) path.pop();
    for (const name of covered()) taken.add(name);
  }
}

/** Returns whether the party got there with nothing to stop it. A GM can put it where no path leads. */
export function moveParty(game: RulesContext, to: Square, caller?: Character): boolean {
  const stage = openStage(game);
  if (!stage.exploring)
    throw new Refusal('A fight is on here, so everyone moves on their own turn.', '/encounter show');
  const known = knownGround(game, game.channelId);
  requireKnown(known, to);
  if (!terrainIn(game, game.channelId).fits(to))
    throw new Refusal(`A wall or a closed door is in the way at ${squareName(to)}.`, COMMAND);
  const host = firstTraveller(game, stage);
  if (host) for (const member of stragglers(game, stage, caller)) standBeside(game, host, member, PARTY_SIDE);
  const walkers = plan(game, stage, to, known);
  const [leader] = walkers;
  if (!leader) {
    if (host && !game.isGm)
      throw new Refusal(
        `${known ? 'The party knows of' : 'There is'} no open path to ${squareName(to)}.`,
        '/map door',
      );
    placeParty(game, stage, to, caller);
    game.emit({ type: 'party-moved', to });
    for (const member of travellersToEdit(game, stage)) arrive(game, member);
    return true;
  }

  const [halt] = walkers
    .flatMap((walker) => {
      const found = firstHalt(game, stage, walker.character, walker.path);
      return found ? { ...found, walker } : [];
    })
    .sort((a, b) => a.steps - b.steps);
  const isCutShort = halt !== undefined && walkers.some(({ path }) => path.length > halt.steps);
  const first = halt?.walker ?? leader;
  if (isCutShort) {
    for (const { path } of walkers) path.splice(halt.steps);
    spreadOut([first, ...walkers.filter((walker) => walker !== first)]);
  }
  lookAlong(game, game.channelId, first.character, first.path);
  for (const { token, from, path } of walkers) token.square = path.at(-1) ?? from;
  const at = first.token.square ?? to;
  game.emit({ type: 'party-moved', to: isCutShort ? at : to });
  if (isCutShort) game.emit({ type: 'move-stopped', who: null, at, why: halt.why });
  const behind = travellers(game, stage).filter(({ token }) => !walkers.some((each) => each.token === token));
  if (behind.length)
    game.emit({ type: 'left-behind', members: behind.map(({ character }) => who(character)) });
  for (const { character, path } of walkers) {
    crossZones(game, character, path);
    arrive(game, character);
  }
  return !halt;
}
