import { spellSchema, type Spell, type SpellDesignInput } from '../../rules/model/spell.js';

/** Users' records hold these ids, so renaming a spell would take it from everyone who has it. */
const slugOf = (name: string): string => name.toLowerCase().replaceAll('’', '').replaceAll(' ', '-');

export const defineSpells = (
  shared: Pick<SpellDesignInput, 'school' | 'group'>,
  designs: readonly SpellDesignInput[],
): Spell[] => designs.map((design) => spellSchema.parse({ ...shared, ...design, id: slugOf(design.name) }));
