import { asNumber, diceOdds, resultChances, type Chance, type Variables } from '../dice/index.js';
import { DEALT } from '../model/formula.js';
import { isCasters, usesDealt, type SpellEffect } from '../model/spell-effects.js';
import { Refusal } from '../refusal.js';

// What a spell can be expected to do to one target. It works on plain figures, so that it can run in a worker.

const MOST_STEPS = 2_000_000;

export interface Matchup {
  checkDice: string;
  /** Undefined for a spell that needs no attack roll. */
  attack?: { bonus: number; defense: number };
  /** T4: false when the spell's rating is under the target's stars. */
  reachesStars: boolean;
  /** `saveBonus` is the number that whoever rolls that save adds. */
  effects: { effect: SpellEffect; saveBonus: number }[];
  variables: Variables;
  damageBonus: number;
  /** In percent. */
  resistance: number;
}

export interface Forecast {
  /** Before any counterspell or save. */
  lands: Chance;
  /** From 0 to 1, once it has landed. Undefined if the target rolls no save. */
  failsSave?: number;
  /** Averages over every way that it can go, misses included, and after resistance. */
  damage: number;
  damageEachRound: number;
}

/** One way that the cast may have gone so far. */
interface Branch {
  chance: number;
  /** How the last save went. */
  saved?: boolean;
  dealt: number;
}

/** Follows the effects in order, as casting does, down every branch at once. */
class Run {
  damage = 0;
  damageEachRound = 0;
  failsSave: number | undefined;
  #branches: Branch[] = [{ chance: 1, dealt: 0 }];
  #steps = 0;
  readonly #known = new Map<string, Map<number, number>>();

  constructor(
    private readonly matchup: Matchup,
    missed: boolean,
  ) {
    const { effects } = matchup;
    for (const [index, { effect, saveBonus }] of effects.entries()) {
      const reaches = isCasters(effect)
        ? missed || effect.when !== 'missed'
        : missed === (effect.when === 'missed');
      if (!reaches) continue;
      if (effect.kind === 'save') this.#save(effect, saveBonus);
      const countsLater = effects.slice(index + 1).some((later) => bearsOnDamage(later.effect));
      if (effect.kind === 'damage' && !effect.onCaster) this.#hurt(effect, countsLater);
    }
  }

  #results(dice: string, dealt: number): Map<number, number> {
    const key = `${dealt}:${dice}`;
    const results =
      this.#known.get(key) ?? resultChances(dice, { ...this.matchup.variables, [DEALT]: dealt });
    this.#known.set(key, results);
    this.#spend(results.size);
    return results;
  }

  #spend(steps: number): void {
    if ((this.#steps += steps) <= MOST_STEPS) return;
    throw new Refusal('That spell has too many outcomes to work out.', '/odds dice');
  }

  /** Splits each branch in which the effect happens, and joins those that end alike. */
  #split({ when }: SpellEffect, outcomes: (branch: Branch) => Branch[]): void {
    const joined = new Map<string, Branch>();
    for (const branch of this.#branches) {
      const happens = when === 'saved' || when === 'failed' ? branch.saved === (when === 'saved') : true;
      for (const next of happens ? outcomes(branch) : [branch]) {
        const key = `${String(next.saved)}:${next.dealt}`;
        joined.set(key, { ...next, chance: next.chance + (joined.get(key)?.chance ?? 0) });
      }
    }
    this.#branches = [...joined.values()];
  }

  #save(effect: Extract<SpellEffect, { kind: 'save' }>, bonus: number): void {
    const checks = [...this.#results(this.matchup.checkDice, 0)];
    let failed = 0;
    this.#split(effect, (branch) => {
      let fails = 0;
      for (const [difficulty, chance] of this.#results(effect.dice, branch.dealt)) {
        this.#spend(checks.length);
        for (const [check, share] of checks) if (check + bonus < difficulty) fails += chance * share;
      }
      failed += branch.chance * fails;
      return [
        { ...branch, saved: false, chance: branch.chance * fails },
        { ...branch, saved: true, chance: branch.chance * (1 - fails) },
      ];
    });
    if (!effect.onCaster) this.failsSave ??= failed;
  }

  #hurt(effect: Extract<SpellEffect, { kind: 'damage' }>, countsLater: boolean): void {
    const { damageBonus, resistance } = this.matchup;
    this.#split(effect, (branch) => {
      const taken = (rolled: number): number => {
        const amount = Math.max(0, effect.halfIfSaved && branch.saved ? Math.floor(rolled / 2) : rolled);
        return Math.floor((amount * (100 - resistance)) / 100);
      };
      return [...this.#results(effect.dice, branch.dealt)].map(([rolled, share]) => {
        const [chance, damage] = [branch.chance * share, taken(rolled + damageBonus)];
        this.damage += chance * damage;
        if (effect.eachRound) this.damageEachRound += chance * taken(rolled);
        return { ...branch, chance, dealt: countsLater ? branch.dealt + damage : 0 };
      });
    });
  }
}

const bearsOnDamage = (effect: SpellEffect): boolean =>
  usesDealt(effect) && (effect.kind === 'save' || (effect.kind === 'damage' && !effect.onCaster));

export function forecast(matchup: Matchup): Forecast {
  const { attack, checkDice } = matchup;
  if (!matchup.reachesStars)
    return { lands: { favourable: 0n, possible: 1n }, damage: 0, damageEachRound: 0 };
  const lands = attack
    ? diceOdds(checkDice, attack.defense - attack.bonus).atLeast
    : { favourable: 1n, possible: 1n };
  const hits = asNumber(lands);
  const [hit, miss] = [new Run(matchup, false), new Run(matchup, true)];
  return {
    lands,
    failsSave: hit.failsSave,
    damage: hits * hit.damage + (1 - hits) * miss.damage,
    damageEachRound: hits * hit.damageEachRound + (1 - hits) * miss.damageEachRound,
  };
}
