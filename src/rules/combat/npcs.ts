import { LIMITS } from '../limits.js';
import type { Character } from '../model/character.js';
import { maxOf, statOf } from '../sheet/figures.js';
import { draftCharacter, enrol, fillPools } from '../sheet/roster.js';
import { MAX_LEVEL, statRange } from '../model/stats.js';
import type { Template } from '../model/template.js';
import type { Stars } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { combatantOf, encounterOf, fighters } from './encounter.js';
import { terrainIn } from '../maps/board.js';
import { freeSquaresAround } from '../maps/paths.js';
import { squaresOf } from '../maps/sight.js';
import { joinEncounter, sideAgainst } from './join-and-leave.js';
import { numberedNames } from '../sheet/names.js';

export interface NpcDesign {
  level?: number;
  stars?: Stars;
  hidden?: boolean;
  stats: Character['stats'];
}

export function createNpcs(
  game: RulesContext,
  template: Template,
  names: string[],
  design: NpcDesign,
  how: 'created' | 'summoned',
): Character[] {
  return names.map((name) => {
    const npc = draftCharacter(game, template, { name, ownerId: null, level: design.level });
    Object.assign(npc.stats, design.stats);
    npc.stars = design.stars ?? npc.stars;
    npc.hidden = design.hidden ?? false;
    fillPools(npc);
    return enrol(game, npc, how);
  });
}

/** Mishap 9: creatures stronger than the caster appear next to them, as many as the limits leave room for. */
export function summonAround(
  game: RulesContext,
  caster: Character,
  template: Template,
  wanted: number,
): void {
  const encounter = encounterOf(game, caster);
  const count = Math.min(
    wanted,
    LIMITS.charactersPerServer - game.records.character.peekAll().length,
    LIMITS.combatants - (encounter?.combatants.length ?? 0),
  );
  if (count < wanted)
    game.emit({ type: 'remarks', lines: [`There is room for only ${count} of the ${wanted} creatures.`] });
  const design = {
    level: Math.min(MAX_LEVEL, statOf(caster, 'level') + 2),
    stats: { 'max-hp': Math.min(statRange('max-hp')[1], Math.ceil(maxOf(caster, 'hp') * 1.25)) },
  };
  const creatures = createNpcs(
    game,
    template,
    numberedNames(game, `Summoned ${template.name}`, count),
    design,
    'summoned',
  );
  const { side = 0, square = null } = combatantOf(game, caster) ?? {};
  if (!encounter) return;
  const taken = fighters(game, encounter).flatMap((fighter) => squaresOf(game, fighter));
  const squares = square ? freeSquaresAround(terrainIn(game, encounter.channelId), square, taken, count) : [];
  creatures.forEach((creature, index) => {
    joinEncounter(game, encounter, creature, sideAgainst(side)).square = squares[index] ?? null;
  });
}
