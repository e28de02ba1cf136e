import { expect, test } from 'vitest';
import { openTable, type TableSeat } from '../support/table.js';

async function seatAnn(preset: string, details = '') {
  const table = await openTable();
  await table.gm.type(`/settings preset name:${preset}`);
  await table.ann.type(`/character create name:Ann ${details}`);
  return table;
}

const sheetOf = async (seat: TableSeat) => (await seat.type('/character show')).text;
const lineOf = (text: string, start: string) => text.split('\n').find((line) => line.startsWith(start)) ?? '';
const suggested = async (seat: TableSeat, line: string) =>
  (await seat.suggest(line)).map(({ name }) => name.split(' · ')[0]);

test('blended: a claimed tome is studied, written down, cast and slept on', async () => {
  const table = await seatAnn('blended');
  const { gm, ann, bo } = table;
  await bo.type('/character create name:Bo template:priest');

  const drop = await gm.type('/drop tome spell:Tailwind');
  expect(drop).toMatchObject({ private: false, buttons: ['Claim', 'Could I cast it?'] });
  await ann.press('Claim');
  expect(table.current(drop).buttons).toEqual(['Study Tome of Tailwind']);
  expect((await bo.press('Claim', drop)).private).toBe(true);

  const studied = await ann.type('/tome study tome:Tailwind');
  expect(studied.private).toBe(false);
  expect(studied.text).toMatch(/\b15\b.*\b10\b/s);
  expect((await ann.type('/spellbook write spell:Tailwind')).text).toContain('1/3');
  expect((await ann.type('/spellbook show')).text).toMatch(/2\/8.*Heal.*Tailwind/s);
  expect((await ann.type('/cast spell:Tailwind')).text).toContain('MP 22/23');

  await ann.type('/inventory give item:Tome of Tailwind to:Bo');
  expect((await bo.type('/tome list')).text).toContain('Tome of Tailwind');
  await gm.type('/rest length:long party:true');
  const sheet = await sheetOf(ann);
  expect(sheet).toContain('MP 23/23');
  expect(lineOf(sheet, 'Memorized')).toMatch(/3\/3.*Tailwind/);
});

test('fourth-crusade: a pick buys a power, a found book teaches freely, and mana comes back', async () => {
  const table = await seatAnn('fourth-crusade');
  const { gm, ann } = table;
  expect((await ann.type('/spell learn spell:Bless')).private).toBe(true);
  await ann.type('/character set field:traits value:Divine Favor');
  expect((await ann.type('/spell learn spell:Bless')).private).toBe(false);
  expect((await ann.suggest('/spell learn spell:Gust'))[0]?.name).toContain('⛔');

  await gm.type('/drop spellbook spells:Wellspring, Earthquake to:Ann');
  expect((await ann.type('/spell memorize spell:Wellspring')).text).toContain('needs level 12 (now 6)');
  await gm.type('/settings set setting:growth value:off');
  await ann.type('/spell memorize spell:Wellspring');
  await ann.type('/spell memorize spell:Earthquake');
  expect(await sheetOf(ann)).toMatch(/Bless, Wellspring, Earthquake/);
  expect((await ann.type('/cast spell:Earthquake target:the old wall')).text).toContain('MP 7/23');

  await gm.type('/drop item name:Opal mp:10 to:Ann');
  await ann.type('/inventory wear item:Opal');
  table.dice(2, 3);
  expect((await ann.type('/siphon item item:Opal')).text).toContain('MP 12/23');
  expect((await ann.type('/rest hours:3')).text).toContain('MP 18/23');
});

test('mage-wars: a scroll is copied at the second try, and the day runs out', async () => {
  const table = await seatAnn('mage-wars');
  const { gm, ann } = table;
  await gm.type('/drop scroll spell:Frost Lance to:Ann');
  await gm.type('/drop tome spell:Gust to:Ann');

  table.dice(7, 8);
  expect(await ann.type('/scroll copy scroll:Frost Lance')).toMatchObject({
    private: true,
    buttons: ['Transcribe', 'Cancel'],
  });
  expect((await ann.press('Transcribe')).text).toContain('2/3');
  expect((await ann.type('/scroll list')).text).toContain('Frost Lance');
  expect(await suggested(ann, '/spell memorize spell:')).toEqual(['Heal']);
  await ann.type('/scroll copy scroll:Frost Lance');
  await ann.press('Transcribe');
  expect((await ann.type('/scroll list')).text).not.toContain('Frost Lance');
  expect(await suggested(ann, '/spell memorize spell:')).toEqual(['Heal', 'Frost Lance']);

  expect((await ann.type('/spell memorize spell:Frost Lance')).text).toContain('0/3');
  expect((await ann.type('/spellbook write spell:Fireball')).private).toBe(true);
  await ann.type('/rest length:long');
  expect((await ann.type('/spellbook write spell:Fireball')).text).toContain('2/3');
});

test('a level-up survives restarts between its steps', async () => {
  const table = await seatAnn('blended', 'level:5');
  const { ann, bo } = table;
  const levelled = await ann.type('/character level-up');
  expect(levelled).toMatchObject({ private: false, buttons: ['Take a spell', 'Finish'] });
  expect(levelled.text).toMatch(/lost if not taken:.*Sunbeam · \d MP.*6 spells from earlier levels/s);
  expect((await bo.press('Take a spell')).options).toEqual([]);

  await table.restart(60);
  const menu = await ann.press('Take a spell');
  expect(menu.private).toBe(true);
  // Two of level 6, and six of the levels passed.
  expect(menu.options).toHaveLength(8);
  await ann.pick('Sunbeam');

  await ann.press('Take a spell');
  expect((await ann.pick('Purge')).options).toHaveLength(4);
  await table.restart(3600);
  await ann.pick('Forget Mage Armor');

  expect((await ann.type('/character level-up')).buttons).toEqual(['Take a spell', 'Finish']);
  const warning = await ann.press('Finish');
  expect(warning.text).toContain('Ann loses Shockwave.');
  await ann.press('Finish', warning);
  const sheet = await sheetOf(ann);
  expect(sheet).toMatch(/level 6/i);
  expect(lineOf(sheet, 'Memorized')).toMatch(/3\/3.*Fireball.*Sunbeam.*Purge/);
  const { options } = await ann.press('Take a spell', levelled);
  expect(options).toContain('Dazzle');
  expect(options).not.toContain('Shockwave');
});

test('studying with full memory offers a spell to forget, and cancelling costs nothing', async () => {
  const { gm, ann } = await seatAnn('blended', 'level:4');
  await gm.type('/drop tome spell:Gust to:Ann');
  const before = await sheetOf(ann);
  expect(await ann.type('/tome study tome:Gust')).toMatchObject({
    private: true,
    options: ['Forget Fireball', 'Forget Mage Armor', 'Forget nothing'],
  });
  await ann.press('Cancel');
  expect(await sheetOf(ann)).toBe(before);

  await ann.type('/tome study tome:Gust');
  expect((await ann.pick('Forget Fireball')).private).toBe(false);
  const sheet = await sheetOf(ann);
  expect(lineOf(sheet, 'Memorized')).toMatch(/2\/2.*Mage Armor.*Gust/);
  expect(lineOf(sheet, 'Known')).toContain('Fireball');
});

test('a spellbook’s spells are suggested one after another', async () => {
  const { gm, ann } = await seatAnn('blended');
  const [choice] = await gm.suggest('/drop spellbook spells:Gust, Frost');
  await gm.type(`/drop spellbook name:Folio to:Ann spells:${String(choice?.value)}`);
  expect((await ann.type('/spellbook show')).text).toMatch(/Folio.*Gust, Frost Lance/s);
});
