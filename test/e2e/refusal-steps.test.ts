import { expect, test } from 'vitest';
import { openGuardedTable } from './guards.js';

test('a refusal’s button is filled in for whoever was refused, and outlives a restart', async () => {
  const { table } = await openGuardedTable();
  const { ann, gm } = table;
  await ann.type('/character create name:Second');
  await gm.type('/gm damage character:Ann amount:40');
  const refusal = await ann.type('/spend amount:1 as:Ann');
  expect(refusal).toMatchObject({ refused: true, buttons: ['Rest 8 hours'] });
  expect(refusal.text).not.toContain('/');
  await table.restart();
  expect((await ann.press('Rest 8 hours')).allText).toMatch(/Ann rests for 8 hours/);
});

test('a GM’s command is a button for a GM, and is never named to a player', async () => {
  const { table } = await openGuardedTable();
  const { ann, gm } = table;
  await gm.type('/settings preset name:mage-wars');
  await gm.type('/gm effect character:Bo effect:dead');
  for (const [seat, line] of [
    [ann, '/spend amount:1'],
    [ann, '/encounter join'],
    [ann, '/map show'],
    [table.bo, '/rest'],
  ] as const) {
    const { text, buttons, refused } = await seat.type(line);
    expect({ buttons, refused }, line).toEqual({ buttons: [], refused: true });
    expect(text, line).toMatch(/^[^/]*GM[^/]*$/);
  }
  expect((await gm.type('/spend amount:1 as:Ann')).buttons).toEqual(['Turn mana on']);
  await gm.press('Turn mana on');
  expect((await ann.type('/spend amount:1')).refused).toBe(false);
});

test('what would be refused in its turn is not offered', async () => {
  const { table } = await openGuardedTable();
  const { ann, gm } = table;
  await gm.type('/encounter start party:true');
  const refusal = await ann.type('/spend amount:99');
  expect(refusal).toMatchObject({ refused: true, buttons: [], text: expect.not.stringContaining('/rest') });
});

test('a look that a refusal offers is private', async () => {
  const { table } = await openGuardedTable();
  await table.ann.type('/character stand');
  expect(await table.ann.press('Open the sheet')).toMatchObject({
    private: true,
    text: expect.stringContaining('Level 6 Mage'),
  });
});

test('a step’s button gives no more than typing its command would', async () => {
  const { table, expectRefusal } = await openGuardedTable();
  const forge = (line: string) => () => table.ann.forge(`run:${line}`);
  await expectRefusal('a GM’s command', /Only a GM/, forge('/drop tome'));
  await expectRefusal('another’s character', /not your character/, forge('/rest as=Bo'));
  for (const line of [
    '/nothing',
    '/gm',
    '/spend',
    '/spend amount=-5',
    '/rest length=endless',
    '/rest colour=red',
    '/character import file=x',
  ])
    await expectRefusal(line, /does nothing here/, forge(line));
});
