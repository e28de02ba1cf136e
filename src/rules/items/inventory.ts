import { slowCastBy } from '../open-casts/find.js';
import { requireTurn } from '../scene/turn-budget.js';
import { LIMITS, requireWithin } from '../limits.js';
import { Refusal } from '../refusal.js';
import { who, type Character } from '../model/character.js';
import { requireAble } from '../sheet/conditions.js';
import { statOf } from '../sheet/figures.js';
import { findSpells } from '../spells/catalog.js';
import type { ItemChange } from '../model/events.js';
import type { RulesContext } from '../context.js';
import { allOf } from '../text.js';
import { isBook, type Item } from '../model/item.js';
import { knowledgeOf } from '../learning/memory.js';
import { noteUsed } from '../learning/take-back.js';
import { addToStack, countedName, countOf, isStackable, itemLabel, stacksWith } from './stacks.js';
import { holdStep } from '../learning/item-steps.js';
import { requireOwnGear } from '../sheet/summoned.js';

const HANDS = 2;

function tell(game: RulesContext, character: Character, item: Item, how: ItemChange): void {
  game.emit({ type: 'item', who: who(character), item: itemLabel(item), kind: item.kind, how });
}

/** Says nothing of it. */
export function pack(character: Character, item: Item): void {
  const stack = character.items.find((other) => stacksWith(other, item));
  if (stack) {
    addToStack(stack, item);
    return;
  }
  requireWithin(
    character.items.length + 1,
    LIMITS.itemsPerCharacter,
    `items for ${character.name}`,
    '/inventory discard',
  );
  character.items.push({ ...item, carried: 'pack' });
}

export function receiveItem(
  game: RulesContext,
  character: Character,
  item: Item,
  how: 'received' | 'claimed' | 'bound' | 'added',
): void {
  pack(character, item);
  tell(game, character, item, how);
}

/** Takes some of a stack from the character, or all of it, and returns what was taken. */
export function takeFrom(game: RulesContext, character: Character, item: Item, count = countOf(item)): Item {
  const left = countOf(item) - count;
  if (left < 0)
    throw new Refusal(
      `${character.name} has only ${countedName(item.name, countOf(item))}.`,
      '/inventory show',
    );
  if (left === 0) {
    character.items = character.items.filter(({ id }) => id !== item.id);
    return item;
  }
  item.count = left;
  return { ...structuredClone(item), id: game.newId(), count };
}

export function removeItem(game: RulesContext, character: Character, item: Item, how: 'used-up'): void {
  character.items = character.items.filter(({ id }) => id !== item.id);
  tell(game, character, item, how);
}

/** B10: a book takes both hands. One facet frees a hand for another item, and a second allows two books. */
function canHold(character: Character, items: Item[]): boolean {
  const facets = statOf(character, 'facet-hands');
  const books = items.filter(isBook).length;
  return items.length + (facets ? 0 : books) <= HANDS && books <= Math.max(1, facets);
}

/** Puts things away, sparing `keep`, until the character's hands suffice. */
export function stowOverload(game: RulesContext, character: Character, keep?: Item): void {
  const held = keep ? [keep] : [];
  for (const item of character.items.filter((each) => each.carried === 'hand' && each !== keep)) {
    if (canHold(character, [...held, item])) {
      held.push(item);
    } else {
      item.carried = 'pack';
      tell(game, character, item, 'stowed');
    }
  }
}

/** L1: a book or scroll stays in hand for as long as it is being read. */
function requireHandsFree(game: RulesContext, character: Character): void {
  const reading = slowCastBy(game, character);
  if (reading?.fromRecord)
    throw new Refusal(
      `${character.name} is still reading ${reading.spell.name}, and cannot change what is in hand.`,
      '/encounter next',
    );
}

export function requireCarriable(
  game: RulesContext,
  character: Character,
  item: Item,
  where: Item['carried'],
): void {
  if (!game.isGm) requireAble(character, 'handle gear');
  const place = { hand: 'in hand', worn: 'worn', pack: 'stowed' }[where];
  if (item.carried === where) throw new Refusal(`${item.name} is already ${place}.`, '/inventory show');
  if (where === 'worn' && (isBook(item) || item.kind === 'scroll'))
    throw new Refusal(`A ${item.kind} cannot be worn.`, holdStep(character, item));
  if (where === 'hand' || item.carried === 'hand') requireHandsFree(game, character);
}

export function carry(game: RulesContext, character: Character, item: Item, where: Item['carried']): void {
  requireCarriable(game, character, item, where);
  item.carried = where;
  tell(game, character, item, ({ hand: 'held', worn: 'worn', pack: 'stowed' } as const)[where]);
  if (where === 'hand') stowOverload(game, character, item);
}

export function giveItem(
  game: RulesContext,
  giver: Character,
  item: Item,
  receiver: Character,
  count?: number,
): Item {
  requireOwnGear(game, giver);
  if (giver.id === receiver.id) throw new Refusal(`${giver.name} already has ${item.name}.`);
  if (giver.encounterId !== receiver.encounterId && !game.isGm)
    throw new Refusal(
      `Only a GM can pass an item into or out of a fight, and ${giver.name} and ${receiver.name} are not in the same one.`,
      '/encounter show',
    );
  if (item.carried === 'hand') requireHandsFree(game, giver);
  const gift = takeFrom(game, giver, item, count);
  pack(receiver, gift);
  if (gift.kind === 'spellbook') noteUsed(giver, gift.penned ?? gift.spellIds);
  game.emit({ type: 'item-given', who: who(giver), to: who(receiver), item: itemLabel(gift) });
  return gift;
}

/** Asks first, unless the count of a stack says just what is meant. Returns what was thrown away. */
export function discardItem(game: RulesContext, character: Character, item: Item, count?: number): Item {
  if (item.carried === 'hand') requireHandsFree(game, character);
  const discarded = takeFrom(game, character, item, count);
  if (count === undefined || !isStackable(item)) confirmDiscard(game, character, item);
  tell(game, character, discarded, 'discarded');
  return discarded;
}

function confirmDiscard(game: RulesContext, character: Character, item: Item): void {
  const elsewhere = (spellId: string): boolean =>
    knowledgeOf(character, spellId) !== undefined ||
    character.items.some((other) => other !== item && other.spellIds.includes(spellId));
  const lost = findSpells(
    game,
    item.spellIds.filter((spellId) => !elsewhere(spellId)),
  ).map(({ name }) => name);
  game.confirm({
    key: `discard:${item.id}:${lost.length}`,
    title: `Discard ${itemLabel(item)}?`,
    lines: [
      lost.length
        ? `It holds ${character.name}’s last copy of ${allOf(lost)}.`
        : `${character.name} leaves it behind for good.`,
    ],
    accept: 'Discard',
  });
}

/** For drinking a potion oneself. */
export function requireDrinkable(game: RulesContext, user: Character, { potion }: Item): void {
  requireAble(user, 'use an item');
  requireTurn(game, user, 'action');
  if (potion?.restores && potion.pool === 'mp') game.requireOn('mana');
}
