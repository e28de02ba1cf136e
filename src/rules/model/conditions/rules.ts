import type { Pool } from '../stats.js';

/** What a condition can forbid. `move` includes working a door, and `act` is anything that is not named here. */
export type Act =
  | 'cast'
  | 'counter'
  | 'attack'
  | 'move'
  | 'walk'
  | 'stand up'
  | 'siphon'
  | 'spend MP'
  | 'handle gear'
  | 'use an item'
  | 'act';

export interface Ban {
  /** The command that helps. */
  command: `/${string}`;
  /** What the bearer can do to end it. */
  until?: string;
}

/** Whoever has the condition, as its rules may see and change them. */
export interface Sufferer {
  pools: Readonly<Record<Pool, number>>;
  drain(pool: Pool, amount: number): void;
  fallUnconscious(): void;
}

/** All that a condition means. The rules and the pickers ask these hooks, and not for a condition by name. */
export interface ConditionRules {
  /** What it does, as a lower-case clause. */
  summary: string;
  /** No spell can set it. */
  beyondSpells?: true;
  /** Cannot be dispelled, never expires, and does not stack. */
  mundane?: true;
  forbids?(act: Act): Ban | undefined;
  /** E5: every attack roll hits the bearer, who fails Speed saves and loses concentration. */
  defenseless?: true;
  /** The share of a move that is left. */
  pace?: number;
  /** A named term of every attack roll and other physical check. */
  physicalChecks?: { name: string; amount: number };
  /** How it ends with any rest, and with any rise in `pool`. */
  recovery?: { why: 'stood' | 'woke'; pool?: Pool };
  /** Acts once a round, however many times the bearer has it, unless they are unconscious or dead. */
  eachRound?(bearer: Sufferer): void;
}
