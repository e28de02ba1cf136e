import { z } from 'zod';
import { freeAcross } from '../../rules/bestiary/layout.js';
import { seatSaved, setScene } from '../../rules/bestiary/saved-encounters.js';
import { encounterIn, squareOf } from '../../rules/scene/encounter.js';
import { seatPartyOnMap, startEncounter } from '../../rules/combat/join-and-leave.js';
import { move } from '../../rules/movement.js';
import { standBeside } from '../../rules/scene/placing.js';
import { nextTurn } from '../../rules/combat/turns.js';
import { enemiesInSight, seatThoseSeen } from '../../rules/exploring/fights.js';
import {
  firstTraveller,
  travellersToEdit,
  hasLeftParty,
  moveParty,
  placeParty,
  stragglers,
  travellers,
} from '../../rules/exploring/march.js';
import { search } from '../../rules/exploring/search.js';
import { boardIn, requireSquare, terrainIn } from '../../rules/maps/board.js';
import { tryToOpen } from '../../rules/map-edits/doors.js';
import { removeBystanders } from '../../rules/map-edits/leaving.js';
import { requireBoard } from '../../rules/map-edits/library.js';
import { addBystander, openStage, peekToken, stageIn, tokenOn } from '../../rules/maps/stage.js';
import { isBorrowedBy, type Character } from '../../rules/model/character.js';
import type { SavedEncounter } from '../../rules/model/creature.js';
import { PARTY_SIDE, type Stage } from '../../rules/model/encounter.js';
import { squareName, type Square } from '../../rules/model/grid.js';
import { title } from '../../rules/model/title.js';
import { requireParty } from '../../rules/scene/party.js';
import { Refusal } from '../../rules/refusal.js';
import { incapacity, requireMobile } from '../../rules/sheet/conditions.js';
import type { ActionContext } from '../state/context.js';
import { actingCharacter, charactersInHand, chooseInHand } from '../lookup/characters.js';
import { findSavedEncounter } from '../lookup/creatures.js';
import { acting, noArgs, text } from './args.js';
import { anyone, defineAction, gmOnly } from './define.js';
import { arrive } from '../../rules/exploring/arrival.js';

/** Five by five parts of a map fill one menu. */
const PARTS = 5;
/** `door` is one to open on getting there. */
const destination = { square: text(10), door: text(10).optional() };

function requireNoFight(game: ActionContext): void {
  if (encounterIn(game, game.channelId))
    throw new Refusal('A fight is on in this channel.', '/encounter show');
}

function requireExploring(game: ActionContext): Stage {
  requireNoFight(game);
  const stage = stageIn(game, game.channelId);
  if (stage) return stage;
  throw new Refusal('Nobody is exploring in this channel.', '/gm panel');
}

function askForStart(game: ActionContext): Square {
  requireParty(game);
  const terrain = terrainIn(game, game.channelId);
  const squares = freeAcross(terrain, (square) => terrain.fits(square), PARTS);
  if (!squares.length) throw new Refusal('This map has no floor to stand on.', '/map show');
  const [picked] = game.ask({
    key: 'start',
    title: 'Where does the party start?',
    lines: ['For a square that is not listed, type /party move.'],
    options: squares.map(squareName).map((name) => ({ value: name, label: name })),
    menu: 1,
    decline: 'Cancel',
  });
  return requireSquare(game, game.channelId, picked, '/party move');
}

/** A second press would otherwise send the party back, and put every creature on the map once more. */
function confirmStartingAgain(game: ActionContext, { name, mapId, party }: SavedEncounter): void {
  if (!party.some(({ square }) => square)) return;
  const stage = stageIn(game, game.channelId);
  if (!stage || boardIn(game, game.channelId)?.map.id !== mapId || !travellers(game, stage).length) return;
  game.confirm({
    key: 'explore-again',
    title: `Start ${name} again?`,
    lines: ['The party is already on its map. Its creatures would be placed afresh.'],
    accept: 'Start again',
  });
}

/** One who has just come takes a square beside the others. */
function catchUp(game: ActionContext, character: Character): void {
  const stage = stageIn(game, game.channelId);
  if (!stage?.exploring || peekToken(game, character)?.square || character.ownerId === null) return;
  const host = firstTraveller(game, stage);
  if (host) standBeside(game, host, character, PARTY_SIDE);
}

function requireMember(game: ActionContext): Character {
  const isOutside = (character: Character): boolean =>
    hasLeftParty(game, character.id) || (peekToken(game, character)?.side ?? PARTY_SIDE) !== PARTY_SIDE;
  // Everyone moves, so it does not matter which of a borrower’s characters leads.
  const able = charactersInHand(game).find((each) => !isOutside(each) && !incapacity(each, 'walk'));
  const member = actingCharacter(game, able && isBorrowedBy(able, game.userId) ? able.id : undefined);
  if (isOutside(member)) throw new Refusal(`${member.name} is not in the party.`, '/party add');
  requireMobile(member);
  return member;
}

export const exploringActions = {
  /** Puts the party on a saved place, or on the channel's map. */
  explore: defineAction({
    args: z.object({ saved: text().optional() }),
    who: gmOnly('start exploring'),
    run(game, args) {
      requireNoFight(game);
      const saved = args.saved === undefined ? undefined : findSavedEncounter(game, args.saved);
      if (saved) confirmStartingAgain(game, saved);
      // The map's message tells the table all that it may know of a prepared place.
      game.isPrivate = true;
      if (saved) setScene(game, saved);
      requireBoard(game);
      const stage = openStage(game);
      const host = firstTraveller(game, stage);
      const newcomers = stragglers(game, stage);
      for (const member of newcomers) {
        if (host) standBeside(game, host, member, PARTY_SIDE);
        else if (!tokenOn(stage, member.id)) addBystander(stage, member, PARTY_SIDE);
      }
      if (saved) seatSaved(game, stage, saved);
      if (!travellers(game, stage).length) placeParty(game, stage, askForStart(game));
      game.isPrivate = false;
      game.emit({ type: 'exploring', how: 'started' });
      for (const member of newcomers) arrive(game, member);
      return title`The party sets out`;
    },
  }),

  stopExploring: defineAction({
    args: noArgs,
    who: gmOnly('stop exploring'),
    run(game) {
      const stage = requireExploring(game);
      game.confirm({
        key: 'stop-exploring',
        title: 'Stop exploring?',
        lines: ['Everyone on the map loses their square, also those whom the party has yet to find.'],
        accept: 'Stop',
      });
      removeBystanders(game, stage);
      game.emit({ type: 'exploring', how: 'stopped' });
      return title`The party leaves the map`;
    },
  }),

  moveParty: defineAction({
    args: z.object(destination),
    who: anyone,
    run(game, { square, door }) {
      requireBoard(game);
      const read = (typed: string): Square => requireSquare(game, game.channelId, typed, '/party move');
      const hasArrived = moveParty(game, read(square), game.isGm ? undefined : requireMember(game));
      if (door !== undefined && hasArrived)
        tryToOpen(game, travellersToEdit(game, openStage(game)), read(door));
      const { to = read(square) } = game.events.find((event) => event.type === 'party-moved') ?? {};
      return title`The party moves to ${squareName(to)}`;
    },
  }),

  /** One character, between fights. Unlike `move`, it is a walk for a GM too. */
  walk: defineAction({
    args: z.object({ ...acting, ...destination }),
    who: anyone,
    run(game, { as, square, door }) {
      requireExploring(game);
      const character = actingCharacter(game, as);
      const read = (typed: string): Square => requireSquare(game, game.channelId, typed, '/encounter move');
      catchUp(game, character);
      const hasArrived = move(game, character, read(square), { walk: true });
      if (door !== undefined && hasArrived) tryToOpen(game, [character], read(door));
      return title`${character} moves to ${squareName(squareOf(game, character) ?? read(square))}`;
    },
  }),

  search: defineAction({
    args: z.object(acting),
    who: anyone,
    run(game, { as }) {
      const searcher =
        (as === undefined ? chooseInHand(game, 'Who searches?') : undefined) ?? actingCharacter(game, as);
      catchUp(game, searcher);
      search(game, searcher);
      return title`${searcher} searches`;
    },
  }),

  /** W3: seats the party and the enemies in sight, and begins the first round. */
  startFight: defineAction({
    args: noArgs,
    who: gmOnly('start a fight'),
    run(game) {
      const stage = requireExploring(game);
      if (!enemiesInSight(game, stage).length)
        throw new Refusal('No enemy is in the party’s sight.', '/encounter start');
      for (const member of stragglers(game, stage)) catchUp(game, member);
      const encounter = startEncounter(game);
      seatPartyOnMap(game, encounter);
      seatThoseSeen(game);
      nextTurn(game, encounter);
      return title`A fight begins`;
    },
  }),
};
