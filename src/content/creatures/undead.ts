import { attack, creature, gold, trophy, wielding, written } from './define.js';

export const UNDEAD = [
  creature('Skeleton', [2, 15, 12], 'Guards the place where it fell, and never leaves it.', {
    stats: { 'resist-negative': 50 },
    attacks: [attack('Rusted Blade', '1d6+2', 3), attack('Old Bow', '1d6', 2, 10)],
  }),
  creature('Zombie', [3, 34, 8], 'Slow, and it does not stop.', {
    stats: { speed: -3, move: 4, 'resist-negative': 50 },
    attacks: [attack('Grasp', '1d8+3', 2)],
  }),
  creature('Ghoul', [5, 38, 12], 'Drags off whoever falls first.', {
    stats: { speed: 3, move: 7, 'resist-negative': 50 },
    attacks: [attack('Claws', '2d6+3', 5)],
    items: [trophy('Stolen Ring', 'A wedding ring, with a date inside.')],
  }),
  creature('Marsh Wraith', [8, 52, 15], 'Wears down the will before it comes close.', {
    primary: 'drive',
    secondary: 'voice',
    stats: { drive: 6, voice: 5, speed: 4, move: 8, 'resist-negative': 75 },
    attacks: [attack('Cold Hand', '2d8+3', 6)],
    spells: ['night-terrors', 'leech-kiss', 'creeping-doubt'],
    autoCounter: 'never',
  }),
  creature(
    'Bone Collector',
    [12, 78, 13],
    'A necromancer who hides behind skeletons and counters from there.',
    {
      traits: ['Humanoid'],
      stats: { reason: 8, language: 5, spellcasting: 10, physical: 8, 'resist-negative': 30 },
      attacks: [attack('Spade', '1d8+2', 5)],
      spells: ['grave-touch', 'leech-kiss', 'plague-breath', 'nailed-shadow', 'borrowed-years'],
      autoCounter: 3,
      items: [gold('2d100'), written('tome', 'Tome of Leech Kiss', 'leech-kiss', 13)],
    },
  ),
  creature('Vampire Noble', [15, 135, 16], 'Courteous until it is refused.', {
    primary: 'rhetoric',
    secondary: 'beauty',
    stats: {
      rhetoric: 8,
      beauty: 8,
      spellcasting: 9,
      physical: 10,
      attack: 9,
      speed: 6,
      move: 8,
      'resist-negative': 50,
    },
    attacks: [attack('Bite', '4d6+6', 0)],
    spells: ['leech-kiss', 'pinned-thought', 'sidestep'],
    autoCounter: 6,
    items: [wielding(attack('Court Rapier', '3d8+5', 2)), gold('6d100')],
  }),
  creature('Lich Queen', [23, 210, 18], 'Counters everything. Her life is kept in a jar, somewhere else.', {
    stats: { reason: 14, language: 10, spellcasting: 17, physical: 14, speed: 3, 'resist-negative': 100 },
    attacks: [attack('Withering Touch', '5d8+6', 12)],
    spells: ['grave-touch', 'reapers-due', 'hungry-dark', 'churchyard-mist', 'break-the-will', 'null-field'],
    autoCounter: 'always',
    items: [gold('30d100'), written('tome', 'Tome of Reaper’s Due', 'reapers-due', 29)],
  }),
];
