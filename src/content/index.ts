import type { Content } from '../rules/context.js';
import { STARTER_SPELLS } from './spells/index.js';
import { MONSTER, TEMPLATES } from './templates.js';
import { STARTER_CREATURES } from './creatures/index.js';

export const CONTENT: Content = {
  spells: new Map(STARTER_SPELLS.map((spell) => [spell.id, spell])),
  templates: TEMPLATES,
  creatures: STARTER_CREATURES,
  monster: MONSTER,
};
