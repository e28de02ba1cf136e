import { describe, expect, it } from 'vitest';
import { read, readJson } from './files.js';

const namesIn = async (value) => (await readJson(value)).spells.map(({ name }) => name);

describe('a JSON file', () => {
  it('takes text, numbers, lists and null under keys in any style', async () => {
    const entry = {
      Name: 'Ebb',
      mp: '4',
      level: 2,
      stars: '00',
      area: null,
      types: ['Aura'],
      combatType: 'mystical',
      effects: ['dispel', 'interrupt'],
    };
    expect(await readJson([entry])).toMatchObject({
      spells: [
        {
          name: 'Ebb',
          mp: 4,
          level: 2,
          stars: 'infinite',
          area: null,
          types: ['aura'],
          combatType: 'mystical',
          effects: [{ kind: 'dispel' }, { kind: 'interrupt' }],
        },
      ],
      said: [],
      clean: true,
    });
  });

  it('may have a byte-order mark and a name in capitals', async () => {
    expect((await read('\ufeff[{"name":"Ebb"}]', 'SPELLS.JSON')).spells).toHaveLength(1);
  });

  it('may hold paragraphs, named values and keys of no meaning here', async () => {
    const entry = {
      slug: 'reed-wall',
      name: 'Reed Wall',
      desc: ['Reeds rise.', 'They burn well.'],
      school: { index: 'earth', name: 'Earth', url: '/schools/earth' },
      classes: [{ name: 'Druid' }, { name: 'Witch' }],
      material: { kind: 'reed', used: true },
    };
    expect(await readJson({ count: 1, results: [entry] })).toMatchObject({
      clean: false,
      targets: { slug: '(omit)', desc: 'description', classes: '(keep)' },
      spells: [
        {
          school: 'earth',
          description:
            'Reeds rise.\n\nThey burn well.\n\nclasses: Druid, Witch\nmaterial: kind reed, used yes',
        },
      ],
    });
  });

  const [ebb, flow] = [
    { name: 'Ebb', mp: 2 },
    { name: 'Flow', mp: 3 },
  ];
  it.each([
    ['wrapped', { name: 'My list', spells: [ebb, flow] }],
    ['wrapped twice', { data: { spells: [ebb, flow] } }],
    ['beside another list', { authors: [{ name: 'A' }, { name: 'B' }, { name: 'C' }], spells: [ebb, flow] }],
    ['split by level', { first: [ebb], second: [flow] }],
    ['keyed by name', { Ebb: { mp: 2 }, Flow: { mp: 3 } }],
    [
      'rows of cells',
      [
        ['name', 'mp'],
        ['Ebb', 2],
        ['Flow', 3],
      ],
    ],
  ])('has its list found when it is %s', async (_, value) => {
    expect((await readJson(value)).spells).toMatchObject([ebb, flow]);
  });

  it('may be one spell alone', async () => {
    expect(await namesIn({ name: 'Ebb', mp: 2, classes: [{ name: 'Druid' }] })).toEqual(['Ebb']);
  });

  it('has each bad entry skipped under its number', async () => {
    const plan = await readJson([{ name: 'Ebb' }, { name: 'EBB' }, 'Flow', { name: 'Neap', mp: 1.5 }]);
    expect(plan.said).toEqual([
      'skipped 1: A name is repeated: Entry 2: “EBB” is in entry 1 too',
      expect.stringMatching(/not an object.*Entry 3/),
      expect.stringContaining('mp cannot be read: Entry 4: “1.5”'),
    ]);
  });

  it('takes __proto__ as one more key', async () => {
    const { spells } = await read('[{"name":"Ebb","__proto__":1}]', 'a.json');
    expect(spells).toMatchObject([{ name: 'Ebb', description: '__proto__: 1' }]);
  });

  it.each([
    ['a stray comma', '[{"name":"Ebb"},]', 'not valid JSON'],
    ['no list', '{"a":1}', 'square brackets'],
    ['too many spells', JSON.stringify(Array(3001).fill({})), 'at most 3000 spells'],
    ['endless nesting', '['.repeat(100_000), 'levels deep'],
    ['endless values', `[${'1,'.repeat(1_000_000)}1]`, 'a million values'],
  ])('is refused with %s', async (_, text, problem) => {
    await expect(read(text, 'spells.json')).rejects.toThrow(problem);
  });
});
