import { actOnPool } from '../effects/timing.js';
import type { Character } from '../model/character.js';
import type { GameEvent } from '../model/events.js';
import { EFFECT_RULES, isCasters, testsTarget, usesDealt, type SpellEffect } from '../model/spell-effects.js';
import { isDown } from '../sheet/conditions.js';
import { newActivation } from './activation.js';
import type { TargetState } from './impact.js';
import type { Matchup } from './matchup.js';
import { ScratchGame, type Allowance } from './scratch-game.js';
import { begin, stepsOf, takeStep, type Progress, type Step } from './spell-effects.js';

// What a spell can be expected to do. It takes the steps of a real cast on copies of the sheets, down every way
// that the dice can fall, and joins the ways that end alike. So it knows no effect's rules, and cannot differ from them.

/** Averages and chances over every way that the cast can go, misses included, before any counterspell. */
export interface Outlook {
  lands: number;
  /** Of the first save, when they roll it. Undefined if they never do. */
  failsSave?: number;
  /** After resistance, and before a shield. */
  damage: number;
  damageEachRound: number;
  /** The HP that they really lose, and really regain. */
  hpLost: number;
  healing: number;
  /** The chance that it takes them to 0 HP. */
  drops: number;
}

export interface Forecast {
  /** In the order of the matchup's. */
  targets: Outlook[];
  /** What the effects that are `on caster` do. */
  caster: Outlook;
}

interface Branch {
  chance: number;
  progress: Progress;
}

const nothing = (): Outlook => ({ lands: 0, damage: 0, damageEachRound: 0, hpLost: 0, healing: 0, drops: 0 });

export function forecast(matchup: Matchup, allowance?: Allowance): Forecast {
  const game = new ScratchGame(matchup, allowance);
  const { cast, caster, targets } = matchup;
  const isShared = (effect: SpellEffect): boolean => usesDealt(effect) || isCasters(effect);
  if (targets.length < 2 || cast.spell.effects.some(isShared)) return follow(game, matchup);
  // Targets who have no bearing on each other are far cheaper to take one at a time.
  const each = targets.flatMap((target) => follow(game, { ...matchup, caster, targets: [target] }).targets);
  return { targets: each, caster: nothing() };
}

function follow(game: ScratchGame, { cast, caster, targets }: Matchup): Forecast {
  const activation = newActivation(game, cast, caster);
  const steps = stepsOf(activation.effects, targets.length).filter(
    (step) => step.does !== 'apply' || EFFECT_RULES[step.effect.kind].forecast === 'as-cast',
  );
  const result: Forecast = { targets: targets.map(nothing), caster: nothing() };
  let branches: Branch[] = [{ chance: 1, progress: begin(activation, targets) }];
  for (const [index, step] of steps.entries()) {
    const outlook = (step.target === 'caster' ? result.caster : result.targets[step.target]) ?? nothing();
    const keyOf = keyFor(steps.slice(index + 1));
    const saves = { rolled: 0, failed: 0 };
    const joined = new Map<string, Branch>();
    for (const branch of branches) {
      for (const { result: progress, chance: share } of game.everyWay(() => after(game, branch, step))) {
        const chance = branch.chance * share;
        for (const event of game.events) {
          count(outlook, event, chance);
          if (event.type === 'save') saves.rolled += chance;
          if (event.type === 'save' && !event.saved) saves.failed += chance;
        }
        const key = keyOf(progress);
        joined.set(key, { progress, chance: chance + (joined.get(key)?.chance ?? 0) });
      }
      const state = step.does === 'finish' ? branch.progress.states[step.target] : undefined;
      if (state?.reach === 'hit') outlook.lands += branch.chance;
      if (state)
        outlook.damageEachRound +=
          branch.chance * laterDamage(game, activation.lasting.spellId, state.target);
    }
    if (saves.rolled) outlook.failsSave ??= saves.failed / saves.rolled;
    branches = [...joined.values()];
  }
  return result;
}

const copyOf = (sheet: Character): Character => ({
  ...sheet,
  pools: { ...sheet.pools },
  effects: sheet.effects.map((effect) => ({ ...effect })),
});

/** Takes the step on a copy. Only the sheet that the step is about can change, so only that is copied. */
function after(
  game: ScratchGame,
  { progress: { activation, casterState, states } }: Branch,
  step: Step,
): Progress {
  const changing = copyOf(
    (step.target === 'caster' ? undefined : states[step.target]?.target) ?? activation.caster,
  );
  const latest = (sheet: Character): Character => (sheet.id === changing.id ? changing : sheet);
  const copyState = (state: TargetState): TargetState => ({
    ...state,
    target: latest(state.target),
    amounts: state.amounts?.slice(),
  });
  const progress = {
    activation: {
      ...activation,
      caster: latest(activation.caster),
      amounts: [...activation.amounts],
      left: new Set(activation.left),
    },
    casterState: copyState(casterState),
    states: states.map(copyState),
  };
  takeStep(game, progress, step);
  return progress;
}

function count(outlook: Outlook, event: GameEvent, chance: number): void {
  if (event.type === 'damage') outlook.damage += chance * event.amount;
  if (event.type !== 'pool' || event.pool !== 'hp') return;
  outlook[event.after < event.before ? 'hpLost' : 'healing'] += chance * Math.abs(event.after - event.before);
  if (event.before > 0 && event.after <= 0) outlook.drops += chance;
}

/** The average damage of the next round, from what the spell has left on them. */
function laterDamage(game: ScratchGame, spellId: string | null, bearer: Character): number {
  const outlook = nothing();
  for (const { substance, name, rounds, spellId: from } of isDown(bearer) ? [] : bearer.effects) {
    if (from !== spellId || substance.kind !== 'recurring' || rounds === 1) continue;
    const ways = game.everyWay(() => {
      actOnPool(game, copyOf(bearer), name, substance);
    });
    for (const { chance } of ways) for (const event of game.events) count(outlook, event, chance);
  }
  return outlook.damage;
}

/** Two branches are alike when they agree on all that the steps to come can read. */
function keyFor(later: Step[]): (progress: Progress) => string {
  const effects = later.flatMap((step) => (step.does === 'apply' ? [step.effect] : []));
  const countsDealt = effects.some(usesDealt);
  const sheetKey = ({ pools, effects: on }: Character): unknown => [
    pools,
    on.map(({ substance }) => substance),
  ];
  const due = (target: Step['target'], does?: Step['does']): boolean =>
    later.some((step) => step.target === target && (!does || step.does === does));
  const testsSheets = effects.some(testsTarget);
  const casterWaits = due('caster');
  return ({ activation, casterState, states }) => {
    const needed = (amounts: TargetState['amounts']): unknown =>
      amounts?.filter((_, at) => effects.includes(activation.effects[at] as SpellEffect));
    const done = states.filter((_, index) => !due(index));
    return JSON.stringify([
      countsDealt && activation.dealt,
      needed(activation.amounts),
      effects.length > 0 && [casterState.saved, sheetKey(activation.caster)],
      states.map(({ target, reach, saved, amounts }, index) =>
        due(index, 'apply')
          ? [reach, saved, needed(amounts), sheetKey(target)]
          : due(index) && [reach, saved, isDown(target), target.effects.map(({ substance }) => substance)],
      ),
      casterWaits &&
        [
          ...new Set(
            done.map((state) =>
              [state.reach, state.saved, testsSheets && [state.target.id, state.target.pools.hp]].join(),
            ),
          ),
        ].sort(),
    ]);
  };
}
