import { combatantOf, encounterOf } from '../scene/encounter.js';
import { changeSide, joinEncounter, leaveEncounter } from '../combat/join-and-leave.js';
import { createNpcs } from './npcs.js';
import type { RulesContext } from '../context.js';
import { LIMITS } from '../limits.js';
import { isNpc, playerOf, type Character } from '../model/character.js';
import type { Effect } from '../model/effect.js';
import type { GameEvent } from '../model/events.js';
import { isDead } from '../sheet/conditions.js';
import { numberedNames } from '../characters/names.js';
import { removeCharacter } from '../roster.js';
import { findCreature } from '../spells/creatures.js';
import { standBeside } from '../scene/placing.js';
import { resolveBeforeVanishing } from '../combat/turns.js';
import { summonedBy } from '../sheet/summoned.js';
import type { Spell } from '../model/spell.js';
import { findSpell } from '../spells/catalog.js';
import { onSameStage, peekToken } from '../maps/stage.js';

// A summons is an effect on its caster. The creatures follow it once the action's own work is done, since their
// coming and going changes the turn order.

export function followSummons(game: RulesContext, event: GameEvent): void {
  if (event.type === 'effect-ended' && event.substance.kind === 'summons') {
    const creatures = game.records.character.getMany(event.substance.creatureIds);
    // Only what was done on purpose can wait. Otherwise the turn is held until the windows close.
    if (event.why === 'dismissed' || event.why === 'cleared') resolveBeforeVanishing(game, creatures);
    leaveEncounter(game, ...creatures);
    for (const creature of creatures) removeCharacter(game, creature);
  } else if (event.type === 'side') {
    const caster = game.records.character.get(event.who.id);
    for (const creature of caster ? summonedBy(game, caster) : []) {
      const isBeside = caster && onSameStage(game, creature, caster);
      if (isBeside && peekToken(game, creature)?.side !== event.side) changeSide(game, creature, event.side);
    }
  } else if (event.type === 'moved' && !event.from) {
    const caster = game.records.character.get(event.who.id);
    if (caster) for (const creature of summonedBy(game, caster)) placeBeside(game, caster, creature);
  } else if (
    event.type === 'joined' ||
    event.type === 'seated-again' ||
    (event.type === 'effect-began' && event.substance.kind === 'summons')
  ) {
    const caster = game.records.character.get(event.who.id);
    if (caster) for (const effect of caster.effects) muster(game, caster, effect);
  }
}

function muster(game: RulesContext, caster: Character, effect: Effect): void {
  const { substance } = effect;
  if (substance.kind !== 'summons') return;
  const creatures = substance.creatureIds.length
    ? game.records.character.getMany(substance.creatureIds)
    : conjure(game, caster, findSpell(game, effect.spellId ?? ''), substance);
  effect.substance = { ...substance, creatureIds: creatures.map(({ id }) => id) };
  if (!creatures.length) caster.effects = caster.effects.filter((other) => other !== effect);
  for (const creature of creatures) seatBeside(game, caster, creature);
}

function conjure(
  game: RulesContext,
  caster: Character,
  spell: Spell | undefined,
  wanted: { creature: string; count: number },
): Character[] {
  const creature = findCreature(game, spell, wanted.creature);
  const everyone = game.records.character.peekAll();
  const player = playerOf(caster);
  const room = Math.min(
    LIMITS.charactersPerCampaign - everyone.length,
    player
      ? LIMITS.summonsPerPlayer - everyone.filter((each) => isNpc(each) && each.runnerId === player).length
      : Infinity,
    LIMITS.combatants - (encounterOf(game, caster)?.combatants.length ?? 0),
  );
  const count = creature ? Math.max(0, Math.min(wanted.count, room)) : 0;
  if (count < wanted.count) game.emit({ type: 'fewer-summoned', count, wanted: wanted.count });
  if (!creature) return [];
  const creatures = createNpcs(game, creature, numberedNames(game, creature.name, count), {}, 'summoned');
  for (const each of creatures) {
    each.runnerId = player;
    each.autoTurn = caster.autoTurn;
    // MP that it has no use for would be there only to be siphoned.
    if (!each.spells.length) each.pools.mp = 0;
  }
  return creatures;
}

function seatBeside(game: RulesContext, caster: Character, creature: Character): void {
  const [encounter, place] = [encounterOf(game, caster), combatantOf(game, caster)];
  if (creature.encounterId || isDead(creature)) return;
  if (encounter && encounter.combatants.length >= LIMITS.combatants) return;
  if (encounter) joinEncounter(game, encounter, creature, place?.side);
  placeBeside(game, caster, creature);
}

function placeBeside(game: RulesContext, caster: Character, creature: Character): void {
  const token = peekToken(game, caster);
  if (token) standBeside(game, caster, creature, token.side);
}
