import type { FormField } from '../../src/discord/card.js';
import { conditionName, CONDITIONS } from '../../src/rules/model/conditions.js';
import { BOOST, DEALT } from '../../src/rules/model/formula.js';
import { EFFECT_KINDS, EFFECT_RULES, type EffectKind } from '../../src/rules/model/spell-effects.js';
import { INFLICTABLE } from '../../src/rules/model/spell-effects/condition.js';
import {
  POOLS,
  PRIMARY_ATTRIBUTES,
  RESISTANCES,
  SECONDARY_ATTRIBUTES,
  statName,
  type Stat,
} from '../../src/rules/model/stats.js';
import { tidyLine, titleCase } from '../../src/rules/text.js';
import { readEffect, splitEffects } from '../../src/service/spell-files/effect-notation.js';
import { line, menu, picksIn, type Entered, type Part } from './fields.js';

// A form for each kind of effect. What it gathers becomes one line of the draft's effects.

const GROWTH = menu(
  'growth',
  'Plus',
  [
    ['none', 'Nothing'],
    ['P', 'The caster’s Primary attribute'],
    ['S', 'The caster’s Secondary attribute'],
    ['L', 'The caster’s level'],
    ['levels', 'A die (or 1) for every two levels'],
    ['boost', 'A die (or 1) for each step of boost'],
    [`${DEALT}/2`, 'Half of what it has dealt or drained'],
    [DEALT, 'All that it has dealt or drained'],
  ],
  { most: 7 },
);

function formulaOf({ amount = '', growth }: Entered): string {
  const picks = picksIn(growth).filter((pick) => pick !== 'none');
  const steps = [...(picks.includes('levels') ? ['L/2'] : []), ...(picks.includes('boost') ? [BOOST] : [])];
  const added = picks.filter((pick) => pick !== 'levels' && pick !== 'boost');
  const [, count, die] = /^(\d*)(d\d.*)$/i.exec(tidyLine(amount)) ?? [];
  const start =
    die && steps.length
      ? [`(${[Number(count) || 1, ...steps].join('+')})${die}`]
      : [tidyLine(amount), ...steps];
  return [...start, ...added].filter(Boolean).join('+');
}

const amount = (label: string, hint: string): FormField[] => [line('amount', label, hint), GROWTH];
const DICE = 'Dice or a number, such as 2d6 or 5';

/** Its values are the notation that goes before and after the effect. */
const APPLIES_TO = menu('applies', 'Applies to', [
  ['|', 'Each target'],
  ['if failed:|', 'Targets who fail the save'],
  ['if saved:|', 'Targets who make the save'],
  ['if missed:|', 'Targets whom the attack misses'],
  ['|on caster', 'The caster'],
  ['if failed:|on caster', 'The caster, if a target fails the save'],
  ['if saved:|on caster', 'The caster, if a target makes the save'],
  ['if missed:|on caster', 'The caster, if the attack misses'],
]);

const TIMING = menu('timing', 'How it acts', [
  ['once', 'Once'],
  ['half if saved', 'Once, and a save halves it'],
  ['each round', 'Each round of the duration'],
  ['each round half if saved', 'Each round, and a save halves it'],
]);

const poolChange = (entered: Entered): string =>
  `${entered.pool ?? ''} ${formulaOf(entered)} ${entered.timing === 'once' ? '' : (entered.timing ?? '')}`;

const pools = (label: string, among: readonly string[]): FormField =>
  menu(
    'pool',
    label,
    among.map((pool) => [pool, titleCase(pool)]),
  );

const numbers = (label: string, stats: readonly Stat[]): FormField[] => [
  menu(
    'stat',
    label,
    stats.map((stat) => [stat, titleCase(statName(stat))]),
  ),
  line('other', 'Or another number', 'Any on a sheet, or one of the table’s own, such as Athletics'),
];

const capitalised = (name: string): string => name.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
const numberOf = ({ stat = '', other = '' }: Entered): string => capitalised(tidyLine(other)) || stat;

const conditions = (label: string, among: typeof CONDITIONS): FormField =>
  menu(
    'condition',
    label,
    among.map((each) => [each, titleCase(conditionName(each))]),
  );

const MODIFIED: Stat[] = [
  'defense',
  'attack',
  'damage',
  'move',
  'speed',
  'spellcasting',
  'cost',
  'star-rating',
  'star-defense',
  'max-hp',
  'lore',
  ...PRIMARY_ATTRIBUTES,
  ...RESISTANCES,
];

interface EffectForm {
  label: string;
  description: string;
  fields: FormField[];
  /** What follows the kind's word. */
  write: (entered: Entered) => string;
}

const ofSquares = (label: string, description: string): EffectForm => ({
  label,
  description,
  fields: amount('How many squares', 'Such as 3'),
  write: formulaOf,
});

/** For a kind with no form of its own: whatever follows its word, filled in from its example. */
export function plainForm(kind: EffectKind): EffectForm {
  const { example } = EFFECT_RULES[kind];
  const rest = example.slice(kind.length).trim();
  return {
    label: capitalised(kind),
    description: capitalised(EFFECT_RULES[kind].summary(readEffect(example))),
    fields: rest ? [line('rest', capitalised(kind), `Such as ${rest}`, { value: rest, required: true })] : [],
    write: (entered) => entered.rest ?? '',
  };
}

const EFFECT_FORMS: Partial<Record<EffectKind, EffectForm>> = {
  damage: {
    label: 'Damage',
    description: 'Hurts, once or each round',
    fields: [...amount('How much', DICE), TIMING],
    write: poolChange,
  },
  heal: {
    label: 'Healing',
    description: 'Restores HP or another pool',
    fields: [
      ...amount('How much', DICE),
      pools('Restores', ['hp', ...POOLS.filter((pool) => pool !== 'hp')]),
      TIMING,
    ],
    write: poolChange,
  },
  drain: {
    label: 'Drain',
    description: 'Lowers MP, Stamina, Resolve or Sanity',
    fields: [
      ...amount('How much', DICE),
      pools(
        'Drains',
        POOLS.filter((pool) => pool !== 'hp'),
      ),
      TIMING,
    ],
    write: poolChange,
  },
  modify: {
    label: 'Bonus or penalty',
    description: 'Raises or lowers a number for the duration',
    fields: [
      ...numbers('Changes', MODIFIED),
      ...amount('By how much', 'Such as 2 or 1d4, or -2 to lower it'),
    ],
    write(entered) {
      const [, sign = '', size = ''] = /^([-−+]?) ?(.*)$/.exec(tidyLine(entered.amount ?? '')) ?? [];
      const formula = formulaOf({ ...entered, amount: size });
      const isPenalty = sign !== '' && sign !== '+';
      const change = isPenalty && formula !== size ? `-(${formula})` : `${isPenalty ? '-' : '+'}${formula}`;
      return `${numberOf(entered)}: ${change}`;
    },
  },
  condition: {
    label: 'Condition',
    description: 'Prone, slowed, silenced, helpless and the like',
    fields: [conditions('Sets', INFLICTABLE)],
    write: ({ condition = '' }) => condition,
  },
  cure: {
    label: 'Cure',
    description: 'Ends a condition or a mark, or revives',
    fields: [conditions('Ends', CONDITIONS), line('other', 'Or a mark', 'By its name, such as Invisible')],
    write: ({ condition = '', other = '' }) => capitalised(tidyLine(other)) || condition,
  },
  save: {
    label: 'Save',
    description: 'Targets roll to resist; other effects can depend on it',
    fields: [
      ...numbers('Targets add their', [
        'drive',
        'speed',
        ...PRIMARY_ATTRIBUTES.filter((each) => each !== 'drive'),
        ...SECONDARY_ATTRIBUTES,
        'lore',
      ]),
      ...amount('Difficulty', 'The total to reach, such as 10'),
    ],
    write: (entered) => `${numberOf(entered)} vs ${formulaOf(entered)}`,
  },
  shield: {
    label: 'Shield',
    description: 'Soaks damage before HP does',
    fields: amount('How much it soaks', DICE),
    write: formulaOf,
  },
  push: ofSquares('Push', 'Moves targets away from the caster'),
  pull: ofSquares('Pull', 'Moves targets towards the caster'),
  teleport: ofSquares('Teleport', 'Moves someone to a square of the caster’s choice'),
  wall: ofSquares('Wall', 'Blocks spells and movement for the duration'),
  summon: {
    label: 'Summons',
    description: 'Creatures fight for the caster until the spell ends',
    fields: [
      line('creature', 'Which creature', 'From the bestiary, or a template', { required: true }),
      ...amount('How many', '1 if left empty'),
    ],
    write(entered) {
      const count = formulaOf(entered) || '1';
      return `${/^\d+$/.test(count) ? count : `(${count})`} ${entered.creature ?? ''}`;
    },
  },
  mark: {
    label: 'Mark',
    description: 'A condition of the table’s own, shown for the duration',
    fields: [line('label', 'Its name', 'Such as Invisible', { required: true })],
    write: ({ label = '' }) => label,
  },
};

const NEEDS_SAVE = /\b(?:if failed|(?:if|until) saved)\b/i;

function effectPart(kind: EffectKind): Part {
  const { label, description, fields, write } = EFFECT_FORMS[kind] ?? plainForm(kind);
  return {
    label: `Add: ${label}`,
    description,
    fields: () => (EFFECT_RULES[kind].once ? fields : [...fields, APPLIES_TO]),
    apply(entered, cells) {
      const [before = '', after = ''] = entered.applies?.split('|') ?? [];
      const effect = tidyLine(`${before} ${kind} ${write(entered)} ${after}`).replaceAll(';', ',');
      const effects = splitEffects(cells.effects ?? '');
      // The first save goes before whatever depends on it, in whichever order they were added.
      const isFirstSave = kind === 'save' && !effects.some((each) => /^save\b/i.test(each));
      const at = isFirstSave ? effects.findIndex((each) => NEEDS_SAVE.test(each)) : -1;
      const boosts = picksIn(entered.growth).includes('boost') && !cells.boost;
      return {
        effects: effects.toSpliced(at < 0 ? effects.length : at, 0, effect).join('\n'),
        ...(boosts && { boost: '1' }),
      };
    },
  };
}

export const EFFECT_PARTS: Record<string, Part> = Object.fromEntries(
  EFFECT_KINDS.map((kind) => [kind, effectPart(kind)]),
);
