import { LRUCache } from 'lru-cache';
import { RulesContext, type Collections } from '../context.js';
import { resultChances, type Roll, type Variables } from '../dice/index.js';
import { DiceRefusal } from '../dice/refusal.js';
import { Collection } from '../model/collection.js';
import type { GameEvent } from '../model/events.js';
import { RECORD_SCHEMAS } from '../model/records.js';
import { Refusal } from '../refusal.js';
import type { Matchup } from './matchup.js';

const MOST_RUNS = 100_000;

/** How many more ways of the dice may be tried. Several forecasts can share one. */
export interface Allowance {
  runs: number;
}

type Results = [total: number, chance: number][];
const known = new LRUCache<string, Results>({ maxSize: 100_000, sizeCalculation: ({ length }) => length });

export const emptyRecords = (): Collections =>
  Object.fromEntries(
    Object.keys(RECORD_SCHEMAS).map((kind) => [kind, new Collection(new Map())]),
  ) as unknown as Collections;

/** A game with a campaign's settings and nothing in it, whose dice fall every way in turn. */
export class ScratchGame extends RulesContext {
  /** For each roll of the current run: what it can come to, and which of those it does. */
  #rolls: { results: Results; index: number }[] = [];
  #rolled = 0;
  #isTooLarge = false;

  constructor(
    { settings, content, cast }: Matchup,
    private readonly allowance: Allowance = { runs: MOST_RUNS },
  ) {
    super(emptyRecords(), {
      userId: null,
      isGm: true,
      channelId: cast.channelId,
      partyId: cast.channelId,
      now: 0,
      group: 0,
      answers: {},
      content,
      rollDie: () => 1,
      newId: () => '',
    });
    this.records.settings.put(settings);
  }

  /** Runs `play` once for each way that its rolls can fall. `events` holds those of that run. */
  *everyWay<T>(play: () => T): Generator<{ result: T; chance: number }> {
    this.#rolls = [];
    do {
      this.#rolled = this.events.length = 0;
      const result = play();
      if (this.#isTooLarge || --this.allowance.runs < 0)
        throw new Refusal('That spell has too many outcomes to work out.', '/odds dice');
      const chance = this.#rolls.reduce((all, { results, index }) => all * (results[index]?.[1] ?? 0), 1);
      yield { result, chance };
    } while (this.#advance());
  }

  /** Counts up like an odometer. False once every way has been tried. */
  #advance(): boolean {
    for (let last; (last = this.#rolls.at(-1)); this.#rolls.pop())
      if (++last.index < last.results.length) return true;
    return false;
  }

  override roll(dice: string, variables?: Variables): Roll {
    const { results, index } = (this.#rolls[this.#rolled] ??= {
      results: this.#resultsOf(dice, variables),
      index: 0,
    });
    this.#rolled++;
    return { expression: dice, parts: [], total: results[index]?.[0] ?? 0 };
  }

  #resultsOf(dice: string, variables?: Variables): Results {
    const key = JSON.stringify([dice, variables]);
    try {
      const results = known.get(key) ?? [...resultChances(dice, variables)];
      known.set(key, results);
      return results;
    } catch (error) {
      // The rules count a formula that cannot be rolled as 0, and must not do so for one that is only large.
      this.#isTooLarge ||= !(error instanceof DiceRefusal);
      throw error;
    }
  }

  /** Nothing here is stored, so nothing is checked. */
  override emit(event: GameEvent): void {
    this.events.push(event);
  }
}
