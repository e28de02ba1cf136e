import { LIMITS } from '../../rules/limits.js';
import type { CreatureDesign } from '../../rules/model/creature.js';
import { KEEP, type CellProblem, type Cells, type ColumnSpec, type Format } from '../imports/format.js';
import { mostly } from '../imports/sheet.js';
import { isBareNumber, looksLikeFeet } from '../imports/units.js';
import { adaptStars, adaptTick, starsDoubts } from '../spell-files/as-written.js';
import {
  adaptDefense,
  adaptFigure,
  adaptHp,
  adaptLevel,
  adaptMove,
  adaptNothing,
  adaptSize,
  adaptSpeed,
  hasLength,
} from './as-written.js';
import { COLUMNS, creatureFromCells, creatureToCells, figureOf, type Column } from './cells.js';
import { interpretCreature } from './interpret.js';
import { problemOf } from './lists.js';
import { nestedActions, nestedFigure, nestedKind, nestedSpeeds } from './nested.js';
import { readNamedValues } from './number-notation.js';
import { SLOTS } from './read-attacks.js';
import { SpellIndex } from './spell-notation.js';
import type { SpellRef } from '../lookup/creatures.js';

/** No sheet's Speed comes near it, and the slowest walk in feet does. */
const SUSPECT_SPEED = 15;

const isSigned = (text: string): boolean => /^[+−-]\d+$/.test(text);
const anything = (): boolean => true;

/** An Attack of `+5` is a bonus, and one of `12` some other game's score. */
const attackMeant =
  (slot: string): ColumnSpec['meant'] =>
  ({ sample, others }) => {
    if (!mostly(sample, (text) => isSigned(text) || isBareNumber(text))) return undefined;
    return mostly(sample, isSigned) || others.has(`damage${slot}`) ? `to-hit${slot}` : KEEP;
  };

/** The columns of a list that gives each part of an attack its own. */
const ATTACK_PARTS = SLOTS.flatMap((slot, at): ColumnSpec[] => {
  const numbered = (...words: string[]): string[] =>
    words.flatMap((word) => [
      ...(slot ? [] : [word, `attack ${word}`]),
      `${word} ${at + 1}`,
      `attack ${at + 1} ${word}`,
      `atk ${at + 1} ${word}`,
    ]);
  const named = {
    name: `attack${slot}`,
    aliases: numbered('attack', 'name', 'weapon').filter((alias) => !alias.startsWith('name')),
    meant: attackMeant(slot),
    accepts: anything,
  };
  return [
    ...(slot ? [named] : []),
    {
      name: `to-hit${slot}`,
      aliases: [
        ...numbered('to hit', 'hit bonus', 'attack bonus', 'attack mod', 'atk bonus'),
        `attack ${at + 1} bonus`,
        ...(slot ? [] : ['hit', 'attack modifier']),
      ],
      accepts: (text) => /^(?:[+−-]?\d|n\/?a$|[-–—]$)/i.test(text),
    },
    {
      name: `damage${slot}`,
      aliases: numbered('damage', 'dmg', 'damage dice', 'damage roll', 'dmg roll', 'dmg dice'),
      accepts: (text) => /\d|^(?:n\/?a|[-–—])$/i.test(text),
    },
    {
      name: `reach${slot}`,
      aliases: numbered('reach', 'range'),
      measure: 'length',
      feetFrom: 5,
      accepts: (text) => /^(?:\d|n\/?a$|[-–—]$)/i.test(text),
    },
  ];
});

const EXTRAS: ColumnSpec[] = [
  ...ATTACK_PARTS,
  {
    name: 'kind',
    aliases: ['type', 'creature type', 'monster type', 'species', 'race', 'category'],
    nested: nestedKind,
    accepts: (text) => /^\p{L}/u.test(text),
  },
  // A small bare number could be a score or its modifier.
  {
    name: 'dexterity',
    aliases: ['dex mod', 'dex modifier', 'dex', 'dexterity score'],
    accepts: (text) => /[+−-]\d/.test(text) || (Number(text) >= 8 && Number(text) <= 30),
  },
];

/** How other people's lists differ from an export, column by column. */
const AS_KEPT: Record<Column, Omit<ColumnSpec, 'name'>> = {
  name: { aliases: ['creature', 'monster', 'monster name', 'npc', 'npc name', 'enemy', 'title'] },
  level: {
    aliases: ['lvl', 'lv', 'cr', 'challenge', 'challenge rating', 'tier'],
    nested: nestedFigure,
    adapt: adaptLevel,
  },
  hp: {
    aliases: [
      'max hp',
      'hit points',
      'health',
      'life',
      'hp average',
      'average hp',
      'avg hp',
      'hit dice',
      'hd',
    ],
    // A bare number of hit dice is not hit points.
    meant: ({ heading, sample }) =>
      ['hitdice', 'hd'].includes(heading) && mostly(sample, isBareNumber) ? KEEP : undefined,
    nested: nestedFigure,
    adapt: adaptHp,
  },
  defense: {
    aliases: ['defence', 'def', 'ac', 'armor class', 'armour class', 'armor', 'armour'],
    // A point or two of armour is taken off damage, and is no number to hit.
    meant: ({ heading, sample }) =>
      /^armou?r$/.test(heading) && mostly(sample, (text) => Number(text) < 5) ? KEEP : undefined,
    nested: nestedFigure,
    adapt: adaptDefense,
  },
  attacks: {
    aliases: [
      'attack',
      'weapons',
      'weapon',
      'actions',
      'action',
      'att',
      'atk',
      'attack name',
      'attack 1',
      'attack 1 name',
      'melee',
    ],
    joiner: '\n',
    meant: attackMeant(''),
    accepts: anything,
    nested: nestedActions,
    adapt: adaptNothing,
  },
  spells: { aliases: ['spell', 'spell list', 'powers'], adapt: adaptNothing },
  resistances: { aliases: ['resistance', 'resists', 'resist'], adapt: adaptNothing, descriptive: true },
  loot: {
    aliases: ['treasure', 'items', 'inventory', 'gear', 'drops'],
    // These name a table to roll on, and no thing.
    meant: ({ sample }) =>
      sample.some((text) => /^(?:standard|incidental|type \w)\b/i.test(text)) ? KEEP : undefined,
    joiner: '; ',
    anyText: true,
    descriptive: true,
  },
  speed: {
    aliases: [
      'initiative',
      'init',
      'initiative bonus',
      'init bonus',
      'initiative mod',
      'initiative modifier',
      'init mod',
    ],
    meant: ({ heading, sample, others }) =>
      heading.startsWith('speed') &&
      (heading !== 'speed' || others.has('speed') || looksLikeFeet(sample) || mostly(sample, hasLength))
        ? 'move'
        : undefined,
    nested: (value) => nestedFigure(value) ?? nestedSpeeds(value),
    adapt: adaptSpeed,
    descriptive: true,
  },
  move: {
    aliases: ['movement', 'walk', 'walk speed', 'walking speed', 'speed walk', 'land speed'],
    nested: nestedSpeeds,
    measure: 'length',
    adapt: adaptMove,
    descriptive: true,
  },
  size: { aliases: ['meta'], measure: 'other', adapt: adaptSize, descriptive: true },
  stars: { aliases: ['star', 'star defense'], adapt: adaptStars },
  mp: { aliases: ['max mp', 'mana', 'magic points'], adapt: adaptFigure },
  caster: { aliases: ['spellcaster'], adapt: adaptTick },
  primary: {},
  secondary: {},
  'auto-counter': { aliases: ['counters'] },
  'counter-talent': { adapt: adaptTick },
  numbers: { aliases: ['stats', 'skills'], adapt: adaptNothing, descriptive: true },
  schools: { aliases: ['school'] },
  groups: { aliases: ['magic groups'], anyText: true },
  traits: {
    aliases: ['tags'],
    meant: ({ sample }) => (mostly(sample, (text) => /[.:] /.test(text)) ? KEEP : undefined),
    anyText: true,
    descriptive: true,
  },
  occupation: { aliases: ['class', 'role'], anyText: true, descriptive: true },
  description: {
    aliases: ['notes', 'note', 'desc', 'text', 'details', 'tactics'],
    joiner: '\n\n',
    anyText: true,
  },
};

/** Cells that change an entry. A figure among the numbers takes the place of its old column. */
function mergeCells(old: Cells, given: Cells): Cells {
  const cleared: Cells = {};
  try {
    for (const column of readNamedValues(given.numbers ?? '').flatMap((entry) => figureOf(entry) ?? []))
      cleared[column] = '';
  } catch (error) {
    // Reading the row reports it.
    problemOf(error);
  }
  return { ...old, ...cleared, ...given };
}

function doubts(cells: Cells): CellProblem[] {
  return [
    ...starsDoubts(cells),
    Number(cells.speed) >= SUSPECT_SPEED && {
      column: 'speed',
      message: 'it is added to initiative; how far a creature walks is its move, in squares',
    },
    /\breach (?:5|10|15)(?:[,;]|$)/i.test(cells.attacks ?? '') && {
      column: 'attacks',
      message: 'a reach is in squares; for feet, write “reach 10 ft.”',
    },
  ].filter((doubt) => doubt !== false);
}

/** A row may name any of these spells. */
export function creatureFormat(spells: readonly SpellRef[]): Format<CreatureDesign> {
  const index = new SpellIndex(spells);
  return {
    noun: 'creature',
    command: '/bestiary export starters:True',
    columns: COLUMNS.map((name) => ({ name, ...AS_KEPT[name] })),
    extras: EXTRAS,
    interpret: interpretCreature,
    acts: ({ attacks, spells, items }) =>
      attacks.length > 0 || spells.length > 0 || items.some(({ weapon }) => weapon),
    mostRows: LIMITS.creaturesInFile,
    read: (cells) => creatureFromCells(cells, index),
    write: (design) => creatureToCells(design, index),
    merge: (old, given) => mergeCells(creatureToCells(old, index), given),
    doubts,
  };
}
