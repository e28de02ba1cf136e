import { z } from 'zod';
import { CASTING_EVENTS } from './events/casting.js';
import { COMBAT_EVENTS } from './events/combat.js';
import { DICE_EVENTS } from './events/dice.js';
import { EFFECT_EVENTS } from './events/effects.js';
import { HISTORY_EVENTS } from './events/history.js';
import { ITEM_EVENTS } from './events/items.js';
import { LEARNING_EVENTS } from './events/learning.js';
import { MANA_EVENTS } from './events/mana.js';
import { MAP_EVENTS } from './events/maps.js';
import { CAMPAIGN_EVENTS } from './events/campaign.js';
import { SHEET_EVENTS } from './events/sheet.js';
import { TIME_EVENTS } from './events/time.js';
import { SPELL_EFFECT_EVENTS } from './events/spell-effects.js';
import { RITUAL_EVENTS } from './events/rituals.js';
import { PREPARATION_EVENTS } from './events/preparation.js';
import { AUTO_EVENTS } from './events/auto.js';
import { FIGHT_EVENTS } from './events/fights.js';
import { EXPLORING_EVENTS } from './events/exploring.js';
import type { Audience } from './events/audience.js';

export type { CastEnding, Disturbance } from './events/casting.js';
export type { EffectEnding } from './events/effects.js';
export type { ItemChange } from './events/items.js';
export type { SpellChange } from './events/learning.js';
export type { Check } from './events/parts.js';
export type { Resisted } from './events/sheet.js';

/**
 * Events are kept in the ledger, so they carry names as well as ids and outlive what they speak of.
 * A field added later must be optional, and none may be renamed or narrowed.
 */
export const eventSchema = z.discriminatedUnion('type', [
  ...CASTING_EVENTS,
  ...COMBAT_EVENTS,
  ...DICE_EVENTS,
  ...EFFECT_EVENTS,
  ...EXPLORING_EVENTS,
  ...FIGHT_EVENTS,
  ...AUTO_EVENTS,
  ...HISTORY_EVENTS,
  ...ITEM_EVENTS,
  ...LEARNING_EVENTS,
  ...MANA_EVENTS,
  ...MAP_EVENTS,
  ...PREPARATION_EVENTS,
  ...RITUAL_EVENTS,
  ...CAMPAIGN_EVENTS,
  ...SHEET_EVENTS,
  ...SPELL_EFFECT_EVENTS,
  ...TIME_EVENTS,
]);
export type GameEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

const AUDIENCES = new Map(eventSchema.options.map(({ shape, audience }) => [shape.type.value, audience]));

export const audienceOf = ({ type }: GameEvent): Audience<GameEvent> =>
  AUDIENCES.get(type) as Audience<GameEvent>;
