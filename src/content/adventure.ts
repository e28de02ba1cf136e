import type { CreatureDesign } from '../rules/model/creature.js';
import { attack, creature, gold, potion, trophy } from './creatures/define.js';

/** What a GM would type, import or press to prepare a place. */
export interface Adventure {
  name: string;
  /** For the GM, who has yet to read the key. */
  summary: string;
  /** Fixed, so that its map and encounter are told from a GM's own of the same name, however they are edited. */
  ids: { map: string; encounter: string };
  /** As `/map draw` takes it. */
  plan: string;
  /** Rows as `/map import-key` takes them. `name` is the square. */
  key: Record<string, string>[];
  creatures: { design: CreatureDesign; square: string; minParty?: number }[];
  start: string;
}

const WRECKER = creature('Wrecker', [4, 24, 11], 'Lures ships onto the rocks, and takes what washes up.', {
  traits: ['Humanoid'],
  stats: { speed: 2 },
  attacks: [attack('Boathook', '1d8+2', 4, 2), attack('Ballast Stone', '1d6+1', 3, 6)],
  items: [gold('2d6')],
});

const FIREBUG = creature('Firebug', [4, 30, 11], 'Tends the false beacon, and throws its coals at a crowd.', {
  traits: ['Humanoid'],
  stats: { speed: 4, reason: 4 },
  attacks: [attack('Hot Poker', '1d6+1', 3)],
  caster: false,
  spells: ['kiln-door'],
  items: [gold('2d6')],
});

const WITCH = creature('Mother Snuff', [6, 45, 11], 'Blows out lamps, and other people’s spells.', {
  traits: ['Humanoid'],
  occupation: 'Wind witch',
  stats: { spellcasting: 7, speed: 4 },
  attacks: [attack('Candle Snuffer', '1d6+1', 3)],
  spells: ['gust', 'barn-door-gale'],
  // She lets cheaper spells go, or a party with no others could seldom hurt her.
  autoCounter: 3,
  items: [potion('Mana Potion', '2d8+2', 'mp'), trophy('Brass Snuffer', 'It is always cold.')],
});

export const ADVENTURE: Adventure = {
  name: 'The Dark Lighthouse',
  summary:
    'Wreckers have put out the lamp, and a ship is due. Two fights, a witch who counters and a tome to find, for 2 to 4 new characters.',
  ids: { map: 'tk11a7000000a1', encounter: 'tk11a7000000e1' },
  plan: `
################
#...#..........#
#...+..........#
#...#..........#
#####..........#
#...#########+##
#...#########.##
#...##....###.##
#####......#...#
#...#......+...#
#...+......#...#
#...##....######
##+#############
#...############
################`,
  key: [
    {
      name: 'C3',
      text: 'The lighthouse has gone dark, and the grain ship is due tonight. At noon you stand dripping in its porch. Dice rattle behind the east door. Something heavy was dragged to the south wall, and no farther.',
      note: 'The players pick where to go from the map’s menu. When they see an enemy, press Start fight, then Auto on each enemy’s turn. A search here may find the secret door. The fights grow with the party.',
    },
    {
      name: 'C5',
      'secret-door': 'square',
      difficulty: '10',
      text: 'The coat pegs turn, and the wall turns with them.',
    },
    {
      name: 'C7',
      text: 'Sea chests, each with a different ship’s name. One is still unopened.',
      treasure: '6d10 gold pieces; 2 Healing Potion (restores 2d8+2)',
    },
    {
      name: 'H3',
      note: 'The boat store. The wreckers were promised easy work: the last one standing tells all for a chance to run. Mother Snuff is upstairs, and the stair is trapped.',
    },
    { name: 'N6', text: 'A stair climbs into the dark. Every footprint keeps to the very edge of it.' },
    {
      name: 'N8',
      text: 'A cord snaps, and a net full of ballast comes down the stair.',
      trap: 'damage 2d6',
      difficulty: '10',
    },
    {
      name: 'N9',
      text: 'The top of the stair. Wind howls under the door ahead, and an old voice hums along. Here is a dry corner to rest in.',
      note: 'There is time for a long rest. Where the rules allow it, Mother Snuff counters every spell of 3 MP or more, until her MP runs out.',
    },
    {
      name: 'F11',
      text: 'The great lamp stands cold, its wick white with frost. No flint will light it. Someone is kicking the west door.',
    },
    {
      name: 'C11',
      text: 'The keeper, tied to her chair, nods at the book under its leg. “Learn that and cast it at my lamp, or let me. Then out by the south door, and look for the ship!”',
      note: 'A player presses Claim, Study, Cast and Another target. If nobody here can cast Sunbeam, the keeper does. Either way the frost hisses off the wick. The ending is read out beyond the south door.',
      treasure: 'Tome of Sunbeam (minimum 12)',
    },
    {
      name: 'C13',
      text: 'As you step onto the gallery, the lamp roars alight, and its beam swings out over the water. Far off, the grain ship puts her helm hard over, and rings her bell. The end.',
    },
  ],
  creatures: [
    { design: FIREBUG, square: 'H3' },
    { design: WRECKER, square: 'I2' },
    { design: WRECKER, square: 'I4', minParty: 3 },
    { design: WRECKER, square: 'J3', minParty: 4 },
    { design: WITCH, square: 'H10' },
    { design: WRECKER, square: 'I9' },
    { design: WRECKER, square: 'I11', minParty: 3 },
    { design: WRECKER, square: 'G10', minParty: 4 },
  ],
  start: 'C3, C2, C4, B3',
};
