/** One picture: messages that the last seat sees after the lines are played. */
export interface Scene {
  name: string;
  /** `seat: line`, as on the practice table. */
  lines: string[];
  /** The first dice that the scene rolls. */
  dice?: number[];
  /** Which messages to draw, counting back from the newest, which is -1 and the default. */
  messages?: number[];
  /** The width at which a page of the docs shows it, if one does. */
  inDocs?: 'desktop' | 'phone';
}

/** Played in order, on one server. */
export const SCENES: Scene[] = [
  { name: 'no-character', lines: ['two: /rest'] },
  { name: 'occupations', lines: ['two: press Create a character'] },
  // This die seeds a duel that ends in an explosion and three hits.
  { name: 'tutorial', dice: [51], lines: ['one: /tutorial', 'one: press Cast Fireball'] },
  {
    name: 'tutorial-explosion',
    lines: ['Next turn', 'Counter', 'Cast Granite Fist', 'Overcast', 'See it land', 'See the rest'].map(
      (label) => `one: press ${label}`,
    ),
  },
  {
    name: 'sheet',
    lines: [
      'two: press Druid',
      'two: submit {"Name": "Old Tom"}',
      'three: /character create name:Brother Ansel template:priest',
      'one: /character create name:Mira',
    ],
  },
  { name: 'sheet-more', lines: ['one: press More'] },
  { name: 'talents', lines: ['one: press Talents'] },
  { name: 'grimoire', lines: ['one: press Grimoire'] },
  { name: 'cast', inDocs: 'phone', lines: ['one: /cast spell:Fireball target:Old Tom'] },
  { name: 'counter-menu', lines: ['three: press Pass', 'two: press Bid more'] },
  { name: 'counter', inDocs: 'phone', dice: [14, 9], lines: ['two: pick 3'], messages: [-2] },
  {
    name: 'duel',
    dice: [4, 16, 12, 5, 4],
    lines: ['two: /cast spell:Thorn Whip target:Mira', 'one: /counterspell extra:2', 'three: press Pass'],
  },
  {
    name: 'rest',
    inDocs: 'phone',
    lines: ['one: /spend amount:8', 'one: /rest hours:3', 'one: press Long rest'],
    messages: [-2, -1],
  },
  { name: 'party-rest', lines: ['gm: /rest length:long party:true'] },
  {
    name: 'drop',
    lines: ['one: /character set field:elemental value:5', 'gm: /drop tome spell:Flame Burst'],
  },
  { name: 'study', inDocs: 'phone', lines: ['one: press Claim', 'one: press Study'] },
  {
    name: 'overcast-question',
    lines: ['one: /character set field:mp value:1', 'one: /cast spell:Fireball target:the door'],
  },
  { name: 'overcast', dice: [8, 7, 6, 3, 7, 2], lines: ['one: press Overcast'] },
  { name: 'undo', lines: ['gm: /undo'] },
  { name: 'undone', lines: ['gm: press Undo'] },
  { name: 'refusal', lines: ['one: /rest length:long', 'one: /spell learn spell:Call Back'] },
  { name: 'spell', lines: ['one: /spell show spell:Flame Burst'] },
  { name: 'spell-list', lines: ['one: /spell list school:fire'] },
  {
    name: 'inventory',
    lines: [
      'gm: /drop item name:Ember Ring mp:12 bonuses:ruby 15 to:Mira',
      'one: /inventory wear item:Ember Ring',
      'one: /inventory show',
    ],
  },
  {
    name: 'crowded-sheet',
    lines: [
      ...['Athletics', 'Stealth', 'Perception', 'Survival', 'Persuasion'].map(
        (skill) => `one: /character stat name:${skill} value:4`,
      ),
      'one: /character set field:traits value:Divine Favor, Night Vision, Noble Birth',
      'one: /character set field:notes value:Owes the miller forty pieces of gold, and has not been home since.',
      'one: /cast spell:Mage Armor',
      ...['slowed', 'silenced', 'Smells of smoke'].map(
        (effect) => `gm: /gm effect character:Mira effect:${effect}`,
      ),
      'one: /character show',
    ],
  },
  {
    name: 'learn',
    lines: [
      'gm: /gm clear character:Mira',
      'one: /cast spell:Mage Armor',
      'one: /grimoire',
      'one: press Learn a spell (1)',
    ],
  },
  { name: 'bestiary', lines: ['gm: /bestiary list'] },
  { name: 'level-up', lines: ['three: /character set field:level value:8', 'three: /character level-up'] },
  { name: 'roll', dice: [5, 2, 6, 4], lines: ['one: /roll dice:4d6kh3+2 strength'] },
  { name: 'odds', lines: ['one: /odds dice dice:2d20kh1+5 target:18'] },
  { name: 'log', lines: ['one: /log'] },
  { name: 'gm-help', lines: ['gm: /help'] },
  { name: 'adventure', lines: ['gm: press Sample adventure'] },
  { name: 'gm-panel', lines: ['gm: /gm panel'] },
  { name: 'settings', lines: ['gm: press Settings'] },
  { name: 'house-rules', lines: ['gm: press House rules'] },
  { name: 'help', lines: ['one: /help'] },
  { name: 'commands', lines: ['one: press All commands', 'one: pick Books'] },
  { name: 'rules', lines: ['one: /rules topic:counterspell'] },
  { name: 'homebrew', inDocs: 'desktop', lines: ['gm: /homebrew edit spell:Null Field'] },
  {
    name: 'tracker',
    inDocs: 'desktop',
    dice: [17, 6, 12, 13, 8, 2, 14, 4, 3],
    lines: [
      'gm: /encounter start',
      'one: press Join',
      'two: press Join',
      'three: press Join',
      'gm: /gm npc name:Ghoul template:monster count:2',
      'gm: /gm npc name:Bone Priest template:endo-mage',
      ...Object.entries({
        Mira: 'B4',
        'Old Tom': 'C6',
        'Brother Ansel': 'B2',
        'Ghoul 1': 'G3',
        'Ghoul 2': 'F5',
        'Bone Priest': 'J4',
      }).map(([name, square]) => `gm: /encounter move square:${square} as:${name}`),
      'gm: press Next turn',
      'gm: /gm damage character:Ghoul 1 amount:14',
      'gm: /gm effect character:Ghoul 2 effect:slowed rounds:2',
      'gm: /gm damage character:Old Tom amount:9',
      'one: /cast spell:Flame Burst target:G4',
      'one: /encounter show',
    ],
  },
  { name: 'turn', lines: ['one: press Next turn'] },
  { name: 'move-picker', lines: ['gm: press Move'] },
  { name: 'attack-picker', lines: ['gm: pick Next to Mira', 'gm: press Attack'] },
  {
    name: 'played-turn',
    inDocs: 'desktop',
    dice: [14, 3, 5],
    lines: ['gm: pick Claws: Mira'],
    messages: [-2, -1],
  },
  {
    name: 'cast-picker',
    lines: [
      'gm: /encounter initiative character:Ghoul 1, Old Tom value:15',
      'gm: press Next turn',
      'two: press Cast',
    ],
  },
  {
    name: 'party-check',
    dice: [13, 6],
    lines: ['gm: /check stat:Lore difficulty:12 party:true', 'one: press Roll', 'two: press Roll'],
  },
  { name: 'loot', lines: ['gm: /gm npc name:Bandit count:2', 'gm: /drop loot character:Bandit 1, Bandit 2'] },
  {
    name: 'map',
    lines: [
      'gm: /encounter end',
      'gm: /settings set setting:counterspell value:off',
      'gm: /character set field:size value:2 as:Bone Priest',
      'gm: /map import file:crypt.dd2vtt fog:true',
      'gm: /encounter start party:true',
      'gm: /encounter join as:Ghoul 1, Ghoul 2, Bone Priest',
      ...Object.entries({
        Mira: 'C7',
        'Old Tom': 'D9',
        'Brother Ansel': 'E8',
        'Ghoul 1': 'Q9',
        'Ghoul 2': 'N17',
        'Bone Priest': 'V4',
      }).map(([name, square]) => `gm: /encounter move square:${square} as:${name}`),
      'gm: /encounter move square:K11 as:Old Tom',
      'gm: /encounter move square:M12 as:Brother Ansel',
      'three: /map door square:M12',
      'gm: /encounter move square:M15 as:Brother Ansel',
      'gm: /encounter move square:M13 as:Brother Ansel',
      'one: /encounter move square:R5',
      'one: /map door square:R5',
      'gm: /gm grant character:Mira spell:Bed of Coals',
      'one: /cast spell:Bed of Coals target:Q8',
      'gm: /encounter next',
      'one: /encounter show',
    ],
  },
];
