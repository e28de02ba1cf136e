import { expect, test } from 'vitest';
import { FIELD_NAMES, readField } from '../../../src/rules/characters/fields.js';
import { maxOf } from '../../../src/rules/sheet/figures.js';
import { openStudy } from '../learning/study-room.js';

test('every field takes back what it shows, and changes nothing by it', async () => {
  const { set, sheet } = await openStudy({ template: 'priest' });
  const shown = async () => {
    const character = await sheet('Ann');
    return Object.fromEntries(FIELD_NAMES.map((field) => [field, readField(character, field)]));
  };
  const before = await shown();
  await set('Ann', before);
  expect(await shown()).toEqual(before);
});

test('fields and values are read however they are typed', async () => {
  const { set, sheet } = await openStudy();
  await set('Ann', {
    'Max HP': ' 55 ',
    spellcasting: '−2',
    secondary: 'Common Sense',
    stars: '00',
    schools: 'Fire; water, fire',
    traits: 'Divine Favor, Tall',
    'counter-talent': 'YES',
  });
  expect(await sheet('Ann')).toMatchObject({
    stats: { 'max-hp': 55, spellcasting: -2 },
    secondary: 'common-sense',
    stars: 'infinite',
    schools: ['fire', 'water'],
    traits: ['Divine Favor', 'Tall'],
    counterTalent: true,
  });
});

test('a bad value is refused with what would do', async () => {
  const { ann } = await openStudy();
  for (const [field, value, hint] of [
    ['level', '0', '1 to 24'],
    ['level', '25', '1 to 24'],
    ['lore', '2.5', 'whole number'],
    ['hp', '=-1', 'from 0'],
    ['max-hp', '0', 'from 1'],
    ['primary', 'beauty', 'rhetoric'],
    ['schools', 'fire, cheese', 'water'],
    ['caster', 'maybe', 'on or off'],
    ['name', ' ', '1 to 50'],
    ['traits', Array.from({ length: 21 }, (_, index) => `t${index}`).join(), '20'],
    ['charisma', '3', 'no field'],
  ] as const)
    expect(await ann.refused('setField', { field, value })).toContain(hint);
});

test('M6 a lower maximum pulls the pool down, and a higher one does not fill it', async () => {
  const { set, sheet } = await openStudy();
  await set('Ann', { 'primary-score': 2, 'max-hp': 30 });
  expect((await sheet('Ann')).pools).toMatchObject({ mp: 11, hp: 30 });
  await set('Ann', { 'primary-score': 8 });
  expect(maxOf(await sheet('Ann'), 'mp')).toBe(35);
  expect((await sheet('Ann')).pools.mp).toBe(11);
});

test('M6 only a GM sets a pool past its maximum, and other edits keep the surplus', async () => {
  const { ann, set, sheet } = await openStudy();
  expect(await ann.refused('setField', { field: 'mp', value: '24' })).toContain('23');
  await set('Ann', { mp: 30, lore: 4 });
  expect((await sheet('Ann')).pools.mp).toBe(30);
});

test('max-mp is an offset, so the attributes still move it', async () => {
  const { set, sheet } = await openStudy();
  await set('Ann', { 'max-mp': 30, reason: 6 });
  expect(maxOf(await sheet('Ann'), 'mp')).toBe(34);
});

test('a non-caster’s primary score is Reason', async () => {
  const { set, sheet } = await openStudy({ template: 'priest' });
  await set('Ann', { caster: 'no', 'primary-score': 7 });
  expect(maxOf(await sheet('Ann'), 'mp')).toBe(17);
});

test('without mana, MP is neither edited nor spoken of, but keeps within its maximum', async () => {
  const { ann, sheet } = await openStudy({ preset: 'mage-wars' });
  for (const field of ['mp', 'max-mp', 'bonus-mp'])
    expect(await ann.refused('setField', { field, value: '3' })).toContain('mana');
  expect((await ann.do('setField', { field: 'reason', value: '2' })).of('pool')).toEqual([]);
  expect((await sheet('Ann')).pools.mp).toBe(11);
});

test('a player edits only their own sheets', async () => {
  const { bo } = await openStudy();
  expect(await bo.refused('setField', { as: 'Ann', field: 'hp', value: '1' })).toContain('not your');
});
