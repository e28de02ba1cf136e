import { expect, test } from 'vitest';
import { openArena, openCamp } from './combat/arena.js';
import { openStudy } from './learning/study-room.js';

test('L1, E2 the spell that starts a fight is cast in it: slowly from a book, and never by meditation', async () => {
  const { gm, ann, sheet } = await openStudy({ preset: 'mage-wars', level: 1 });
  await gm.do('createNpcs', { name: 'Orc' });
  const fireball = { spell: 'Fireball', target: 'Orc' };
  await ann.do('stow', { item: 'Spellbook' });
  expect(await ann.refused('cast', fireball)).toContain('no time to meditate');
  await ann.do('hold', { item: 'Spellbook' });
  expect((await ann.do('cast', fireball)).of('declared')).toMatchObject([
    { slow: true, item: 'Spellbook', meditated: false },
  ]);
  expect((await sheet('Orc')).pools.hp).toBe(40);
});

test('M9 a power needs its group from a book or a tome, and a player’s notes cost a pick', async () => {
  const { gm, ann, bo, drop, set, originOf } = await openStudy({ preset: 'fourth-crusade' });
  await bo.do('createCharacter', { name: 'Bo', template: 'priest' });
  await bo.do('write', { spell: 'Smite' });
  await bo.do('give', { item: 'Spellbook', to: 'Ann' });
  await drop('tome', 'Omen', 0);
  expect(await ann.refused('memorize', { spell: 'Smite' })).toContain('Divine powers');
  expect(await ann.refused('study', { item: 'Omen' })).toContain('Divine powers');
  await set('Ann', { traits: 'Divine Favor' });
  await (await ann.do('memorize', { spell: 'Smite' })).answer('Learn it');
  expect(await originOf('smite')).toBe('pick');
  expect(await ann.refused('memorize', { spell: 'Searing Glare' })).toContain('none left');
  await gm.do('dropSpellbook', { spells: 'Searing Glare', to: 'Ann' });
  await ann.do('memorize', { spell: 'Searing Glare' });
  expect(await originOf('searing-glare')).toBe('learned');
});

test('B1 memorizing a Known spell takes a daily action', async () => {
  const { ann, set, actionsUsed } = await openStudy();
  await set('Ann', { transcription: 0 });
  expect(await ann.refused('memorize', { spell: 'Heal' })).toContain('no daily actions left');
  await set('Ann', { transcription: 1 });
  await ann.do('memorize', { spell: 'Heal' });
  expect(await actionsUsed()).toBe(1);
});

test('T3 without stars, Lullaby rolls to attack', async () => {
  const { gm, set, cast, dice, effects } = await openCamp({ starters: ['Lullaby'] });
  await gm.do('changeSetting', { setting: 'stars', value: 'off' });
  await set('Orc', { defense: 30 });
  dice(20);
  expect((await cast('Ann', 'Lullaby', 'Orc')).of('attack')).toMatchObject([
    { check: { total: 25 }, hit: false },
  ]);
  expect(await effects('Orc')).toEqual([]);
});

test('O3 row 1 halves the whole attack bonus', async () => {
  const { set, cast, dice } = await openCamp({ starters: ['Bless'] });
  dice(3);
  await cast('Bo', 'Bless', 'Ann');
  await set('Ann', { attack: 6, mp: 0 });
  dice(7, 1, 10);
  // Proficiency 5, attack 6 and Bless 3 make 14.
  expect((await cast('Ann', 'Fireball', 'Orc', { overcast: true })).of('attack')).toMatchObject([
    { check: { total: 17 } },
  ]);
});

test('O3 row 6 Resolve and Sanity at 0 each take 2 off a check, where they are in play', async () => {
  const { gm, ann, set, dice, drop } = await openStudy();
  await gm.do('createNpcs', { name: 'Orc' });
  const swing = async () => (dice(1), await ann.do('strike', { target: 'Orc' })).of('attack')[0]?.check.total;
  await set('Ann', { resolve: 0 });
  expect(await swing()).toBe(0);
  await set('Ann', { sanity: 0 });
  expect(await swing()).toBe(-2);
  await drop('tome', 'Gust', 99);
  expect((await ann.do('study', { item: 'Gust' })).of('tome-check')).toMatchObject([{ total: 11 }]);
  await gm.do('preset', { name: 'mage-wars' });
  expect(await swing()).toBe(2);
});

test('R9, D3 a long rest counts a day for each 24 hours begun', async () => {
  const { gm, ann } = await openStudy();
  const days = [];
  for (const hours of [7, 8, 24, 25]) days.push((await ann.do('rest', { hours })).of('rested')[0]?.newDay);
  expect(days).toEqual([null, 2, 3, 5]);
  await gm.do('grant', { character: 'Ann', spell: 'Miracle' });
  await ann.do('cast', { spell: 'Miracle' });
  expect((await ann.do('rest', { hours: 168 })).of('rested')).toMatchObject([{ newDay: 12 }]);
  expect((await ann.do('cast', { spell: 'Miracle' })).of('declared')).toHaveLength(1);
});

test('E1, R10 a throwaway character waits for gm-approval, as does its siphon, and only a GM deletes it in a fight', async () => {
  const { gm, ann, set, remove } = await openArena();
  await gm.do('changeSetting', { setting: 'gm-approval', value: 'on' });
  const making = await ann.do('createCharacter', { name: 'Spare' });
  expect(making.question).toMatchObject({ askedOf: 'gm' });
  await making.answerAs(gm, 'Approve');
  await ann.do('join', { as: 'Spare' });
  await set('Ann', { mp: 0 });
  const siphon = await ann.do('siphonAlly', { as: 'Ann', ally: 'Spare' });
  expect(siphon.question).toMatchObject({ askedOf: 'gm' });
  expect((await siphon.answerAs(gm, 'Approve')).of('siphoned')).toHaveLength(1);
  expect(await ann.refused('deleteCharacter', { name: 'Spare' })).toContain('Only a GM');
  expect((await remove('Spare')).of('left')).toHaveLength(1);
});

test('R10 a victim who is a character takes a GM’s approval, and dies', async () => {
  const { gm, ann, set, sheet, effects } = await openCamp();
  await set('Ann', { mp: 0 });
  expect(await ann.refused('sacrifice', { victim: 'me' })).toContain('someone else');
  const asked = await ann.do('sacrifice', { victim: 'Bo' });
  expect(asked.question).toMatchObject({
    askedOf: 'gm',
    lines: ['Ann wants to sacrifice Bo, who will die.'],
  });
  await asked.answerAs(gm, 'Approve');
  expect([(await sheet('Ann')).pools.mp, (await sheet('Bo')).pools.hp]).toEqual([5, 0]);
  expect(await effects('Bo')).toEqual([['Dead', null]]);
  expect(await ann.refused('sacrifice', { victim: 'Bo' })).toContain('already dead');
  expect((await ann.do('sacrifice', { victim: 'a goat' })).of('sacrificed')).toMatchObject([
    { victim: 'a goat' },
  ]);
});

test('D3 only a GM undoes the cast of a limited spell or a scroll', async () => {
  const { gm, ann, drop, sheet } = await openStudy();
  await gm.do('grant', { character: 'Ann', spell: 'Omen' });
  await ann.do('cast', { spell: 'Omen' });
  expect(await ann.refused('undo')).toContain('spent a limited use');
  await (await gm.do('undo')).answer('Undo');
  expect((await sheet('Ann')).uses).toEqual([]);
  await drop('scroll', 'Douse');
  await ann.do('hold', { item: 'Douse' });
  await (await ann.do('cast', { spell: 'Douse' })).answer('Cast it');
  expect(await ann.refused('undo')).toContain('spent a limited use');
});
