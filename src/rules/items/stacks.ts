import { isDeepStrictEqual } from 'node:util';
import type { Item } from '../model/item.js';
import { Refusal } from '../refusal.js';
import { nameKey, tidyLine } from '../text.js';
import { LIMITS } from '../limits.js';

// Plain things and potions come in any number, and like ones lie together as one item.

type Thing = Omit<Item, 'id'>;

export const isStackable = ({ kind }: Pick<Item, 'kind'>): boolean => kind === 'plain' || kind === 'potion';
export const countOf = ({ count = 1 }: Pick<Item, 'count'>): number => count;

/** A description tells two keys apart, but more of something needs none. */
export const stacksWith = (a: Thing, b: Thing): boolean =>
  isStackable(a) &&
  a.kind === b.kind &&
  nameKey(a.name) === nameKey(b.name) &&
  (!a.description || !b.description || a.description === b.description) &&
  isDeepStrictEqual(a.potion, b.potion);

export function addToStack(stack: Item, more: Item): void {
  const count = countOf(stack) + countOf(more);
  if (count > LIMITS.ofOneThing)
    throw new Refusal(
      `That would pass the limit of ${LIMITS.ofOneThing} of one thing.`,
      '/inventory discard',
    );
  stack.count = count;
  if (more.description) stack.description = more.description;
}

const readsAfterNumber = (name: string): boolean =>
  /^(?:\S+s of .+|(?!.* of ).*[^su']s|gold|silver|copper|[gscp]p)$/i.test(name);

/** `250 gold pieces`, or `3 × Torch`. */
export const countedName = (name: string, count: number | string): string =>
  `${count}${readsAfterNumber(name) ? '' : ' ×'} ${name}`;

export const itemLabel = ({ name, count = 1 }: Pick<Item, 'name' | 'count'>): string =>
  count === 1 ? name : countedName(name, count);

/** Takes the count out of `250 gold pieces` or `3 x Torch`, and leaves `10 foot pole` whole. */
export function splitCount(text: string): { name: string; count?: number } {
  const [, digits = '', times, name = ''] =
    /^([1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*)( ?[x×])? (.+)$/i.exec(tidyLine(text)) ?? [];
  return digits && (times || readsAfterNumber(name))
    ? { name, count: Number(digits.replaceAll(',', '')) }
    : { name: text };
}
