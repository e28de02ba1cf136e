import type { Spell } from '../../rules/model/spell.js';
import { AIDS } from './aids.js';
import { CHANGE_SPELLS } from './change.js';
import { DARK_SPELLS } from './dark.js';
import { DEATH_SPELLS } from './death.js';
import { DIVINE_POWERS } from './divine.js';
import { EARTH_SPELLS } from './earth.js';
import { FIRE_SPELLS } from './fire.js';
import { FORCE_SPELLS } from './force.js';
import { HOLDS } from './holds.js';
import { HOLY_SPELLS } from './holy.js';
import { LIFE_SPELLS } from './life.js';
import { LIGHT_SPELLS } from './light.js';
import { MIND_SPELLS } from './mind.js';
import { NATURE_POWERS } from './nature.js';
import { RITES } from './rites.js';
import { STRIKES } from './strikes.js';
import { TERRAIN } from './terrain.js';
import { WATER_SPELLS } from './water.js';
import { WIND_SPELLS } from './wind.js';

/** Our own spells, not either game's. */
export const STARTER_SPELLS: readonly Spell[] = [
  ...CHANGE_SPELLS,
  ...DARK_SPELLS,
  ...DEATH_SPELLS,
  ...DIVINE_POWERS,
  ...EARTH_SPELLS,
  ...FIRE_SPELLS,
  ...FORCE_SPELLS,
  ...HOLY_SPELLS,
  ...LIFE_SPELLS,
  ...LIGHT_SPELLS,
  ...MIND_SPELLS,
  ...NATURE_POWERS,
  ...WATER_SPELLS,
  ...WIND_SPELLS,
  ...AIDS,
  ...HOLDS,
  ...RITES,
  ...STRIKES,
  ...TERRAIN,
];
