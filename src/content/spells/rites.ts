import { defineSpells } from './define-spells.js';
import { cure, heal, perDay, perWeek, restore, shield } from './parts.js';

/** Rituals, priced beyond one caster. */
export const RITES = defineSpells({}, [
  {
    name: 'Shared Bread',
    description: 'Everyone breaks a piece from one loaf, and walks out harder to kill.',
    school: 'life',
    level: 5,
    mp: 30,
    types: ['effect'],
    speed: 'slow',
    cooldown: 0,
    ritual: true,
    limit: perDay(1),
    targets: 6,
    duration: 4800,
    effects: [shield('2d6+L'), restore('stamina', '2d6')],
  },
  {
    name: 'Night of Names',
    description: 'Friends sit up all night with the body, each calling it by name in turn.',
    school: 'holy',
    level: 8,
    mp: 60,
    types: ['effect'],
    speed: 'slow',
    cooldown: 0,
    ritual: true,
    limit: perWeek(1),
    effects: [cure('dead'), heal('1d6')],
  },
]);
