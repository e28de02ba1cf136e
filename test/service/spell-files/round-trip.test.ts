import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { STARTER_SPELLS } from '../../../src/content/spells/index.js';
import { GEAR_STATS, POOLS } from '../../../src/rules/model/stats.js';
import {
  AREA_REACH,
  COMBAT_TYPES,
  PROGRESSIONS,
  SCHOOLS,
  SPEEDS,
  SPELL_TYPES,
  spellDesignSchema,
} from '../../../src/rules/model/spell.js';
import { nameKey } from '../../../src/rules/text.js';
import { spellFromCells, spellToCells } from '../../../src/service/spell-files/index.js';
import { writeSpellFile } from '../../../src/service/spell-files/jobs.js';
import { read } from './files.js';
import { CONDITIONS } from '../../../src/rules/model/conditions.js';

const SEEDED = { seed: 1187, numRuns: 200 };
const oneOf = (values) => fc.constantFrom(...values);
const between = (min, max) => fc.integer({ min, max });

const AWKWARD = [
  ...'=+-@＝\'",;|\\ \t\r\n\0\u00a0\ufeffaé∞🔥',
  '\ud800',
  'name',
  'none',
  'Total',
  '```',
  'sep=',
  '00',
];
const text = fc.string({ unit: oneOf(AWKWARD), maxLength: 8 });
const dice = oneOf(['2d6+S', '-1d4', '+3', '3', 'S', '(L/2) * 1D6', ' 1d6 ', '1d6\n+  P', '1d20 adv']);
const effect = fc.record({
  kind: oneOf([
    'damage',
    'heal',
    'drain',
    'modify',
    'condition',
    'cure',
    'interrupt',
    'anti-magic',
    'dispel',
  ]),
  dice,
  eachRound: fc.boolean(),
  pool: oneOf(POOLS),
  stat: oneOf(GEAR_STATS),
  condition: oneOf(CONDITIONS),
});
const design = fc
  .record({
    name: text,
    description: text,
    mp: between(0, 999),
    level: between(0, 24),
    cooldown: between(0, 99),
    school: oneOf(SCHOOLS),
    types: fc.array(oneOf(SPELL_TYPES), { minLength: 1, maxLength: 3 }),
    combatType: fc.option(oneOf(COMBAT_TYPES)),
    speed: oneOf(SPEEDS),
    stars: fc.oneof(between(0, 99), oneOf([null, 'infinite'])),
    limit: fc.option(fc.record({ uses: between(1, 99), per: oneOf(['day', 'week']) })),
    progression: fc.option(oneOf(PROGRESSIONS)),
    group: fc.option(text),
    area: fc.option(fc.record({ radius: between(1, 20), range: between(0, 50), reaches: oneOf(AREA_REACH) })),
    duration: fc.option(between(1, 100_000)),
    effects: fc.array(effect, { maxLength: 8 }),
  })
  // Twice, because dropping a hidden character can leave a double space for the next pass to tidy.
  .map((input) => spellDesignSchema.safeParse(spellDesignSchema.safeParse(input).data).data)
  .filter(Boolean);
const designs = fc.uniqueArray(design, { maxLength: 4, selector: (spell) => nameKey(spell.name) });

describe.each(['csv', 'json'])('export then import as %s', (format) => {
  const again = (spells, request) => {
    const { name, bytes } = writeSpellFile(spells, format);
    return read(bytes, name, request);
  };

  it('changes no starter spell', async () => {
    const spells = STARTER_SPELLS.map((spell) => spellDesignSchema.parse(spell));
    const plan = await again(STARTER_SPELLS);
    expect([plan.spells, plan.said, plan.clean]).toEqual([spells, [], true]);
  });

  it('changes no spell at all, and leaves nothing of an older version', async () => {
    const older = { description: 'Old', stars: 9, duration: 9, effects: [{ kind: 'damage', dice: '9' }] };
    await fc.assert(
      fc.asyncProperty(designs, fc.boolean(), async (spells, isHere) => {
        const plan = await again(spells, {
          own: isHere ? spells.map(({ name }) => ({ ...older, name })) : [],
        });
        expect([plan.spells, plan.clean]).toEqual([spells, true]);
      }),
      SEEDED,
    );
  });

  it('takes the most and longest spells that a campaign can hold', async () => {
    const long = spellDesignSchema.parse({ name: 'x', description: '\u0001'.repeat(1000) });
    const spells = Array.from({ length: 2000 }, (_, index) => ({ ...long, name: `Spell ${index}` }));
    const { name, bytes } = writeSpellFile([...spells, ...STARTER_SPELLS], format);
    expect([name, bytes.length < 10 * 2 ** 20]).toEqual([`spells.${format}.gz`, true]);
    const plan = await read(bytes, name, { room: 2000, starters: STARTER_SPELLS });
    expect([plan.clean, plan.counts.created, plan.spells.at(-1)]).toEqual([true, 2000, spells.at(-1)]);
  });
});

it('a spell survives being turned into cells', () => {
  fc.assert(
    fc.property(design, (spell) => {
      expect(spellFromCells(spellToCells(spell))).toEqual({ spell });
    }),
    SEEDED,
  );
});

describe('an exported CSV file', () => {
  const csvOf = (spells) => Buffer.from(writeSpellFile(spells, 'csv').bytes).toString();

  it('opens with a byte-order mark and puts an apostrophe before a formula', () => {
    expect(csvOf([spellDesignSchema.parse({ name: '=1+1' })])).toMatch(/^\ufeffname,mp,.*\r\n'=1\+1,1,/);
  });

  it('has no cell that runs as a formula, whether it is split at commas or semicolons', () => {
    fc.assert(
      fc.property(designs, (spells) => {
        const csv = csvOf(spells);
        const cells = [...parse(csv, { bom: true }).flat(), ...csv.split(/[;\r\n]/)];
        expect(cells.filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([]);
      }),
      SEEDED,
    );
  });
});
