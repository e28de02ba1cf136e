import type { Square } from './grid.js';
import type { Roll } from '../dice/index.js';
import type { EffectSubstance } from './effect.js';
import type { ItemKind } from './item.js';
import type { PresetName, SettingName } from './settings.js';
import type { Who } from './character.js';
import type { Pool, Resistance } from './stats.js';
import type { School, Stars } from './spell.js';

// Events are kept in the ledger, so they carry names as well as ids and outlive what they speak of.

/** The check dice plus named bonuses. */
export interface Check {
  roll: Roll;
  bonuses: { name: string; amount: number }[];
  total: number;
}

export interface Resisted {
  rolled: number;
  percent: number;
  parts: { resistance: Resistance; percent: number }[];
}

type SheetEvent =
  | {
      type: 'character';
      who: Who;
      how: 'created' | 'imported' | 'activated' | 'deleted' | 'summoned';
      occupation: string;
    }
  | { type: 'field'; who: Who; field: string; before: string; after: string }
  | { type: 'pool'; who: Who; pool: Pool; before: number; after: number; max: number }
  | { type: 'damage'; who: Who; amount: number; resisted?: Resisted; from?: 'overcast' | 'bludgeon' }
  | { type: 'restored' | 'drained'; who: Who; pool: Pool; amount: number }
  | { type: 'effect-began'; who: Who; name: string; substance: EffectSubstance; rounds: number | null }
  | { type: 'effect-ended'; who: Who; name: string; substance: EffectSubstance; why: EffectEnding }
  | { type: 'effect-acts'; who: Who; name: string };

export type EffectEnding =
  'expired' | 'dismissed' | 'dispelled' | 'cured' | 'cleared' | 'stood' | 'woke' | 'crowded-out';

type ManaEvent =
  | { type: 'rested'; who: Who; hours: number; newDay: number | null }
  | { type: 'not-rested'; who: Who; reason: string }
  | { type: 'sacrificed'; who: Who; victim: string | null }
  | { type: 'spent'; who: Who; amount: number; reason: string | null }
  | { type: 'siphoned'; who: Who; from: string; roll: Roll; amount: number }
  | { type: 'reservoir'; name: string; before: number; after: number; max: number; holder: Who | null }
  | { type: 'leyline'; mp: number; dice: string };

export type CastEnding = 'landed' | 'countered' | 'interrupted' | 'fizzled';
export type Disturbance = 'damage' | 'effect' | 'anti-magic' | 'spell';

type CastingEvent =
  | {
      type: 'declared';
      who: Who;
      spell: string;
      school: School;
      targets: Who[];
      scenery: string | null;
      square: Square | null;
      cost: number | null;
      item: string | null;
      meditated: boolean;
      slow: boolean;
      /** Hostile, aimed at a character, and outside any encounter. */
      provokes: boolean;
    }
  | { type: 'cooldown'; who: Who; spell: string; rounds: number }
  | { type: 'overcast-risk'; roll: Roll; mishap: boolean }
  | { type: 'mishap'; who: Who; roll: Roll }
  | {
      type: 'teleported';
      who: Who;
      squares: number;
      direction: string;
      to: Square | null;
      stoppedAtEdge: boolean;
    }
  | {
      type: 'counter';
      who: Who;
      caster: Who;
      spell: string;
      paid: number;
      check: Check;
      casterCheck: Check;
      won: boolean;
    }
  | { type: 'passed'; userId: string; who: Who | null }
  | { type: 'cast-ended'; who: Who; spell: string; school: School; how: CastEnding; reason?: string }
  | { type: 'disturbed'; who: Who; spell: string; by: Disturbance; ignored: boolean }
  | { type: 'echo'; spell: string; target: Who | null }
  | { type: 'attack'; who: Who; target: Who; check: Check; defense: number; hit: boolean }
  | { type: 'star-check'; target: Who; rating: Stars; stars: Stars; passed: boolean }
  | { type: 'amount'; purpose: string; roll: Roll; bonus?: number; halvedTo?: number }
  | { type: 'unaffected'; who: Who | null; why: 'no-target' | 'gone' | 'dead' | 'nothing-to-end' }
  | { type: 'caught'; victims: Who[]; byDefault: boolean }
  | { type: 'distance-unchecked'; squares: number };

export type SpellChange =
  | 'picked'
  | 'power'
  | 'granted'
  | 'gained'
  | 'learned'
  | 'memorized'
  | 'unmemorized'
  | 'forgotten'
  | 'revoked';
export type ItemChange =
  'received' | 'claimed' | 'held' | 'worn' | 'stowed' | 'discarded' | 'used-up' | 'bound';

type LearningEvent =
  | { type: 'spell'; who: Who; spell: string; how: SpellChange }
  | { type: 'not-yet-castable'; who: Who; spell: string; unmet: string[] }
  | { type: 'levelled'; who: Who; level: number; mage: boolean }
  | { type: 'offered'; who: Who; spells: string[] }
  | { type: 'offers-lost'; who: Who; spells: string[] }
  | {
      type: 'tome-check';
      who: Who;
      item: string;
      terms: { name: string; amount: number }[];
      total: number;
      minimum: number;
    }
  | { type: 'scroll-check'; who: Who; item: string; check: Check; difficulty: number; passed: boolean }
  | { type: 'daily-action'; who: Who; left: number; of: number }
  | { type: 'inscribed' | 'erased'; who: Who; spell: string; item: string }
  | { type: 'item'; who: Who; item: string; kind: ItemKind; how: ItemChange }
  | { type: 'item-given'; who: Who; to: Who; item: string }
  | { type: 'dropped' | 'withdrawn'; item: string };

type CombatEvent =
  | { type: 'encounter'; how: 'started' | 'ended' }
  | { type: 'joined'; who: Who; roll: Roll; speed: number; initiative: number; side: number }
  | { type: 'left'; who: Who }
  | { type: 'side'; who: Who; side: number }
  | { type: 'round'; round: number }
  | { type: 'turn'; who: Who }
  | { type: 'ready'; who: Who; spell: string }
  | { type: 'out-of-turn'; who: Who }
  | { type: 'moved'; who: Who; from: Square | null; to: Square; beyondMove: boolean }
  | { type: 'swung'; who: Who; target: Who; item: string };

type ServerEvent =
  | { type: 'roll'; userId: string; who: Who | null; roll: Roll; secret: 'self' | 'blind' | null }
  | { type: 'preset'; preset: PresetName }
  | { type: 'setting'; name: SettingName; before: string; after: string }
  | {
      type: 'homebrew';
      how: 'created' | 'updated' | 'deleted' | 'retired' | 'restored' | 'hidden' | 'shown';
      spells: string[];
      keptBy?: Who[];
    }
  | { type: 'remarks'; lines: string[] }
  | { type: 'undone'; actions: string[]; differences: Difference[]; backstage: boolean }
  | { type: 'data-erased'; scope: 'user' | 'server' };

/** One thing that an undo changes. */
export interface Difference {
  subject: string;
  change: string;
  /** It holds an NPC's figures. */
  gmOnly: boolean;
}

/** `about` is the cast, choice or drop whose message tells of the event. */
export type GameEvent = (
  SheetEvent | ManaEvent | CastingEvent | LearningEvent | CombatEvent | ServerEvent
) & {
  about?: string;
};
export type EventOf<Type extends GameEvent['type']> = GameEvent & { type: Type };
