import { attack, creature, gold, potion, some, trophy, wielding, written } from './define.js';

export const FOLK = [
  creature('Goblin', [1, 12, 11], 'Stabs, shrieks and runs.', {
    stats: { speed: 2 },
    attacks: [attack('Jagged Knife', '1d6+1', 3), attack('Sling', '1d4+1', 2, 8)],
    items: [gold('1d6')],
  }),
  creature(
    'Goblin Hexer',
    [3, 20, 11],
    'Shouts curses from behind the others, and spoils what spells it can.',
    {
      primary: 'intuition',
      secondary: 'voice',
      stats: { intuition: 3, spellcasting: 2, physical: 3, speed: 1 },
      attacks: [attack('Bone Rattle', '1d4', 1)],
      spells: ['shadow-lash', 'leaden-limbs'],
      autoCounter: 3,
      items: [gold('2d6'), potion('Healing Potion', '2d8+2')],
    },
  ),
  creature('Bandit', [2, 20, 11], 'Here for the purse, and not willing to die for it.', {
    attacks: [attack('Crossbow', '1d8', 2, 12)],
    items: [wielding(attack('Cudgel', '1d6+2', 2)), gold('2d6')],
  }),
  creature('Town Guard', [3, 28, 13], 'Blows a whistle first. More arrive in three rounds.', {
    items: [wielding(attack('Halberd', '1d10+2', 3, 2)), gold('1d6')],
  }),
  creature('Cult Adept', [4, 26, 10], 'Opens with fear, and would sooner overcast than surrender.', {
    primary: 'drive',
    secondary: 'voice',
    stats: { drive: 4, spellcasting: 3, physical: 4 },
    attacks: [attack('Ritual Dagger', '1d4+2', 3)],
    spells: ['grave-touch', 'night-terrors', 'cloak-of-dusk'],
    autoCounter: 'never',
    items: [gold('2d6'), some('1d4', 'black candles')],
  }),
  creature('Orc Raider', [5, 44, 12], 'Charges the biggest foe in sight.', {
    stats: { move: 7, attack: 4 },
    attacks: [attack('Javelin', '1d8+3', 0, 6)],
    items: [wielding(attack('Broad Axe', '2d6+4', 0)), gold('3d6')],
  }),
  creature('Hedge Witch', [6, 38, 11], 'Roots her enemies to the spot and lets the hornets work.', {
    primary: 'intuition',
    secondary: 'common-sense',
    stats: { 'common-sense': 4, spellcasting: 6 },
    attacks: [attack('Sickle', '1d6+1', 3)],
    spells: ['thorn-whip', 'grasping-roots', 'hornet-cloud', 'heal'],
    autoCounter: 3,
    items: [potion('Healing Potion', '2d8+2'), written('scroll', 'Scroll of Barkskin', 'barkskin', 10)],
  }),
  creature(
    'Witch Hunter',
    [9, 72, 14],
    'No spellcaster, but trained to choke a spell off, and always tries.',
    {
      counterTalent: true,
      autoCounter: 'always',
      stats: { reason: 8, spellcasting: 8, attack: 6, speed: 3, 'resist-genesis': 15 },
      attacks: [attack('Hand Crossbow', '2d6+3', 0, 10)],
      items: [wielding(attack('Cold Iron Sword', '2d8+4', 1)), gold('6d10')],
    },
  ),
  creature(
    'Hired Battlemage',
    [11, 70, 13],
    'Shields up, then fire. Leaves when the pay stops being worth it.',
    {
      stats: { reason: 7, language: 4, spellcasting: 10, physical: 7, speed: 1 },
      attacks: [attack('Iron Staff', '1d8+2', 5)],
      spells: ['fireball', 'flame-burst', 'mage-armor', 'gossiping-spark', 'sidestep'],
      autoCounter: 3,
      items: [gold('8d10'), potion('Mana Potion', '2d8+2', 'mp')],
    },
  ),
  creature(
    'Oathless Knight',
    [14, 140, 18],
    'Offers single combat, and keeps to its terms only while winning.',
    {
      stats: { attack: 9, move: 5, 'resist-positive': 20 },
      items: [wielding(attack('Notched Greatsword', '4d8+6', 1)), potion('Strong Healing Potion', '4d8+6')],
    },
  ),
  creature('Storm Caller', [17, 115, 15], 'Fights from high ground, and blows climbers back off it.', {
    primary: 'math',
    stats: { math: 10, language: 6, spellcasting: 12, physical: 11, speed: 4, 'resist-diamond': 75 },
    attacks: [attack('Copper Rod', '2d8+3', 8)],
    spells: ['gust', 'forked-lightning', 'barn-door-gale', 'thunderclap', 'steal-breath'],
    autoCounter: 5,
    items: [gold('5d100'), written('tome', 'Tome of Thunderclap', 'thunderclap', 15)],
  }),
  creature('Exiled Archmage', [22, 165, 17], 'Strips away every ward, and only then strikes.', {
    stats: { reason: 13, language: 9, spellcasting: 16, physical: 14, speed: 5, 'resist-genesis': 20 },
    attacks: [attack('Staff of Office', '3d8+4', 10)],
    spells: ['force-bolt', 'unseen-anvil', 'great-unmaking', 'noon-lance', 'foresight', 'sidestep'],
    autoCounter: 4,
    items: [
      written('tome', 'Tome of Unseen Anvil', 'unseen-anvil', 27),
      trophy('Broken Seal', 'Half of the seal of a college that struck out its owner’s name.'),
    ],
  }),
];
