import type { Pool } from '../stats.js';

/** Whoever has the condition, as its rules may see and change them. */
export interface Sufferer {
  pools: Readonly<Record<Pool, number>>;
  drain(pool: Pool, amount: number): void;
  fallUnconscious(): void;
}

/** All that a condition means. The rules ask for these traits, and not for a condition by name. */
export interface ConditionRules {
  /** What it does, as a lower-case clause. */
  summary: string;
  /** No spell can set it. */
  beyondSpells?: true;
  /** It is no magic to dispel or wait out, and having it twice is having it once. */
  mundane?: true;
  /** E4: it stops every act. This is the command that helps. */
  incapacitates?: `/${string}`;
  /** It stops moving until the bearer does this. */
  stopsMoving?: { until: string; command: `/${string}` };
  /** The share of a move that is left. */
  pace?: number;
  /** A named term of every attack roll and other physical check. */
  physicalChecks?: { name: string; amount: number };
  /** How it ends with any rest, and with any rise in `pool`. */
  recovery?: { why: 'stood' | 'woke'; pool?: Pool };
  /** Acts once a round, however many times the bearer has it, unless they are unconscious or dead. */
  eachRound?(bearer: Sufferer): void;
}
