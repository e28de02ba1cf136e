import { attack, creature, gold, some, trophy } from './define.js';

export const BEASTS = [
  creature('Giant Rat', [1, 8, 10], 'Bold in numbers. Bolts for its hole when half the pack is down.', {
    stats: { speed: 2 },
    attacks: [attack('Bite', '1d4+1', 2)],
  }),
  creature('Wolf', [2, 18, 12], 'Circles with the pack, and goes for whoever stands alone.', {
    stats: { speed: 3, move: 8 },
    attacks: [attack('Bite', '1d8+2', 3)],
    items: [trophy('Wolf Pelt', 'A furrier would give a few coins for it.')],
  }),
  creature('Cellar Spider', [4, 28, 13], 'As big as a cartwheel. Waits above the door.', {
    stats: { speed: 4, move: 7 },
    attacks: [attack('Fangs', '2d6+2', 4)],
    caster: false,
    spells: ['leaden-limbs'],
    items: [some('1d3', 'spools of silk')],
  }),
  creature('Cave Bear', [6, 62, 12], 'Wants to be left alone, and will not chase past the cave mouth.', {
    stats: { size: 2, move: 7 },
    attacks: [attack('Maul', '2d8+4', 5)],
  }),
  creature('Hill Ogre', [7, 78, 11], 'Hits whoever last hit it. Can be bought with a sheep.', {
    traits: ['Giant'],
    stats: { size: 2, speed: -1 },
    attacks: [attack('Fence Post', '3d6+5', 5, 2), attack('Thrown Rock', '2d6+3', 3, 6)],
    items: [gold('4d10')],
  }),
  creature('Troll', [10, 105, 13], 'Knits its own wounds shut, and keeps well away from torches.', {
    traits: ['Giant'],
    stats: { size: 2, reason: 4 },
    attacks: [attack('Claws', '3d8+5', 7, 2)],
    caster: false,
    spells: ['green-renewal'],
    items: [gold('6d10')],
  }),
  creature('Crag Wyvern', [13, 130, 15], 'Dives on the one at the back, and leaves when it is bloodied.', {
    traits: ['Dragon'],
    stats: { size: 2, speed: 4, move: 10, 'resist-diamond': 50 },
    attacks: [attack('Talons', '4d8+5', 8), attack('Tail Spike', '3d8+5', 8, 2)],
    items: [trophy('Wyvern Spike', 'Still wet with venom.')],
  }),
  creature('Quarry Golem', [16, 190, 17], 'Follows its last order to the letter. Most magic slides off it.', {
    traits: ['Construct'],
    stats: { size: 2, speed: -3, move: 4, 'resist-genesis': 25 },
    attacks: [attack('Fist', '5d8+8', 10, 2)],
    items: [trophy('Golem’s Tablet', 'The order that it was given, cut in slate.')],
  }),
  creature('Barrow Worm', [19, 250, 16], 'Comes up through the floor, and cannot hear what stands still.', {
    stats: { size: 3, move: 8, 'resist-negative': 30 },
    attacks: [attack('Maw', '6d10+8', 12, 2)],
    items: [gold('10d100')],
  }),
  creature('Cinder Drake', [21, 280, 18], 'Breathes first, and bargains only when it is losing.', {
    traits: ['Dragon'],
    stats: { size: 3, speed: 3, move: 10, reason: 9, spellcasting: 9, physical: 12, 'resist-ruby': 100 },
    attacks: [attack('Jaws', '6d10+10', 13, 2), attack('Tail', '4d10+8', 12, 3)],
    spells: ['kiln-door', 'flame-burst', 'firestorm'],
    autoCounter: 'never',
    items: [gold('20d100'), some('2d4', 'drake scales')],
  }),
  creature(
    'Elder Dragon',
    [24, 400, 20],
    'Has read every book that it owns, and counters what it respects.',
    {
      traits: ['Dragon'],
      stats: {
        ...{ size: 3, speed: 4, move: 12, reason: 14, language: 10, spellcasting: 15, physical: 15 },
        ...{ 'resist-genesis-counter': 50, 'resist-genesis': 10 },
      },
      attacks: [attack('Jaws', '8d10+12', 15, 2), attack('Wing', '5d10+10', 14, 3)],
      spells: ['firestorm', 'falling-sky', 'forked-lightning', 'night-terrors'],
      autoCounter: 6,
      items: [
        gold('50d100'),
        trophy('Dragon’s Ledger', 'Every debt that it was owed, back to the first kings.'),
      ],
    },
  ),
];
