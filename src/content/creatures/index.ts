import type { Creature } from '../../rules/model/creature.js';
import { BEASTS } from './beasts.js';
import { ofKind } from './define.js';
import { FOLK } from './folk.js';
import { UNDEAD } from './undead.js';

/** All figures are house values. Suggestions and open questions carry the ids, so none may be renamed. */
export const STARTER_CREATURES: readonly Creature[] = [
  ...ofKind('Beast', BEASTS),
  ...ofKind('Humanoid', FOLK),
  ...ofKind('Undead', UNDEAD),
];
