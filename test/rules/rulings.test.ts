import { expect, test } from 'vitest';
import { STARTER_CREATURES } from '../../src/content/creatures/index.js';
import { camp, told } from './notation/written.js';

test.each([
  ['+2', [7], 12, '+ 2 ruling'],
  ['-1d4', [7, 3], 7, '− 3 ruling (1d4)'],
  ['advantage', [7, 15], 18, '(advantage, not ~~7~~)'],
  ['disadvantage', [7, 15], 10, '(disadvantage, not ~~15~~)'],
])('A2 a check of Lore 3 with bonus %s and rolls of %j comes to %i', async (bonus, rolls, total, words) => {
  const { ann, dice } = await camp();
  dice(...rolls);
  const checked = await ann.do('check', { stat: 'lore', bonus });
  expect([checked.of('check')[0].check.total, told(checked)]).toEqual([
    total,
    expect.stringContaining(words),
  ]);
});

test('a bonus counts for an attack, and for everyone in a party’s check', async () => {
  const { gm, ann, dice, state } = await camp();
  dice(8, 1, 7);
  expect((await ann.do('attack', { target: 'Orc', with: 'punch', bonus: '+2' })).of('attack')[0].hit).toBe(
    true,
  );
  await gm.do('check', { stat: 'lore', party: true, bonus: '-2' });
  const [{ id }] = (await state()).records.check.peekAll();
  expect((await ann.do('answerCheck', { checkId: id })).of('check')[0].check.total).toBe(8);
});

test('a bonus must be plain, and is the GM’s alone where sheets are', async () => {
  const { gm, ann } = await camp();
  for (const bonus of ['lots', '+P'])
    expect(await ann.refused('check', { stat: 'lore', bonus })).toContain('not a bonus');
  await gm.do('changeSetting', { setting: 'gm-only-sheets', value: 'on' });
  expect(await ann.refused('attack', { target: 'Orc', bonus: '+99' })).toContain('Only a GM');
});

test('a number that another player has counts as 0, and one that only an NPC has stays unknown', async () => {
  const { gm, ann, bo, dice } = await camp();
  await bo.do('setNumber', { name: 'Athletics', value: '4' });
  await gm.do('setNumber', { as: 'Orc', name: 'Treachery', value: '4' });
  dice(9);
  expect((await ann.do('check', { stat: 'athletics' })).of('check')).toMatchObject([
    { stat: 'Athletics', check: { total: 9 } },
  ]);
  expect(await ann.refused('check', { stat: 'Treachery' })).toContain('no number');
});

test('starter creatures have a trait, and saves that fit their level', () => {
  const figures = (name: string) => {
    const { traits, stats } = STARTER_CREATURES.find((each) => each.name === name)!;
    return [...traits, stats.drive, stats.intuition];
  };
  expect(['Giant Rat', 'Ghoul', 'Hedge Witch', 'Elder Dragon'].map(figures)).toEqual([
    ['Beast', 3, 3],
    ['Undead', 5, 5],
    ['Humanoid', 5, 5],
    ['Dragon', 14, 14],
  ]);
});
