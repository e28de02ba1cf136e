import { LIMITS } from '../../rules/limits.js';
import type { SpellDesign } from '../../rules/model/spell.js';
import { DAMAGE_TYPE } from '../imports/amounts.js';
import { KEEP, type Cells, type ColumnSpec, type Format } from '../imports/format.js';
import { mostly } from '../imports/sheet.js';
import { nestedArea, nestedRange } from './areas.js';
import * as written from './as-written.js';
import { COLUMNS, type Column } from './columns.js';
import { nestedAmount } from './damage-text.js';
import { spellFromCells } from './from-cells.js';
import { idleNotation } from './idle-notation.js';
import { interpretSpell, SCHOOL_WORDS } from './interpret.js';
import { SAVE_COLUMN } from './saves.js';
import { spellToCells } from './to-cells.js';

const isDamageType = (text: string): boolean => new RegExp(`^${DAMAGE_TYPE}\\b`, 'i').test(text);
const isAmount = (text: string): boolean => /^(?:\(?d?\d|none$|n\/a$|[-–—]$)/i.test(text.trim());

const AMOUNT = { nested: nestedAmount, accepts: (text: string) => isAmount(text) || /^[PSL(]\W/.test(text) };

/** How other people's lists differ from an export, column by column. */
const AS_KEPT: Partial<Record<Column, Omit<ColumnSpec, 'name'>>> = {
  name: { aliases: ['spell', 'title', 'power', 'ability'] },
  mp: {
    aliases: ['mana', 'mana cost', 'mp cost', 'mana points', 'magic points', 'cost', 'points', 'sp'],
    // Whatever a table calls its points, but not money.
    pattern: /^(?!material|component|gold|gp|scroll|xp|action|casting)\w{1,12}cost$/,
    meant: ({ heading, sample }) =>
      /(?:gp|gold)$/.test(heading) || mostly(sample, (text) => /\d ?(?:gp|gold)/i.test(text))
        ? KEEP
        : undefined,
    adapt: written.adaptMp,
  },
  level: {
    aliases: ['lvl', 'lv', 'min level', 'minimum level', 'base level', 'level int', 'tier', 'circle', 'rank'],
    adapt: written.adaptLevel,
  },
  school: {
    aliases: ['school of magic', 'magic school', 'element', 'discipline', 'college'],
    words: SCHOOL_WORDS,
  },
  types: {
    aliases: ['type'],
    joiner: '; ',
    meant: ({ heading, sample }) =>
      heading === 'type' && mostly(sample, (text) => isDamageType(text) && !/^physical/i.test(text))
        ? 'damage-type'
        : undefined,
  },
  speed: {
    aliases: ['casting speed', 'casting time', 'cast time', 'time'],
    measure: 'other',
    adapt: written.adaptSpeed,
    descriptive: true,
  },
  stars: { aliases: ['star', 'star rating'], adapt: written.adaptStars },
  cooldown: { aliases: ['cd', 'recharge'], measure: 'other', adapt: written.adaptCooldown },
  damage: {
    aliases: ['dmg', 'damage dice', 'damage roll', 'base damage'],
    ...AMOUNT,
    adapt: written.adaptDice,
  },
  healing: {
    aliases: ['heal', 'heals', 'healing dice', 'heal at slot level'],
    ...AMOUNT,
    adapt: written.adaptDice,
  },
  effects: { aliases: ['effect'], joiner: '; ' },
  duration: { aliases: ['dur', 'lasts'], measure: 'other', adapt: written.adaptDuration, descriptive: true },
  area: {
    aliases: ['area of effect', 'aoe', 'radius'],
    nested: nestedArea,
    measure: 'length',
    adapt: written.adaptArea,
    descriptive: true,
  },
  range: {
    aliases: ['distance', 'range/area', 'range text'],
    nested: nestedRange,
    measure: 'length',
    adapt: written.adaptRange,
    move: written.moveRange,
    descriptive: true,
  },
  targets: {
    aliases: ['target'],
    accepts: (text) => /^\d+$|\bcreatures?\b/i.test(text),
    adapt: written.adaptTargets,
    descriptive: true,
  },
  chain: { descriptive: true },
  zone: { descriptive: true },
  concentration: { aliases: ['conc', 'requires concentration'], adapt: written.adaptTick, descriptive: true },
  ritual: { aliases: ['is ritual'], adapt: written.adaptTick, descriptive: true },
  limit: { aliases: ['uses', 'frequency'], adapt: written.adaptLimit },
  secret: { aliases: ['hidden', 'gm only'], adapt: written.adaptTick },
  group: { aliases: ['magic group'], anyText: true },
  reminder: { anyText: true },
  description: {
    aliases: ['desc', 'descr', 'text', 'details', 'content', 'entries', 'summary', 'body'],
    joiner: '\n\n',
    anyText: true,
  },
};

const OWN_COLUMNS = [
  ['damage', 'damage'],
  ['healing', 'heal'],
] as const;

/** Damage and healing can be written in two columns, and a file that has one must not add to the other. */
function merge(old: SpellDesign, given: Cells): Cells {
  const cells = { ...given };
  const before = spellToCells(old);
  let { effects } = old;
  for (const [column, kind] of OWN_COLUMNS) {
    const dice = cells[column];
    if (
      dice === undefined &&
      new RegExp(`\\b${kind} `, 'i').test(cells.effects?.replace(/modify \w+/gi, '') ?? '')
    ) {
      cells[column] = '';
    }
    const among = effects.find(
      (effect) => effect.kind === kind && (!('pool' in effect) || effect.pool === 'hp'),
    );
    const reads = dice && 'spell' in spellFromCells({ name: old.name, [column]: dice }) && /\d/.test(dice);
    if (reads && among && !before[column] && cells.effects === undefined) {
      effects = effects.map((effect) => (effect === among ? { ...effect, dice } : effect));
      cells[column] = '';
    }
  }
  return { ...spellToCells({ ...old, effects }), ...cells };
}

export const SPELL_FORMAT: Format<SpellDesign> = {
  noun: 'spell',
  command: '/homebrew export starters:True',
  columns: COLUMNS.map((name) => ({ name, ...AS_KEPT[name] })),
  extras: [{ name: 'damage-type', aliases: ['dmg type', 'damage types'], accepts: () => true }, SAVE_COLUMN],
  interpret: interpretSpell,
  acts: ({ effects }) => effects.length > 0,
  mostRows: LIMITS.spellsInFile,
  read(cells) {
    const read = spellFromCells(cells);
    return 'spell' in read ? { item: read.spell } : read;
  },
  write: spellToCells,
  merge,
  doubts: (cells, spell) => [...written.starsDoubts(cells), ...idleNotation(spell)],
};
