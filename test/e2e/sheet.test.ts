import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';

test('a mage’s sheet has its next steps as buttons, and the rest behind More', async () => {
  const { ann, bo } = await openTable();
  const sheet = await ann.type('/character create name:Ann');
  expect(sheet.text).toContain('Casting Reason 5 (primary), Language 3 (secondary), Spellcasting +10');
  expect(sheet.text).not.toMatch(/Lore|Proficiencies|picks/);
  expect(sheet.buttons).toEqual([
    'Cast',
    'Grimoire',
    'Talents',
    'More',
    'Learn a spell',
    expect.stringMatching(/^Choose more spells \(\d+\)$/),
  ]);
  const more = await ann.press('More', sheet);
  expect(more.private).toBe(true);
  expect(more.text).toContain('Study Lore 3, Intelligence 12, Transcription 3, Daily actions 3/3');
  expect(more.buttons).toContain('Edit basics');
  expect((await ann.pick('tomes', more)).text).toContain('Lore + Intelligence must reach');
  expect((await bo.press('More', sheet)).buttons).toEqual([]);
});

test('a fighter’s sheet shows no study or casting figures, even behind More', async () => {
  const { ann } = await openTable();
  const sheet = await ann.type('/character create name:Ann template:fighter');
  expect(sheet.buttons).toEqual(['Grimoire', 'Talents', 'More']);
  expect(sheet.text + (await ann.press('More')).text).not.toMatch(
    /Lore|Intelligence|Transcription|Spellcasting|Daily/,
  );
});

test('a crowded sheet stays short, and More has what it cut', async () => {
  const { ann, gm } = await openTable();
  await ann.type('/character create name:Ann');
  for (const letter of 'abcdefghijklmnop') {
    await ann.type(`/character stat name:Skill ${letter}x value:4`);
    await gm.type(`/gm effect character:Ann effect:Curse ${letter}x`);
  }
  await ann.type(`/character set field:notes value:${'A long story. '.repeat(30)}The end.`);
  const sheet = await ann.type('/character show');
  expect(sheet.text.length).toBeLessThan(700);
  expect(sheet.text).toMatch(/Skill cx 4, and 13 more[^]*Curse ex, and 11 more/);
  expect((await ann.press('More')).text).toMatch(/Skill px 4[^]*Curse px[^]*The end\./);
});

test('a player who presses More on an NPC’s sheet learns nothing', async () => {
  const { ann, gm } = await openTable();
  await ann.type('/character create name:Ann');
  await gm.type('/gm npc name:Witch');
  const { message } = await gm.type('/character show name:Witch');
  const ids = JSON.stringify(message?.components).match(/(?:sheet-more|talents):\w+/g) ?? [];
  expect(ids).toHaveLength(2);
  for (const id of ids) expect(await ann.forge(id)).toMatchObject({ refused: true, options: [] });
});

test('talents are chosen from a described menu, and change what the character can do', async () => {
  const { ann, bo } = await openTable();
  await ann.type('/character create name:Ann');
  expect((await ann.type('/spell learn spell:Smite')).refused).toBe(true);
  const menu = await ann.press('Talents');
  expect(menu.options).toEqual([
    'Extra memory slot',
    'Two extra memory slots',
    'One-handed book',
    'Two books',
    'Ignore an interrupt',
    'Ignore 2 interrupts',
    'Ignore 3 interrupts',
    'Divine Favor',
    'Nature Favor',
  ]);
  await ann.pick(['Two extra memory slots', 'One-handed book', 'Divine Favor']);
  expect(bo.sees.at(-1)?.text).toMatch(
    /Ann now has the facet Two extra memory slots[^]*One-handed book[^]*Divine Favor/,
  );
  expect((await ann.type('/spell learn spell:Smite')).refused).toBe(false);
  expect((await ann.type('/character show')).text).toMatch(
    /Traits Divine Favor, Two extra memory slots, One-handed book\nMemorized 2\/5/,
  );

  // Ticking another grade replaces the one that is still ticked.
  await ann.press('Talents');
  await ann.pick(['Extra memory slot', 'Two extra memory slots']);
  expect((await ann.type('/character show')).text).toMatch(/Traits Extra memory slot\nMemorized 2\/4/);
});

test('the menu holds only what the rules in play give a meaning, and keeps other traits', async () => {
  const { ann, bo, gm } = await openTable();
  await gm.type('/settings preset name:fourth-crusade');
  await ann.type('/character create name:Ann template:fighter');
  await ann.type('/character set field:traits value:Brave');
  expect((await ann.press('Talents')).options).toEqual([
    'Divine Favor',
    'Nature Favor',
    'Counterspell talent',
  ]);
  await ann.pick('Counterspell talent');
  const sheet = await ann.type('/character show');
  expect(sheet.text).toContain('Traits Brave, Counterspell talent');
  expect((await bo.press('Talents', sheet)).options).toEqual([]);
  await gm.type('/settings set setting:gm-only-sheets value:on');
  expect(await ann.press('Talents', sheet)).toMatchObject({
    options: [],
    text: expect.stringContaining('Only a GM'),
  });
});

test('nothing unchanged is printed as a change', async () => {
  const { ann } = await openTable();
  await ann.type('/character create name:Ann');
  expect((await ann.type('/rest length:long')).text).not.toContain('was');
  expect((await ann.type('/character set field:reason value:5')).text).toBe('Ann’s Reason is 5 already.');
});

test('a log of long actions has fewer to a screen, and skips none', async () => {
  const { ann } = await openTable();
  await ann.type('/character create name:Ann');
  for (let count = 0; count < 5; count++) await ann.type('/roll dice:d20 times:5');
  const pages = [await ann.type('/log')];
  while (pages.at(-1)?.buttons.includes('Older')) pages.push(await ann.press('Older'));
  expect(pages.map(({ text }) => text.match(/^#\d+/gm)?.length)).toEqual([2, 2, 2]);
});
