import { describe, expect, it } from 'vitest';
import { read, readJson } from './files.js';

const one = async (heading, value) => (await read(`name,${heading}\nEbb,"${value}"`)).spells[0];

describe('headings', () => {
  const LIST = [
    'ID,Spell_Name,Spell Level,Mana Cost,Dmg,Duration (rounds),Type,desc,Book',
    '1,Moss Bed,cantrip,4 MP,1d6,3,Utility,Soft.,Red',
    '2,Hail,3rd,2,,,Attack,Hard.,',
  ].join('\n');

  it('are matched however they are spelled, and the rest is kept or left out', async () => {
    const plan = await read(LIST);
    expect(plan.clean).toBe(false);
    expect(Object.values(plan.targets).join()).toBe(
      '(omit),name,level,mp,damage,duration,(keep),description,(keep)',
    );
    expect(plan.spells).toMatchObject([
      { name: 'Moss Bed', level: 0, mp: 4, duration: 3, description: 'Soft.\n\nType: Utility\nBook: Red' },
      { name: 'Hail', level: 3, mp: 2, effects: [] },
    ]);
    expect(plan.said).toEqual([
      'changed 2: Spell Level is reworded: “cantrip” → 0; “3rd” → 3',
      'changed 1: Mana Cost is reworded: “4 MP” → 4',
    ]);
  });

  it('give way to the GM’s choices, and a column has one source', async () => {
    const plan = await read(LIST, 'a.csv', { choices: { c6: '(omit)', c8: '(omit)', c0: 'mp' } });
    expect(plan.spells[0]).toMatchObject({ mp: 1, description: 'Soft.\n\nMana Cost: 4 MP' });
  });

  it('may be absent, and then columns go by position', async () => {
    const plan = await read('"""Moss Bed""";2;5;Earth;"""Soft and green"""\n"""Hail""";3;1;Water;"""Hard"""');
    expect(plan.spells).toMatchObject([
      { name: 'Moss Bed', mp: 2, level: 5, school: 'earth', description: 'Soft and green' },
      { name: 'Hail', mp: 3, level: 1, school: 'water' },
    ]);
    expect(plan.clean).toBe(false);
  });

  it('are not found in a row that only holds a heading’s word', async () => {
    expect((await read('Ebb,2,0,Water,Effect\nFlow,1,1,Water,Physical')).spells).toHaveLength(2);
  });

  it('may be unknown, unless the GM says that the first row is a spell', async () => {
    const list = 'Zauber,Kosten\nEbbe,2';
    expect((await read(list)).spells).toMatchObject([{ name: 'Ebbe', mp: 2 }]);
    expect((await read(list, 'a.csv', { choices: { header: 'data', c1: '(omit)' } })).spells).toHaveLength(2);
  });
});

describe('values', () => {
  it.each([
    ['level', 'Cantrip', { level: 0, description: '' }],
    ['level', '2nd-level', { level: 2, description: '' }],
    ['level', 'Cleric 4, Wizard 3', { level: 3, description: 'level: Cleric 4, Wizard 3' }],
    ['mp', '4 MP', { mp: 4, description: '' }],
    ['mp', '2 per round', { mp: 2, description: 'mp: 2 per round' }],
    ['duration', 'Instantaneous', { duration: null, description: '' }],
    ['duration', 'Up to 1 hour', { duration: 600, description: '' }],
    ['duration', '10 days', { duration: 144_000 }],
    ['duration', '1 min./level', { duration: 10, description: 'duration: 1 min./level' }],
    ['duration', '1d4 rounds', { duration: null, description: 'duration: 1d4 rounds' }],
    ['duration', 'Until dispelled', { duration: null, description: 'duration: Until dispelled' }],
    ['Casting Time', '1 action', { speed: 'fast', description: '' }],
    ['Casting Time', '10 minutes', { speed: 'slow', description: 'Casting Time: 10 minutes' }],
    ['damage', '8d6 fire', { effects: [{ dice: '8d6' }], description: 'damage: 8d6 fire' }],
    ['area', '20-foot radius', { area: { radius: 4 } }],
    ['area', '15 ft. cone', { area: { shape: 'cone', radius: 3 } }],
    ['range', 'Self (60-foot line)', { range: null, area: { shape: 'line', radius: 12 } }],
    ['limit', 'once a day', { limit: { uses: 1, per: 'day' } }],
    ['speed', 'slow.', { speed: 'slow', description: '' }],
    ['duration', 'Concentration, up to 1 minute', { duration: 10, concentration: true }],
    ['range', '60 feet', { range: 12, description: '' }],
    ['range', '1 mile', { range: null, description: 'range: 1 mile' }],
    ['targets', 'one creature', { targets: 1, description: 'targets: one creature' }],
    ['stars', '★★★', { stars: 3 }],
  ])('%s “%s” is read', async (heading, value, spell) => {
    expect(await one(heading, value)).toMatchObject(spell);
  });

  it.each(['1,000', '1.000', '2-4', '-1', '1d4'])('mp “%s” is not guessed at', async (value) => {
    expect(await one('mp', value)).toBeUndefined();
  });

  it('a range beside a radius says how far away the area can be', async () => {
    const { spells, said } = await read(
      'name,range,area\nA,150 feet,20-foot radius\nB,8,radius 2\nC,1000 feet,radius 1\nD,Self,10-foot radius',
    );
    expect(spells.map(({ area }) => [area.radius, area.range])).toEqual([
      [4, 30],
      [2, 8],
      [1, 50],
      [2, 0],
    ]);
    expect(said).toContain(
      'changed 2: A range becomes part of the area: radius 4, range 30; radius 2, range 8',
    );
    expect(said).toContain(
      'changed 1: A range becomes part of the area, and is cut to 50 squares: radius 1, range 50',
    );
  });

  it('the preview says what a value sets in another column', async () => {
    expect((await read('name,duration\nA,"Concentration, up to 1 hour"')).said).toEqual([
      'changed 1: duration is reworded: “Concentration, up to 1 hour” → 600 rounds, and concentration: yes',
    ]);
  });

  it('an unknown school is mapped once for all its rows', async () => {
    const list = 'name,school\nA,Necromancy\nB,necromancy\nC,Ice';
    const schools = ({ spells }) => spells.map(({ school }) => school);
    const plan = await read(list);
    expect(schools(plan)).toEqual(['death', 'death', 'water']);
    expect(plan).toMatchObject({ clean: false, unknownWords: [{ rows: 2 }, { rows: 1 }] });
    expect(plan.spells[2].description).toBe('school: Ice');
    const [necromancy, ice] = plan.unknownWords;
    const choices = { [necromancy.key]: 'dark', [ice.key]: '(skip)' };
    expect(schools(await read(list, 'a.csv', { choices }))).toEqual(['dark', 'dark']);
  });

  it('an overlong description is cut, and leaves room for the other columns', async () => {
    const { spells, said } = await read(`name,description,Page\nEbb,${'x'.repeat(50_000)},12`);
    expect(spells[0].description).toBe(`${'x'.repeat(989)}…\n\nPage: 12`);
    expect(said).toEqual(['changed 1: A description is cut to 1000 characters: Ebb']);
  });

  it('colour codes leave nothing behind in a name', async () => {
    expect((await read('name\n\u001b[32mEbb\u001b[0m')).spells[0].name).toBe('Ebb');
  });

  it('a title between rows is skipped', async () => {
    const { spells, said } = await read('Spell,Lvl,Page\nCantrips,,\nEbb,0,3');
    expect([spells.length, said]).toEqual([1, [expect.stringMatching(/^skipped 1.*“Cantrips”/)]]);
  });
});

describe('skipped rows', () => {
  it('are grouped by cause, handed back, and import once mended', async () => {
    const bad = Array.from({ length: 500 }, (_, index) => `Spell ${index},many`);
    const plan = await read(['name,mp', 'Ebb,1', ...bad, 'ebb,2'].join('\n'));
    expect(plan.counts).toEqual({ created: 1, updated: 0, unchanged: 0, skipped: 501 });
    expect(plan.remarks.map(({ count, examples }) => [count, examples.length])).toEqual([
      [500, 3],
      [1, 1],
    ]);
    const mended = await read(plan.handedBack.replaceAll(',many', ',5'));
    expect(mended).toMatchObject({ clean: true, counts: { created: 501 } });
  });

  it('include those that there is no room for', async () => {
    const plan = await read('name,mp\nA,1\nOld,2\nB,1', 'a.csv', { room: 1, own: [{ name: 'Old' }] });
    expect(plan.counts).toEqual({ created: 1, updated: 1, unchanged: 0, skipped: 1 });
  });

  it('include one with an endless cell, which is not looked into', async () => {
    const plan = await read(`name,effects\nEbb,${'a;'.repeat(100_000)}`);
    expect(plan.said).toEqual(['skipped 1: effects cannot be read: Row 2: the cell is far too long']);
  });
});

describe('a spell that is here', () => {
  const damage = { kind: 'damage', dice: '2d6' };
  const slowed = { kind: 'condition', condition: 'slowed' };
  const zap = { name: 'Zap', mp: 7, stars: 3, description: 'Ow.', effects: [damage, slowed] };
  const updated = async (text, old = zap) => (await read(text, 'a.csv', { own: [old] })).spells[0];

  it('changes only in the columns that the file has', async () => {
    expect(await updated('name,level\nZap,3')).toMatchObject({ ...zap, level: 3 });
    expect(await updated('name,stars\nZap,')).toMatchObject({ ...zap, stars: null });
    const { spells } = await readJson(
      [
        { name: 'Zap', level: 2 },
        { name: 'New', mp: 3 },
      ],
      { own: [zap] },
    );
    expect(spells[0]).toMatchObject({ mp: 7, level: 2 });
  });

  it('does not get its damage twice', async () => {
    expect((await updated('name,effects\nZap,damage 9')).effects).toMatchObject([{ dice: '9' }]);
    expect((await updated('name,effects\nZap,dispel')).effects).toMatchObject([damage, { kind: 'dispel' }]);
    const late = { ...zap, effects: [slowed, damage] };
    expect((await updated('name,damage\nZap,9', late)).effects).toMatchObject([slowed, { dice: '9' }]);
  });

  it('does not get a kept column twice', async () => {
    const once = await updated('name,Page\nZap,12');
    expect(once.description).toBe('Ow.\n\nPage: 12');
    expect(await updated('name,Page\nZap,12', once)).toBeUndefined();
  });

  it('is left alone if it is a starter, unless the GM chooses otherwise', async () => {
    const plan = (choices) => read('Name,Level\rZap,3\rNew,1', 'a.csv', { starters: [zap], choices });
    expect(await plan({})).toMatchObject({ clean: false, spells: [{ name: 'New' }] });
    const clash = await read('name,mp\nZap,lots', 'a.csv', { starters: [zap] });
    expect(clash.said).toEqual([expect.stringContaining('left alone')]);
    expect((await plan({ starters: 'change' })).spells[0]).toMatchObject({ ...zap, level: 3 });
  });
});
