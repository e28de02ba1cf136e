import { LRUCache } from 'lru-cache';
import type { RulesContext } from '../context.js';
import { resultChances, rollDice, type Variables } from '../dice/index.js';
import { resultOrRefusal } from '../refusal-of.js';
import { Refusal } from '../refusal.js';

/** Dice with more faces than this between them, or a greater average, have too many outcomes for a quick forecast. */
const SMALL_DICE = 200;

export interface Average {
  mean: number;
  isSmall: boolean;
  diceRolled: number;
}

const averages = new LRUCache<string, Average>({ max: 5000 });

/** What a formula comes to when every die shows its average. 0 if it cannot be rolled. */
export function averageOf(dice: string, variables?: Variables): Average {
  const key = JSON.stringify([dice, variables]);
  const known = averages.get(key);
  if (known) return known;
  let [diceRolled, faces] = [0, 0];
  const middle = (sides: number): number => {
    diceRolled++;
    faces += sides;
    return (sides + 1) / 2;
  };
  const roll = resultOrRefusal(() => rollDice(dice, middle, variables));
  const mean = roll instanceof Refusal ? 0 : roll.total;
  const average = { mean, diceRolled, isSmall: Math.max(faces, Math.abs(mean)) <= SMALL_DICE };
  averages.set(key, average);
  return average;
}

const checks = new LRUCache<string, [total: number, chance: number][]>({ max: 100 });

/** The chance that the campaign's check dice come to at least this. Dice too large to work out count as their average. */
export function chanceToRoll({ settings }: RulesContext, needed: number): number {
  const dice = settings['check-dice'];
  let results = checks.get(dice);
  if (!results) {
    const { mean, isSmall } = averageOf(dice);
    const exact = isSmall && resultOrRefusal(() => resultChances(dice));
    results = exact instanceof Map ? [...exact] : [[mean, 1]];
    checks.set(dice, results);
  }
  return results.reduce((sum, [total, chance]) => (total >= needed ? sum + chance : sum), 0);
}
