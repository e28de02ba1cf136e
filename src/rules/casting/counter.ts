import { rollCheck } from '../checks.js';
import { squaresBetween } from '../scene/encounter.js';
import { requireClearLine, whyBlocked } from '../maps/sight.js';
import type { Item } from '../model/item.js';
import { wearStep } from '../learning/item-steps.js';
import { setReservoir } from '../mana/siphon.js';
import { Refusal } from '../refusal.js';
import { playerOf, who, type Character } from '../model/character.js';
import { incapacity } from '../sheet/conditions.js';
import { primaryScore, statOf } from '../sheet/figures.js';
import { lowerPool } from '../effects/pools.js';
import type { RulesContext } from '../context.js';
import { counted } from '../text.js';
import { endCast } from '../open-casts/ending.js';
import type { Cast } from '../model/cast.js';

/** Where a counterspell's MP comes from: the character's own pool, or an item. */
export interface Purse {
  item: Item | null;
  mp: number;
}

/** C5: a counterspell reaches 2 × P squares. */
const counterRange = (character: Character): number => 2 * primaryScore(character);

/** C7: a player has one try however many characters they own, and a GM one for each NPC. A lent character has its owner’s. */
const tryKey = (character: Character): string => character.ownerId ?? playerOf(character) ?? character.id;

/** C1: the character's own MP comes first. */
export function pursesOf(character: Character): Purse[] {
  const items = character.items
    .filter(({ maxMp, carried }) => maxMp > 0 && carried !== 'pack')
    .map((item) => ({ item, mp: item.mp }));
  return character.caster || character.counterTalent
    ? [{ item: null, mp: character.pools.mp }, ...items]
    : items;
}

/** The most that one counterspell can pay, as purses are not pooled. */
export const deepest = (purses: Purse[]): number => Math.max(...purses.map(({ mp }) => mp));

/** Why the character cannot counter this cast from these purses, if they cannot. */
export function obstacleToCounter(
  game: RulesContext,
  cast: Cast,
  character: Character,
  extra = 0,
  purses = pursesOf(character),
  mayOverrule = false,
): Refusal | undefined {
  const { name } = character;
  const caster = game.records.character.get(cast.caster.id);
  const state = incapacity(character, 'counter');
  const squares = caster && squaresBetween(game, character, caster);
  const price = cast.paid + extra;
  if (character.id === cast.caster.id)
    return new Refusal(`${name} cannot counter their own spell.`, '/rules topic:counterspell');
  if (state) return new Refusal(`${name} is ${state} and cannot counter.`, '/character show');
  if (cast.tried.includes(tryKey(character)))
    return new Refusal(`You have had your one try at this ${cast.spell.name}.`, '/rules topic:counterspell');
  if (caster?.encounterId && caster.encounterId !== character.encounterId) {
    return new Refusal(`${name} is not in this encounter.`, '/encounter join');
  }
  const blocked = caster && !mayOverrule && whyBlocked(game, character, caster);
  if (blocked) return new Refusal(blocked, '/encounter move');
  if (squares !== undefined && squares > counterRange(character)) {
    return new Refusal(
      `${name}’s counterspell reaches ${counted(counterRange(character), 'square')}, and ${cast.caster.name} is ${squares} away.`,
      '/encounter move',
    );
  }
  if (!purses.length) {
    const stowed = character.items.find(({ mp }) => mp >= price);
    return new Refusal(
      `${name} is no spellcaster, has no counterspell talent, and has no magic item with MP in use.`,
      stowed ? wearStep(character, stowed) : '/rules topic:counterspell',
    );
  }
  const most = deepest(purses);
  if (most >= price) return undefined;
  const payer = purses.find(({ mp }) => mp === most)?.item;
  return new Refusal(
    `That counterspell costs ${price} MP, and ${payer?.name ?? name} has ${most} to pay with. A counterspell cannot be overcast.`,
    most >= cast.paid
      ? {
          label: `Pay ${most} MP`,
          command: `/counterspell cast:${cast.id} extra:${most - cast.paid} as:${character.id}`,
        }
      : '/grimoire',
  );
}

/** C2–C4, C6: pays the caster's price and contests Spellcasting. Without `item`, it is paid from the first purse that is deep enough. */
export function counter(
  game: RulesContext,
  cast: Cast,
  character: Character,
  extra: number,
  item?: Item,
): void {
  if (item?.maxMp === 0)
    throw new Refusal(`${item.name} has no MP of its own to pay for a counterspell.`, '/inventory show');
  if (item?.carried === 'pack')
    throw new Refusal(
      `${item.name} must be worn or in hand to pay for a counterspell.`,
      wearStep(character, item),
    );
  const purses = item ? [{ item, mp: item.mp }] : pursesOf(character);
  const obstacle = obstacleToCounter(game, cast, character, extra, purses, game.isGm);
  if (obstacle) throw obstacle;
  const caster = game.records.character.get(cast.caster.id);
  if (caster) requireClearLine(game, character, caster);
  const paid = cast.paid + extra;
  const payer = purses.find(({ mp }) => mp >= paid)?.item;
  const check = rollCheck(game, character, {
    Spellcasting: statOf(character, 'spellcasting'),
    'extra MP': extra,
  });
  const casterCheck = rollCheck(game, caster, { Spellcasting: caster ? statOf(caster, 'spellcasting') : 0 });
  const won = check.total > casterCheck.total;
  cast.tried.push(tryKey(character));
  game.within(cast, () => {
    game.emit({
      type: 'counter',
      who: who(character),
      caster: cast.caster,
      spell: cast.spell.name,
      paid,
      check,
      casterCheck,
      won,
    });
    if (payer) setReservoir(game, payer, payer.name, payer.mp - paid, character);
    else lowerPool(game, character, 'mp', paid);
    if (caster?.encounterId && squaresBetween(game, character, caster) === undefined) {
      game.emit({ type: 'distance-unchecked', squares: counterRange(character) });
    }
  });
  if (won) endCast(game, cast, 'countered');
}
