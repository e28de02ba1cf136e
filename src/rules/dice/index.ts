/** Gives a whole number from 1 to `sides`. */
export type RollDie = (sides: number) => number;
export interface Variables {
  P: number;
  S: number;
  L: number;
}
export interface Die {
  value: number;
  state?: 'dropped' | 'rerolled' | 'exploded';
}
/** Plain JSON, kept in the ledger. */
export interface Roll {
  /** The expression as it was read, without its label. */
  expression: string;
  label?: string;
  /** The working, in order: a dice term with its dice, or the text between terms (variables already replaced by numbers). */
  parts: (string | { sides: number; dice: Die[] })[];
  total: number;
}
/** Rolls what a user typed, label and all. Throws Refusal, also when P, S or L is used and there are no variables. */
export declare function rollDice(text: string, rollDie: RollDie, variables?: Variables): Roll;
/** Why this cannot be a spell's or setting's formula (no label allowed), as a lower-case clause; undefined if it can. */
export declare function formulaProblem(text: string): string | undefined;
export declare function usesVariables(text: string): boolean;
/** An exact fraction in lowest terms. */
export interface Chance {
  favourable: bigint;
  possible: bigint;
}
/** Throws Refusal when too large to compute exactly. */
export declare function diceOdds(
  text: string,
  target: number,
  variables?: Variables,
): { expression: string; atLeast: Chance; exactly: Chance; atMost: Chance };
/** For each lead: the chance that one roll of `text` plus that lead is higher than another roll of `text`. Throws Refusal when too large. */
export declare function contestOdds(text: string, leads: number[]): Chance[];
/** `47.5%`. Never rounds a possible thing to 0% or an uncertain one to 100%. */
export declare function percent(chance: Chance): string;
