import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { itemSchema } from '../item.js';
import { seesFigures } from '../viewer.js';
import { SHEET, SOMEONE, TABLE } from './audience.js';
import { event } from './parts.js';

const ITEM_CHANGES = [
  'received',
  'claimed',
  'held',
  'worn',
  'stowed',
  'discarded',
  'used-up',
  'bound',
  'added',
] as const;
export type ItemChange = (typeof ITEM_CHANGES)[number];

const item = z.string();

export const ITEM_EVENTS = [
  /** `paid` is in gold pieces, for what was claimed from a shop. */
  event(
    'item',
    { who, item, kind: itemSchema.shape.kind, how: z.enum(ITEM_CHANGES), paid: z.int().optional() },
    SHEET,
  ),
  event(
    'item-given',
    { who, to: who, item },
    {
      isTold: ({ who, to }, listener) => [who, to].some((each) => seesFigures(listener, each)),
      standIn: SOMEONE,
    },
  ),
  event(
    'item-used',
    { who, item, target: who.optional(), left: z.int().optional() },
    {
      ...TABLE,
      redact: (use, listener) => (seesFigures(listener, use.who) ? use : { ...use, left: undefined }),
    },
  ),
  /** `price` is in gold pieces, for each one. */
  event('dropped', { item, price: z.int().optional() }, TABLE),
  event('split', { item, shares: z.array(z.object({ who, item, count: z.int() })) }, TABLE),
  event('shop-closed', {}, TABLE),
  event('withdrawn', { item }, TABLE),
] as const;
