import { describe, expect, it } from 'vitest';
import { read, readJson } from './files.js';

describe('a JSON file', () => {
  it('takes text, numbers, lists and null under keys in any style', () => {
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
    expect(readJson([entry])).toMatchObject({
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
      notes: [],
    });
  });

  it('may have a byte-order mark and a name in capitals', () => {
    expect(read('\ufeff[{"name":"Ebb"}]', 'SPELLS.JSON').spells).toHaveLength(1);
  });

  it('lists every problem by entry and column', () => {
    expect(
      readJson([{ name: 'Ebb', colour: 'blue', area: { radius: 2 } }, { name: 'EBB', mp: 1.5 }, 'Flow'])
        .problems,
    ).toEqual([
      expect.stringContaining('Entry 3: a spell must be an object'),
      expect.stringContaining('Entry 1, column “colour”: there is no such column'),
      'Entry 1, column area: it must be text or a number.',
      'Entry 2, column name: “EBB” is already the name in entry 1.',
      expect.stringContaining('Entry 2, column mp: “1.5”'),
    ]);
  });

  it.each([
    ['[{"name":"Ebb"},]', 'not valid JSON'],
    ['{"name":"Ebb"}', 'square brackets'],
    ['[{"name":"Ebb","__proto__":1}]', 'no such column'],
  ])('refuses %s', (text, problem) => {
    expect(read(text, 'spells.json')).toEqual({ problems: [expect.stringContaining(problem)] });
  });

  it('refuses more than 2,000 spells', () => {
    expect(readJson(Array(2001).fill({}))).toEqual({ problems: ['A file can hold at most 2000 spells.'] });
  });
});
