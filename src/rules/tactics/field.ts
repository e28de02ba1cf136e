import { emptyRecords } from '../casting/scratch-game.js';
import { isUnseen } from '../open-casts/unseen.js';
import { RulesContext } from '../context.js';
import { hasFog, terrainIn } from '../maps/board.js';
import { squaresUnder } from '../maps/fog.js';
import { groundKnownTo, knownGround } from '../maps/known-ground.js';
import type { SquareSet } from '../maps/square-set.js';
import { piecesOn, tokenOn } from '../maps/stage.js';
import type { Terrain } from '../maps/terrain.js';
import { isNpc, playerOf, sizeOf, who, type Character } from '../model/character.js';
import type { Encounter, Token } from '../model/encounter.js';
import type { Square } from '../model/grid.js';
import { RESISTANCES } from '../model/stats.js';
import { roughHp } from '../model/viewer.js';
import { hasFallen } from '../sheet/conditions.js';
import { maxOf } from '../sheet/figures.js';
import { arsenalOf, type Arsenal } from './arsenal.js';

// What one side knows of a fight. The tactician decides from this alone, so no secret can steer it.

/** Where a creature is. A large one's square is its top left. */
export interface Spot {
  square: Square | null;
  size: number;
}

export interface Figure extends Spot {
  sheet: Character;
  isFriend: boolean;
  /** Its numbers are secret, and `sheet` has stand-ins for them. */
  isGuessed: boolean;
}

export interface Field {
  /** A game that holds only what is known. Nothing stores it. */
  game: RulesContext;
  stage: Encounter;
  terrain: Terrain;
  /** The squares that it may walk on, and those that it may aim at. Undefined if that is all of them. */
  known: SquareSet | undefined;
  nameable: SquareSet | undefined;
  self: Figure;
  arsenal: Arsenal;
  /** All who are known to be there, bystanders and the dead too. */
  figures: Figure[];
  /** The opponents who are still fighting, nearest first. */
  foes: Figure[];
  /** Where its side last saw the opponents who are still fighting. */
  leads: Spot[];
  /** Those on its own side that it can name, itself too. */
  friends: Figure[];
}

/** The squares between two creatures. It is 0 if either has no square, since the rules then check no range. */
export function gapOf(a: Spot, b: Spot): number {
  if (!a.square || !b.square) return 0;
  const [across, down] = [b.square.column - a.square.column, b.square.row - a.square.row];
  return Math.max(0, across - a.size + 1, -across - b.size + 1, down - a.size + 1, -down - b.size + 1);
}

/** The share of its HP that is taken to be left, for each rough state from down to unhurt. */
const GUESSED_HP = [0, 1 / 5, 2 / 3, 1];

/** An equal of the viewer's, with what anyone can see of the other: its size, its effects and how hurt it looks. */
function guessAt(viewer: Character, other: Character): Character {
  const sheet: Character = {
    ...viewer,
    ...{ runnerId: null, hidden: false, ...who(other) },
    ...{ spells: [], items: [], attacks: [], traits: [], cooldowns: [], stars: 0 },
    encounterId: other.encounterId,
    effects: other.effects,
    stats: { ...viewer.stats, 'star-defense': 0, size: other.stats.size ?? 1 },
  };
  for (const resistance of RESISTANCES) sheet.stats[resistance] = 0;
  const share = GUESSED_HP[roughHp(other.pools.hp, maxOf(other, 'hp'))] ?? 1;
  sheet.pools = {
    hp: Math.ceil(share * maxOf(sheet, 'hp')),
    mp: maxOf(sheet, 'mp'),
    stamina: maxOf(sheet, 'stamina'),
    resolve: maxOf(sheet, 'resolve'),
    sanity: maxOf(sheet, 'sanity'),
  };
  return sheet;
}

interface Piece {
  token: Token;
  character: Character;
}

/** A player's side sees what the party is shown. In fog, the GM's creatures see by their own side's eyes. */
function piecesSeen(game: RulesContext, stage: Encounter, viewer: Character, side: number): Piece[] {
  const pieces = piecesOn(game, stage);
  if (playerOf(viewer) !== null)
    return pieces.filter(
      ({ token, character }) =>
        character.id === viewer.id || (!character.hidden && token.sighting !== 'out of sight'),
    );
  const terrain = terrainIn(game, stage.channelId);
  const eyes = pieces
    .filter(({ token, character }) => token.side === side && !hasFallen(character))
    .filter(({ character }) => viewer.hidden || !character.hidden)
    .flatMap(({ token }) => token.square ?? []);
  const isWatched = ({ token, character }: Piece): boolean =>
    !token.square ||
    !eyes.length ||
    squaresUnder(token, character).some((square) => eyes.some((eye) => terrain.isInSight(eye, square)));
  const isFoggy = hasFog(game, stage.channelId);
  return pieces.filter((piece) => {
    const { token, character } = piece;
    // S3: a hidden friend counts only so that no area is dropped on it.
    if (token.side === side) return !character.hidden || token.square !== null || character.id === viewer.id;
    return !character.hidden && (!isFoggy || isWatched(piece));
  });
}

/** One whom a GM has hidden follows none, and lies in wait. */
function leadsOf(game: RulesContext, stage: Encounter, viewer: Character, side: number): Spot[] {
  if (viewer.hidden && !viewer.fogged) return [];
  return stage.combatants.flatMap(({ id, side: theirs, lastSeen }) => {
    const other = game.records.character.peek(id);
    const isSought = theirs !== side && other && !other.hidden && !hasFallen(other);
    return isSought && lastSeen ? { square: lastSeen, size: 1 } : [];
  });
}

/** The campaign's rules and map, with only these on it. */
function gameOf(game: RulesContext, stage: Encounter, sheets: Character[]): RulesContext {
  const { settings, spell, scene, map, mapState, mapKey } = game.records;
  const records = { ...emptyRecords(), settings, spell, scene, map, mapState, mapKey };
  records.encounter.put(stage);
  for (const sheet of sheets) records.character.put(sheet);
  for (const cast of game.records.cast.peekAll())
    if (!isUnseen(cast) && records.character.peek(cast.caster.id)) records.cast.put(cast);
  const { channelId, partyId, now, group, content, runOutside } = game;
  return new RulesContext(records, {
    ...{ channelId, partyId, now, group, content, runOutside },
    userId: null,
    isGm: true,
    answers: {},
    rollDie: () => 1,
    newId: () => '',
  });
}

export function fieldOf(game: RulesContext, encounter: Encounter, character: Character): Field {
  const { side = 0, square = null } = tokenOn(encounter, character.id) ?? {};
  const player = playerOf(character);
  const self = { sheet: character, square, size: sizeOf(character), isFriend: true, isGuessed: false };
  const figures = piecesSeen(game, encounter, character, side).map(({ token, character: other }): Figure => {
    if (other.id === character.id) return self;
    const isFriend = token.side === side;
    // A player's sheet is open to all. An NPC's is known only to its own side, and only if one person runs both.
    const isGuessed = isNpc(other) && !(isFriend && playerOf(other) === player);
    const sheet = isGuessed ? guessAt(character, other) : other;
    return { sheet, square: token.square, size: sizeOf(other), isFriend, isGuessed };
  });
  const seen = <Kept extends Token>(tokens: Kept[]): Kept[] =>
    tokens.filter(({ id }) => figures.some(({ sheet }) => sheet.id === id)).map((token) => ({ ...token }));
  const stage = {
    ...encounter,
    combatants: seen(encounter.combatants),
    bystanders: seen(encounter.bystanders),
  };
  const fighting = figures.filter(({ sheet }) => sheet.encounterId === encounter.id);
  const known = groundKnownTo(game, stage.channelId, character);
  const view = gameOf(
    game,
    stage,
    figures.map(({ sheet }) => sheet),
  );
  return {
    game: view,
    stage,
    terrain: terrainIn(game, stage.channelId),
    known,
    // The rules let only a GM aim at a square that the party has not seen.
    nameable: known ?? knownGround(game, stage.channelId),
    self,
    arsenal: arsenalOf(view, character),
    figures,
    foes: fighting
      .filter(({ isFriend, sheet }) => !isFriend && !hasFallen(sheet))
      .sort((a, b) => gapOf(self, a) - gapOf(self, b)),
    leads: leadsOf(game, encounter, character, side),
    friends: fighting.filter((each) => each === self || (each.isFriend && !each.sheet.hidden)),
  };
}
