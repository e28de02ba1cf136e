import type { Character } from '../model/character.js';
import { statOf } from '../sheet/figures.js';
import type { School, SpellDesign, SpellType } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { allOf, anyOf, titleCase } from '../text.js';

const BEYOND_GENERAL_MAGIC: readonly School[] = ['earth', 'death', 'holy'];
/** V3: stronger types need a dabbler to have more mage levels. */
const MAGE_LEVEL_FOR: Record<SpellType, number> = {
  physical: 1,
  effect: 1,
  elemental: 3,
  aura: 3,
  mystical: 5,
};

/** Q2: these types admit no other proficiency. */
const exclusiveTypes = (spell: SpellDesign): SpellType[] =>
  spell.types.filter((type) => type === 'elemental' || type === 'aura');

export function mageLevelFor(spell: SpellDesign): number {
  const types = exclusiveTypes(spell).length ? exclusiveTypes(spell) : spell.types;
  return Math.min(...types.map((type) => MAGE_LEVEL_FOR[type]));
}

/** Q2: the highest proficiency among the spell's types counts. */
export function proficiencyFor(character: Character, spell: SpellDesign): number {
  if (exclusiveTypes(spell).some((type) => !statOf(character, type))) return 0;
  return Math.max(...spell.types.map((type) => statOf(character, type)));
}

/** Q3: Magic proficiency casts written spells of any type, in all but three schools. */
export function readsByGeneralMagic(game: RulesContext, character: Character, spell: SpellDesign): boolean {
  const magic = statOf(character, 'magic');
  const level = game.on('dabbling') ? 0 : spell.level;
  const reach = Math.min(statOf(character, 'level'), magic + statOf(character, 'comprehension'));
  return magic > 0 && reach >= level && !BEYOND_GENERAL_MAGIC.includes(spell.school);
}

/** Q1, V1, V3: everything that the character lacks for this spell, each as the object of "needs". */
export function unmetRequirements(
  game: RulesContext,
  character: Character,
  spell: SpellDesign,
  { written = false } = {},
): string[] {
  const unmet: string[] = [];
  if (game.on('requirements') && !(written && readsByGeneralMagic(game, character, spell))) {
    const lacking = exclusiveTypes(spell).filter((type) => !statOf(character, type));
    const level = statOf(character, 'level');
    if (lacking.length) unmet.push(`${allOf(lacking.map(titleCase))} proficiency`);
    else if (!proficiencyFor(character, spell))
      unmet.push(`${anyOf(spell.types.map(titleCase))} proficiency`);
    if (!character.schools.includes(spell.school)) unmet.push(`the ${titleCase(spell.school)} school`);
    if (level < spell.level && !game.on('dabbling')) unmet.push(`level ${spell.level} (now ${level})`);
  }
  if (game.on('dabbling')) {
    const needed = mageLevelFor(spell);
    const mageLevel = statOf(character, 'mage-level');
    if (mageLevel < needed) unmet.push(`mage level ${needed} (now ${mageLevel})`);
  }
  if (!character.caster && needsOccupation(game)) unmet.unshift('a spellcasting occupation');
  return unmet;
}

/** M4 bars non-casters from paying for spells. Without mana, proficiencies or mage levels decide instead. */
const needsOccupation = (game: RulesContext): boolean =>
  !game.on('dabbling') && (game.on('mana') || !game.on('requirements'));
