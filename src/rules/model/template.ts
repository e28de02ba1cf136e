import type { Character } from './character.js';
import type { Attack } from './attack.js';

/** An occupation with the sheet that it starts from. Spells are given by id. */
export interface Template extends Pick<
  Character,
  'caster' | 'primary' | 'secondary' | 'stats' | 'schools' | 'groups' | 'traits'
> {
  id: string;
  name: string;
  summary: string;
  attacks?: Attack[];
  /** Carried as items, the first in hand. */
  weapons?: Attack[];
  picks: string[];
  powers: string[];
  /** In order of preference, as a low level has fewer slots. */
  memorized: string[];
}
