import { areOpponents, encounterOf, requireInRange } from '../scene/encounter.js';
import { formulaProblem, usesVariables } from '../dice/index.js';
import { LIMITS, requireWithin } from '../limits.js';
import { wearStep } from '../learning/item-steps.js';
import { spanAsDice } from '../model/formula.js';
import type { Item } from '../model/item.js';
import type { Records } from '../model/records.js';
import { Refusal } from '../refusal.js';
import { isPlayedBy, playerOf, who, type Character } from '../model/character.js';
import { isDead, requireAble } from '../sheet/conditions.js';
import { lowerPool, raisePool, roomLeft } from '../effects/pools.js';
import { requireOwnMp } from '../sheet/summoned.js';
import type { RulesContext } from '../context.js';
import { requireRoomForMp } from './spending.js';
import { requireTurn, spendTurn } from '../scene/turn-budget.js';
import { awaitApproval } from '../scene/party.js';
import { LEYLINE_REACH, leylineSquare } from '../scene/leyline.js';
import { requireBoard } from '../map-edits/library.js';
import { squaresOf } from '../maps/sight.js';
import { gapBetween, type Square } from '../model/grid.js';

const ALLY = { stamina: 5, dice: '2d10', refill: '/rest' } as const;
const ITEM = { stamina: 3, dice: '2d8', refill: '/gm recharge' } as const;
const LEYLINE = { name: 'the leyline', stamina: 5, refill: '/gm leyline' } as const;
export const LEYLINE_DICE = '3d10';

export interface Source {
  name: string;
  holds: number;
  stamina: number;
  dice: string;
  /** The command that puts MP back into it. */
  refill: `/${string}`;
}

/** R7: too little Stamina, an empty source or a full taker is refused at no cost. */
function requireSiphonable(game: RulesContext, taker: Character, source: Source): void {
  game.requireOn('mana');
  requireAble(taker, 'siphon');
  requireTurn(game, taker, 'action');
  if (taker.pools.stamina < source.stamina) {
    throw new Refusal(
      `That takes ${source.stamina} Stamina, and ${taker.name} has ${taker.pools.stamina}.`,
      '/rest',
    );
  }
  requireRoomForMp(game, taker);
  if (source.holds <= 0) throw new Refusal(`There is no MP left in ${source.name}.`, source.refill);
}

/** Returns what the source must give up. */
function draw(game: RulesContext, taker: Character, source: Source, ally?: Character): number {
  const roll = game.roll(source.dice);
  const amount = Math.max(0, Math.min(roll.total, source.holds, roomLeft(game, taker, 'mp')));
  game.emit({
    type: 'siphoned',
    who: who(taker),
    from: source.name,
    ...(ally && { ally: who(ally) }),
    roll,
    amount,
  });
  spendTurn(game, taker, 'action');
  lowerPool(game, taker, 'stamina', source.stamina);
  raisePool(game, taker, 'mp', amount);
  return amount;
}

export function requireAllySource(
  game: RulesContext,
  taker: Character,
  ally: Character,
): Source & { measured: boolean } {
  const source = { ...ALLY, name: ally.name, holds: ally.pools.mp };
  if (ally.id === taker.id)
    throw new Refusal(`${taker.name} needs someone else to siphon from.`, '/grimoire');
  requireOwnMp(game, ally);
  requireSiphonable(game, taker, source);
  if (isDead(ally)) throw new Refusal(`${ally.name} is dead and has nothing to give.`, '/grimoire');
  if (taker.encounterId !== ally.encounterId) {
    throw new Refusal(
      `${taker.name} cannot touch ${ally.name}, as they are not in the same encounter.`,
      '/encounter join',
    );
  }
  if (areOpponents(game, taker, ally))
    throw new Refusal(`${ally.name} is on another side, and no ally.`, '/encounter show');
  return { ...source, measured: requireInRange(game, taker, ally, 1, 'Siphoning') };
}

/** R4: 5 Stamina takes 2d10 MP from an adjacent ally who agrees. */
export function siphonAlly(game: RulesContext, taker: Character, ally: Character): void {
  const source = requireAllySource(game, taker, ally);
  if (playerOf(ally) === null ? !game.isGm : !isPlayedBy(ally, game.userId)) {
    game.confirm({
      key: `consent:${ally.id}:${taker.id}`,
      title: 'A siphon needs consent',
      lines: [`${taker.name} asks to draw ${ALLY.dice} MP from ${ally.name}.`],
      accept: 'Agree',
      decline: 'Refuse',
      askedOf: playerOf(ally) ?? 'gm',
    });
  } else awaitApproval(game, `${taker.name} wants to siphon ${ally.name}, who has the same player.`);
  lowerPool(game, ally, 'mp', draw(game, taker, source, ally));
  if (!source.measured) game.emit({ type: 'distance-unchecked', squares: 1 });
}

export function requireItemSource(game: RulesContext, taker: Character, item: Item): Source {
  const source = { ...ITEM, name: item.name, holds: item.mp };
  if (!item.maxMp) throw new Refusal(`${item.name} has no MP of its own to siphon.`, '/inventory show');
  requireSiphonable(game, taker, source);
  if (item.carried === 'pack')
    throw new Refusal(`${item.name} must be worn or in hand to be siphoned.`, wearStep(taker, item));
  return source;
}

/** R5: 3 Stamina takes 2d8 MP from an item that is worn or wielded. */
export function siphonItem(game: RulesContext, taker: Character, item: Item): void {
  const source = requireItemSource(game, taker, item);
  setReservoir(game, item, item.name, item.mp - draw(game, taker, source), taker);
}

export function requireLeylineSource(
  game: RulesContext,
  taker: Character,
): Source & { leyline: Records['leyline'] } {
  game.requireOn('mana');
  const leyline = game.records.leyline.get(game.channelId);
  if (!leyline) throw new Refusal('No leyline runs through this channel. A GM can place one.', '/gm leyline');
  if ((encounterOf(game, taker)?.channelId ?? game.channelId) !== game.channelId) {
    throw new Refusal(
      `${taker.name} is in an encounter in another channel, too far from this leyline.`,
      '/encounter leave',
    );
  }
  const square = leylineSquare(game, game.channelId);
  const covered = squaresOf(game, taker);
  // Where it is may be a secret, so the distance is not told.
  if (square && !(covered.length && gapBetween(covered, [square]) <= LEYLINE_REACH))
    throw new Refusal(`${taker.name} must be within ${LEYLINE_REACH} squares of the leyline.`, '/map show');
  const source = { ...LEYLINE, holds: leyline.mp, dice: leyline.dice };
  requireSiphonable(game, taker, source);
  return { ...source, leyline };
}

/** R6: 5 Stamina draws on the channel's leyline. */
export function siphonLeyline(game: RulesContext, taker: Character): void {
  const { leyline, ...source } = requireLeylineSource(game, taker);
  setReservoir(game, leyline, 'Leyline', leyline.mp - draw(game, taker, source), null);
}

/** Sets the MP of an item or a leyline. */
export function setReservoir(
  game: RulesContext,
  reservoir: { mp: number; maxMp: number },
  name: string,
  after: number,
  holder: Character | null,
): void {
  game.emit({
    type: 'reservoir',
    name,
    before: reservoir.mp,
    after,
    max: reservoir.maxMp,
    holder: holder && who(holder),
  });
  reservoir.mp = after;
}

/** A pool of 0 removes the channel's leyline. */
export function placeLeyline(game: RulesContext, mp: number, typed: string, square?: Square): void {
  game.requireOn('mana');
  const dice = spanAsDice(typed);
  const problem =
    formulaProblem(dice) ?? (usesVariables(dice) ? 'P, S and L have no place in them' : undefined);
  if (problem) throw new Refusal(`Those dice will not do: ${problem}.`, '/rules topic:dice');
  const place = square && { place: { mapId: requireBoard(game).map.id, square } };
  if (mp) game.records.leyline.put({ id: game.channelId, mp, maxMp: mp, dice, ...place });
  else game.records.leyline.delete(game.channelId);
  requireWithin(
    game.records.leyline.peekAll().length,
    LIMITS.leylinesPerCampaign,
    'leylines in a campaign',
    '/gm leyline mp:0',
  );
  game.emit({ type: 'leyline', mp, dice });
}
