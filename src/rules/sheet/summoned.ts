import type { RulesContext } from '../context.js';
import { isNpc, type Character } from '../model/character.js';
import { Refusal } from '../refusal.js';

/** Whether a spell has brought it, and it will go again with that spell. */
export const isSummoned = (game: RulesContext, creature: Character): boolean =>
  isNpc(creature) &&
  game.records.character
    .peekAll()
    .some(({ effects }) =>
      effects.some(
        ({ substance }) => substance.kind === 'summons' && substance.creatureIds.includes(creature.id),
      ),
    );

export const summonedBy = (game: RulesContext, { effects }: Character): Character[] =>
  game.records.character.getMany(
    effects.flatMap(({ substance }) => (substance.kind === 'summons' ? substance.creatureIds : [])),
  );

export function requireOwnGear(game: RulesContext, character: Character): void {
  if (!game.isGm && isSummoned(game, character))
    throw new Refusal(
      `${character.name} is summoned, and only a GM can part it from its gear.`,
      '/inventory show',
    );
}

/** A summoned caster's MP would otherwise repay the spell that brought it, and more. */
export function requireOwnMp(game: RulesContext, character: Character): void {
  if (isSummoned(game, character))
    throw new Refusal(`${character.name} is summoned, and its MP cannot be passed on.`);
}
