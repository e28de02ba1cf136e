import { isDeepStrictEqual } from 'node:util';
import type { Item } from '../model/item.js';
import { Refusal } from '../refusal.js';
import { nameKey, tidyLine } from '../text.js';
import { LIMITS } from '../limits.js';

// Plain things and potions come in any number, and like ones lie together as one item.

type Thing = Omit<Item, 'id'>;

export const isStackable = ({ kind }: Pick<Item, 'kind'>): boolean => kind === 'plain' || kind === 'potion';
export const countOf = ({ count = 1 }: Pick<Item, 'count'>): number => count;

export const GOLD = 'gold pieces';

/** What makes two names one thing. Gold has several. */
export function thingKey(name: string): string {
  const key = nameKey(name);
  return /^(?:gold(?: pieces?| coins)?|gp)$/.test(key) ? GOLD : key;
}

export const isGold = ({ kind, name }: Thing): boolean => kind === 'plain' && thingKey(name) === GOLD;
export const isCoins = (item: Thing): boolean =>
  isGold(item) ||
  (item.kind === 'plain' &&
    /^(?:[cesp]p|(?:copper|silver|electrum|platinum)(?: pieces?)?)$|\bcoins?$/.test(nameKey(item.name)));

/** A description tells two keys apart, but more of something needs none. */
export const stacksWith = (a: Thing, b: Thing): boolean =>
  isStackable(a) &&
  a.kind === b.kind &&
  thingKey(a.name) === thingKey(b.name) &&
  (isGold(a) || !a.description || !b.description || a.description === b.description) &&
  isDeepStrictEqual(a.potion, b.potion);

export function addToStack(stack: Item, more: Item): void {
  const count = countOf(stack) + countOf(more);
  if (count > LIMITS.ofOneThing)
    throw new Refusal(
      `That would pass the limit of ${LIMITS.ofOneThing} of one thing.`,
      '/inventory discard',
    );
  stack.count = count;
  if (isGold(stack)) stack.name = GOLD;
  if (more.description) stack.description = more.description;
}

const readsAfterNumber = (name: string): boolean =>
  thingKey(name) === GOLD || /^(?:\S+s of .+|(?!.* of ).*[^su']s|silver|copper|[scp]p)$/i.test(name);

/** `250 gold pieces`, or `3 × Torch`. */
export function countedName(name: string, count: number | string): string {
  if (thingKey(name) === GOLD) return `${count} ${count === 1 ? 'gold piece' : GOLD}`;
  return `${count}${readsAfterNumber(name) ? '' : ' ×'} ${name}`;
}

export const itemLabel = ({ name, count = 1 }: Pick<Item, 'name' | 'count'>): string =>
  count === 1 && name !== GOLD ? name : countedName(name, count);

/**
 * Takes the count out of `250 gold pieces`, `20gp` or `3 x Torch`. It leaves `10 foot pole` whole, unless
 * `foot pole` is a known thing.
 */
export function splitCount(
  text: string,
  isKnown: (name: string) => boolean = () => false,
): { name: string; count?: number } {
  const [, digits = '', times, name = ''] =
    /^([1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*)( ?[x×])?(?: |(?=gp$))(.+)$/i.exec(tidyLine(text)) ?? [];
  return digits && (times || readsAfterNumber(name) || isKnown(name))
    ? { name, count: Number(digits.replaceAll(',', '')) }
    : { name: text };
}
