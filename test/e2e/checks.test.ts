import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';

test('A2: a check adds one number from the sheet, alone or for the whole party in one message', async () => {
  const table = await openTable();
  const { gm, ann, bo, cy } = table;
  await ann.type('/character create name:Ann');
  await bo.type('/character create name:Bo');
  await ann.type('/character stat name:Athletics value:4');
  table.dice(9, 8);
  expect((await ann.type('/check stat:lore difficulty:12')).text).toMatch(/Ann passes with 12.*against 12/s);
  expect((await ann.type('/check stat:lore difficulty:12')).text).toContain('Ann fails with 11');
  expect((await ann.type('/check stat:Swimming')).text).toContain('There is no number on the sheet called');

  const asked = await gm.type('/check stat:athletics difficulty:10 party:true');
  const messages = gm.sees.length;
  expect(asked.text).toContain('Waiting for Ann and Bo');
  expect((await cy.press('Roll')).text).toContain('not waiting for any character of yours');
  table.dice(6, 9);
  await ann.press('Roll');
  await gm.press('Roll');
  expect(table.current(asked)).toMatchObject({ buttons: [] });
  expect(table.current(asked).text).toMatch(/Ann passes with 10.*Bo fails with 9/s);
  expect(gm.sees).toHaveLength(messages);

  const secret = await gm.type('/check stat:Lore difficulty:77 party:true secret:blind');
  table.dice(16, 16);
  await gm.press('Roll');
  expect(table.current(secret).text + (await ann.type('/log')).text).not.toMatch(
    /(against|difficulty) 77|with 19|= 19/,
  );
  expect((await ann.press('Reveal (GM)')).text).toContain('Only a GM');
  expect((await gm.press('Reveal (GM)')).text).toMatch(/Bo fails with 19.*against 77/s);
});

test('a table’s own numbers work in dice and odds, and a counter is spent, refilled and restored', async () => {
  const table = await openTable();
  const { ann } = table;
  const stat = async (options: string) => (await ann.type(`/character stat ${options}`)).text;
  await ann.type('/character create name:Ann');
  await stat('name:Sleight of Hand value:4');
  table.dice(10);
  expect((await ann.type('/roll dice:1d20+sleight of hand')).text).toContain('= 14');
  expect((await ann.type('/odds dice dice:1d20+Sleight of Hand target:15')).text).toContain(
    'At least 15: 50%',
  );

  await stat('name:Rages value:2 refills:long');
  await stat('name:Ki value:1 maximum:3 refills:short');
  expect(await stat('name:rages value:-2')).toContain('2/2 (long rest) → 0/2');
  expect(await stat('name:Rages value:-1')).toContain('That would make Rages -1');
  expect(await stat('name:Lore value:9')).toContain('Every sheet has Lore already');
  expect(await stat('name:d6 value:9')).toContain('could not be told from the notation');
  await ann.type('/rest');
  expect((await ann.type('/character show')).text).toContain(
    'Sleight of Hand 4, Rages 0/2 (long rest), Ki 3/3',
  );
  expect((await ann.type('/rest length:long')).text).toContain('Rages: 0/2 → 2/2');
  await stat('name:Ki value:none');
  expect((await ann.type('/undo')).text).toContain('Ki none → 3/3');
});

test('a roll can be repeated, and saved for its owner alone', async () => {
  const table = await openTable();
  const { ann, bo } = table;
  table.dice(1, 2, 5, 6);
  expect((await ann.type('/roll dice:1d6+10 times:2 save-as:Volley')).text).toMatch(/🎲 11.*🎲 12.*Saved/s);
  expect((await ann.type('/roll dice:volley')).text).toMatch(/🎲 15 Volley.*🎲 16 Volley/s);
  expect(await ann.suggest('/roll dice:vo')).toEqual([{ name: 'Volley · 1d6+10 × 2', value: 'Volley' }]);
  expect(await bo.suggest('/roll dice:vo')).toEqual([]);
  expect((await ann.type('/roll dice:d4 save-as:d20')).text).toContain('reads as dice');
  expect((await ann.type('/roll dice:600d6 times:2')).text).toContain('limit of 1000 dice');
  expect(String((await ann.type('/data export scope:me')).files[0]?.data)).toContain('Volley');
  await ann.type('/roll dice:Volley forget:true');
  expect(await ann.suggest('/roll dice:vo')).toEqual([]);
});
