import { z } from 'zod';
import { endCast } from '../../rules/open-casts/ending.js';
import { callOff } from '../../rules/mana/rituals.js';
import { encounterIn, encounterOf, squareOf } from '../../rules/scene/encounter.js';
import { requireSquare } from '../../rules/maps/board.js';
import { squareName } from '../../rules/model/grid.js';
import { move } from '../../rules/movement.js';
import {
  canFightHere,
  changeSide,
  endEncounter,
  joinEncounter,
  leaveEncounter,
  joinAsRivals,
  seatPartyOnMap,
  startEncounter,
} from '../../rules/combat/join-and-leave.js';
import { nextTurn, resolveBeforeLeaving } from '../../rules/combat/turns.js';
import { activeCharacter, party, requireParty } from '../../rules/scene/party.js';
import { Refusal } from '../../rules/refusal.js';
import { isNpc, who, type Character } from '../../rules/model/character.js';
import { isDead } from '../../rules/sheet/conditions.js';
import {
  actingCharacter,
  charactersInHand,
  chooseInHand,
  controls,
  findCharacter,
  findCharacters,
  requireGm,
} from '../lookup/characters.js';
import { findEncounter } from '../lookup/things.js';
import type { ActionContext } from '../state/context.js';
import { PARTY_SIDE, SIDES } from '../../rules/model/encounter.js';
import { acting, flag, id, names, noArgs, text } from './args.js';
import { anyone, defineAction, gmOnly } from './define.js';
import { marksStart, seatSaved, setScene } from '../../rules/bestiary/saved-encounters.js';
import { takeStartingSquare } from '../../rules/scene/placing.js';
import { findSavedEncounter } from '../lookup/creatures.js';
import { expireIdleWindows } from '../../rules/casting/window.js';
import { title } from '../../rules/model/title.js';
import { removeBystanders } from '../../rules/map-edits/leaving.js';
import { stageIn, stageOf } from '../../rules/maps/stage.js';

const isFree = (character: Character): boolean => !character.encounterId && !isDead(character);

/** A GM may name several, and is offered the NPCs when they name nobody. */
function joiners(game: ActionContext, as: string | undefined): Character[] {
  if (as !== undefined) return game.isGm ? findCharacters(game, as) : [actingCharacter(game, as)];
  const chosen = chooseInHand(game, 'Who joins?', charactersInHand(game).filter(isFree));
  if (chosen) return [chosen];
  const active = activeCharacter(game, game.userId);
  if (active && (!game.isGm || isFree(active))) return [active];
  const npcs = game.records.character.peekAll().filter((character) => isNpc(character) && isFree(character));
  if (!game.isGm || !npcs.length) return [actingCharacter(game)];
  const options = npcs.map(({ id, name, occupation, hidden }) => ({
    value: id,
    label: name,
    description: hidden ? `${occupation}, hidden` : occupation,
  }));
  return game.records.character.getMany(
    game.ask({
      key: 'joiners',
      title: 'Who joins?',
      lines: [],
      options,
      menu: options.length,
      decline: 'Cancel',
    }),
  );
}

export const encounterActions = {
  startEncounter: defineAction({
    args: z.object({ withParty: flag, saved: text().optional() }),
    who: gmOnly('start an encounter'),
    run(game, { withParty, ...args }) {
      const saved = args.saved === undefined ? undefined : findSavedEncounter(game, args.saved);
      // The tracker tells the table all that it may know of a prepared fight.
      game.isPrivate = saved !== undefined;
      if (saved) setScene(game, saved);
      const encounter = startEncounter(game);
      const byDefault = withParty === undefined && saved && marksStart(saved) ? party(game) : [];
      for (const member of withParty ? requireParty(game) : byDefault) {
        if (isFree(member)) joinEncounter(game, encounter, member, PARTY_SIDE, { unseen: member.hidden });
        else game.emit({ type: 'not-seated', who: who(member), why: isDead(member) ? 'dead' : 'fighting' });
      }
      if (withParty !== false) seatPartyOnMap(game, encounter);
      if (saved) seatSaved(game, encounter, saved);
      return title`An encounter begins`;
    },
  }),

  /** E2, with its switch off. */
  acceptFight: defineAction({
    args: z.object({ casterId: id, targetId: id }),
    who: gmOnly('start an encounter'),
    run(game, { casterId, targetId }) {
      const [caster, target] = [findCharacter(game, casterId), findCharacter(game, targetId)];
      if (caster.encounterId && target.encounterId)
        throw new Refusal('They are already fighting.', '/encounter show');
      if (!canFightHere(game, target))
        throw new Refusal(
          `${target.name} is ${isDead(target) ? 'dead' : 'fighting in another channel'}.`,
          '/encounter start',
        );
      joinAsRivals(game, caster, [target]);
      return title`${caster} and ${target} come to blows`;
    },
  }),

  join: defineAction({
    args: z.object({
      as: names.optional(),
      side: z.enum(SIDES).optional(),
      hidden: flag,
      encounterId: id.optional(),
    }),
    who: anyone,
    run(game, { as, side, hidden, encounterId }) {
      const encounter = findEncounter(game, encounterId);
      if (side) requireGm(game, 'choose a side');
      if (hidden) requireGm(game, 'seat someone unseen');
      const characters = joiners(game, as);
      for (const character of characters) {
        joinEncounter(game, encounter, character, side && SIDES.indexOf(side), { unseen: hidden });
        takeStartingSquare(game, encounter, character);
      }
      return title`${characters} ${characters.length === 1 ? 'joins' : 'join'} the fight`;
    },
  }),

  leave: defineAction({
    args: z.object({ as: names.optional() }),
    who: anyone,
    run(game, { as }) {
      const characters =
        game.isGm && as !== undefined ? findCharacters(game, as) : [actingCharacter(game, as)];
      for (const character of characters) {
        const encounter = encounterOf(game, character);
        const stage = stageOf(game, character);
        if (!stage) throw new Refusal(`${character.name} is not in an encounter.`, '/encounter join');
        if (encounter?.round) requireGm(game, 'take someone out of a running fight');
        if (encounter) continue;
        game.emit({ type: 'left-map', who: who(character) });
        removeBystanders(game, stage, ({ id }) => id === character.id);
      }
      const place = characters.some(({ encounterId }) => encounterId) ? 'fight' : 'map';
      resolveBeforeLeaving(game, characters);
      leaveEncounter(game, ...characters);
      expireIdleWindows(game);
      return title`${characters} ${characters.length === 1 ? 'leaves' : 'leave'} the ${place}`;
    },
  }),

  /** `seen` is the turn that the tracker showed when its button was pressed. */
  nextTurn: defineAction({
    args: z.object({ encounterId: id.optional(), seen: z.int().min(0).optional() }),
    who: anyone,
    run(game, { encounterId, seen }) {
      const encounter = findEncounter(game, encounterId);
      if (seen !== undefined && seen !== encounter.turnCount)
        throw new Refusal('The turn has already moved on.', '/encounter show');
      const current = encounter.turnId === null ? undefined : game.records.character.peek(encounter.turnId);
      if (!current || !controls(game, current))
        requireGm(game, current ? `end ${current.name}’s turn for them` : 'begin the first round');
      nextTurn(game, encounter);
      return title`Round ${encounter.round}: ${game.records.character.peek(encounter.turnId ?? '') ?? 'nobody'}’s turn`;
    },
  }),

  move: defineAction({
    args: z.object({ ...acting, square: text(10) }),
    who: anyone,
    run(game, { as, square }) {
      const character = actingCharacter(game, as);
      const { channelId } = encounterOf(game, character) ?? game;
      const to = requireSquare(game, channelId, square, '/encounter move square:C7');
      move(game, character, to);
      return title`${character} moves to ${squareName(squareOf(game, character) ?? to)}`;
    },
  }),

  changeSide: defineAction({
    args: z.object({ character: names, side: z.enum(SIDES) }),
    who: gmOnly('change sides'),
    run(game, args) {
      for (const character of findCharacters(game, args.character))
        changeSide(game, character, SIDES.indexOf(args.side));
      return title`The sides change`;
    },
  }),

  /** Otherwise those in a deleted channel's fight would stay in combat, and its spells land where nobody sees. */
  abandonChannel: defineAction({
    args: noArgs,
    who: anyone,
    run(game) {
      const here = ({ channelId }: { channelId: string }): boolean => channelId === game.channelId;
      for (const cast of game.records.cast.filter(here))
        endCast(game, cast, 'fizzled', { why: 'channel-deleted' });
      for (const { id } of game.records.choice.filter(here)) game.records.choice.delete(id);
      for (const ritual of game.records.ritual.filter(here)) callOff(game, ritual);
      const encounter = encounterIn(game, game.channelId);
      if (encounter) endEncounter(game, encounter);
      const stage = stageIn(game, game.channelId);
      if (stage) removeBystanders(game, stage);
      for (const kind of ['drop', 'loot', 'check'] as const)
        for (const { id } of game.records[kind].peekAll().filter(here)) game.records[kind].delete(id);
      for (const kind of ['leyline', 'presence', 'party', 'scene'] as const)
        game.records[kind].delete(game.channelId);
      return title`A channel was deleted`;
    },
  }),
};
