import { Refusal } from '../refusal.js';
import { isNpc, type Character } from '../model/character.js';
import { isDown, requireAble } from '../sheet/conditions.js';
import { setPool } from './pools.js';
import type { RulesContext } from '../context.js';
import { endConditions, endEffects, endSpells } from './effect-list.js';
import type { Effect } from '../model/effect.js';
import type { Condition } from '../model/conditions.js';
import { sees } from '../model/viewer.js';

/** Whoever is brought back from death comes back standing at 1 HP at least. */
export function cure(
  game: RulesContext,
  bearer: Character,
  condition: Condition,
  why: 'cured' | 'cleared',
): number {
  const ended = endConditions(game, bearer, condition, why);
  if (ended && condition === 'dead') raiseFromDown(game, bearer);
  return ended;
}

export function raiseFromDown(game: RulesContext, character: Character): void {
  if (isDown(character)) setPool(game, character, 'hp', 1);
}

export function standUp(game: RulesContext, character: Character): void {
  requireAble(character, 'stand up');
  if (!endConditions(game, character, 'prone', 'stood'))
    throw new Refusal(`${character.name} is not prone.`, '/character show');
}

const sustainedBy =
  (caster: Character) =>
  (effect: Effect): boolean =>
    effect.spellId !== null && effect.sourceId === caster.id;

/** The caster's spells that are still at work on anyone. */
export function runningSpells(game: RulesContext, caster: Character): { id: string; name: string }[] {
  const effects = game.records.character
    .peekAll()
    .filter((bearer) => sees(game, bearer))
    .flatMap((bearer) => bearer.effects.filter(sustainedBy(caster)));
  return [...new Map(effects.map(({ spellId, name }) => [spellId, { id: spellId ?? '', name }])).values()];
}

/** K3: a lasting spell goes on until something removes it, which its caster may. */
export function dismiss(game: RulesContext, caster: Character, spellId: string): void {
  endSpells(game, caster, (id) => id === spellId, 'dismissed');
}

/** Dispelling one summoned creature ends the spell that brought them all. Returns whether it was one. */
export function banish(game: RulesContext, creature: Character): boolean {
  const holds = ({ substance }: Effect): boolean =>
    substance.kind === 'summons' && substance.creatureIds.includes(creature.id);
  const [summoner] = isNpc(creature)
    ? game.records.character.filter(({ effects }) => effects.some(holds))
    : [];
  return summoner !== undefined && endEffects(game, summoner, holds, 'dispelled') > 0;
}
