import type { Area } from '../area.js';
import type { Character } from '../character.js';
import type { Condition } from '../conditions.js';
import type { Effect, EffectDetails, SpellVariables } from '../effect.js';
import type { EffectEnding, GameEvent } from '../events.js';
import type { School } from '../schools.js';
import type { Stars } from '../stars.js';
import type { Pool } from '../stats.js';

/** One effect of a spell reaching one character: what it may know, and all that it can do. */
export interface Impact {
  readonly spell: { id: string; stars: Stars | null; area: Area | null };
  /** Absent for a GM's effect, which is not magic. */
  readonly school: School | undefined;
  readonly caster: Character;
  readonly target: Character;
  /** The effect's dice as rolled, with any bonus and mishap. 0 if it has none. */
  readonly amount: number;
  /** What it takes to roll those dice again in a later round. */
  readonly formula: { variables: SpellVariables; halved: boolean };
  /** Whether the latest save was made. */
  readonly saved: boolean;

  changePool(does: 'damage' | 'heal' | 'drain', pool: Pool, amount: number): void;
  /** Puts something on the target for the spell's duration. */
  leave(substance: EffectDetails): void;
  inflict(condition: Condition): void;
  /** These two return how many effects ended. */
  end(test: (effect: Effect) => boolean, why: EffectEnding): number;
  cure(condition: Condition): number;
  /** Ends the spell that summoned the target. Returns whether there was one. */
  banish(): boolean;
  /** A2: the target checks a number of its own, and `if saved` and `if failed` go by the result. */
  save(stat: string, difficulty: number): void;
  /** I1: counts as a hostile effect, which breaks off a cast from a book. */
  hinder(): void;
  /** I2: breaks off any slow cast. Returns whether there was one. */
  interrupt(): boolean;
  shove(how: 'pushed' | 'pulled', squares: number): void;
  teleport(squares: number): void;
  raiseWall(length: number): void;
  /** Says that there was nothing to end, if the spell does nothing else. */
  idle(): void;
  emit(event: GameEvent): void;
}
