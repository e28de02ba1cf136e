import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { itemSchema } from '../item.js';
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
  event('item', { who, item, kind: itemSchema.shape.kind, how: z.enum(ITEM_CHANGES) }),
  event('item-given', { who, to: who, item }),
  event('item-used', { who, item, target: who.optional(), left: z.int().optional() }),
  event('dropped', { item }),
  event('withdrawn', { item }),
] as const;
