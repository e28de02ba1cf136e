import { LIMITS } from '../limits.js';
import type { Character } from '../model/character.js';
import { maxOf, statOf } from '../sheet/figures.js';
import { draftCharacter, enrol, fillPools } from '../roster.js';
import { MAX_LEVEL, statRange } from '../model/stats.js';
import type { Template } from '../model/template.js';
import type { Stars } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { encounterOf } from '../scene/encounter.js';
import { joinEncounter, sideAgainst } from '../combat/join-and-leave.js';
import { numberedNames, copyStem } from '../characters/names.js';
import { standBeside } from '../scene/placing.js';
import { peekToken } from '../maps/stage.js';
import { draftCreature } from './sheets.js';
import { everyCreature, levelOf } from './catalog.js';
import type { Creature, CreatureDesign } from '../model/creature.js';

/** What NPCs are made from. */
export type Mould = Template | CreatureDesign;
export const isCreature = (mould: Mould): mould is CreatureDesign => 'items' in mould;

export interface NpcDesign {
  level?: number;
  stars?: Stars;
  hidden?: boolean;
  stats?: Character['stats'];
}

export function createNpcs(
  game: RulesContext,
  mould: Mould,
  names: string[],
  design: NpcDesign,
  how: 'created' | 'summoned',
): Character[] {
  return names.map((name) => {
    const origin = { name, ownerId: null, level: design.level };
    const npc = isCreature(mould) ? draftCreature(game, mould, origin) : draftCharacter(game, mould, origin);
    // Magic brings a creature and what it wields, and never its purse, nor a GM's notes.
    if (how === 'summoned') {
      npc.items = npc.items.filter(({ carried }) => carried !== 'pack');
      npc.notes = '';
    }
    if (copyStem(name) !== name) npc.isCopy = true;
    Object.assign(npc.stats, design.stats);
    npc.stars = design.stars ?? npc.stars;
    npc.hidden = design.hidden ?? false;
    fillPools(npc);
    return enrol(game, npc, how);
  });
}

/** Mishap 9: creatures stronger than the caster appear next to them, as many as the limits leave room for. */
export function summonAround(game: RulesContext, caster: Character, mould: Mould, wanted: number): void {
  const encounter = encounterOf(game, caster);
  const count = Math.min(
    wanted,
    LIMITS.charactersPerCampaign - game.records.character.peekAll().length,
    LIMITS.combatants - (encounter?.combatants.length ?? 0),
  );
  if (count < wanted) game.emit({ type: 'fewer-summoned', count, wanted });
  // A creature was chosen for being stronger. A template is made so.
  const design = isCreature(mould)
    ? {}
    : {
        level: Math.min(MAX_LEVEL, statOf(caster, 'level') + 2),
        stats: { 'max-hp': Math.min(statRange('max-hp')[1], Math.ceil(maxOf(caster, 'hp') * 1.25)) },
      };
  const creatures = createNpcs(
    game,
    mould,
    numberedNames(game, `Summoned ${mould.name}`, count),
    design,
    'summoned',
  );
  const side = sideAgainst(peekToken(game, caster)?.side ?? 0);
  for (const creature of creatures) {
    if (encounter) joinEncounter(game, encounter, creature, side);
    standBeside(game, caster, creature, side);
  }
}

/** Mishap 9: the bestiary's creatures above the caster's level, weakest first. */
export const strongerThan = (game: RulesContext, caster: Readonly<Character> | undefined): Creature[] =>
  everyCreature(game)
    .filter((creature) => caster && levelOf(creature) > statOf(caster, 'level'))
    .sort((a, b) => levelOf(a) - levelOf(b));
