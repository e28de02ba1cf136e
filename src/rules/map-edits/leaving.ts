import type { RulesContext } from '../context.js';
import { endEarly } from '../effects/early-ends.js';
import type { Character } from '../model/character.js';
import type { Stage, Token } from '../model/encounter.js';

// Taking tokens off a map.

/** Walls and zones lie on a map, and cannot be carried off it. */
export function leaveSpellsBehind(game: RulesContext, stage: Stage, caster: Character): void {
  const laid = new Set([...stage.zones, ...stage.spellWalls].map(({ id }) => id));
  const isLeft = caster.encounterId === stage.id;
  const ending = caster.effects.filter(
    ({ id, substance: { kind } }) => (kind === 'wall' || kind === 'zone') && (isLeft || laid.has(id)),
  );
  endEarly(game, caster, ending, 'left-behind');
}

/** Between fights, a stage goes with its last token. */
export function removeBystanders(
  game: RulesContext,
  stage: Stage,
  test: (token: Token) => boolean = () => true,
): void {
  const leaving = stage.bystanders.filter(test);
  for (const caster of game.records.character.getMany(leaving.map(({ id }) => id)))
    leaveSpellsBehind(game, stage, caster);
  stage.bystanders = stage.bystanders.filter((token) => !leaving.includes(token));
  if (stage.exploring && !stage.bystanders.length) game.records.encounter.delete(stage.id);
}

/** With no stage to keep, that is every map. */
export function removeFromOtherMaps(game: RulesContext, character: Character, kept?: Stage): void {
  const isTheirs = ({ id }: Token): boolean => id === character.id;
  const stages = game.records.encounter.filter(
    ({ id, bystanders }) => id !== kept?.id && bystanders.some(isTheirs),
  );
  for (const stage of stages) removeBystanders(game, stage, isTheirs);
}
