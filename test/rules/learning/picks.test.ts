import { expect, test } from 'vitest';
import { openStudy } from './study-room.js';

test('M8 a Mage has 4 Spells Known, and a fifth pick is refused', async () => {
  const { ann, known } = await openStudy();
  await ann.do('learn', { spell: 'Gust' });
  expect(await known()).toEqual(['fireball', 'heal', 'mage-armor', 'gust']);
  expect(await ann.refused('learn', { spell: 'Douse' })).toContain('4/4');
});

test('M8 a Druid has 3 Spells Known and 2 Nature powers', async () => {
  const { ann, sheet } = await openStudy({ template: 'druid' });
  await ann.do('learn', { spell: 'Douse' });
  const origins = (await sheet('Ann')).spells.map(({ origin }) => origin);
  expect(origins.sort()).toEqual(['pick', 'pick', 'pick', 'power', 'power']);
  expect(await ann.refused('learn', { spell: 'Grasping Roots' })).toContain('3/3');
});

test('M8 a free Spell Power is spent before a pick, and buys only a power', async () => {
  const { ann, set, originOf } = await openStudy({ template: 'druid' });
  await set('Ann', { 'spell-powers': 4 });
  await ann.do('learn', { spell: 'Grasping Roots' });
  await ann.do('learn', { spell: 'Douse' });
  expect([await originOf('grasping-roots'), await originOf('douse')]).toEqual(['power', 'pick']);
  expect(await ann.refused('learn', { spell: 'Tailwind' })).toContain('3/3');
});

test('M8 a known spell cannot be picked, and a revoked pick comes back', async () => {
  const { ann, gm, known } = await openStudy();
  expect(await ann.refused('learn', { spell: 'Heal' })).toContain('already knows');
  await ann.do('learn', { spell: 'Gust' });
  await gm.do('revoke', { character: 'Ann', spell: 'Gust' });
  await ann.do('learn', { spell: 'Douse' });
  expect(await known()).toEqual(['fireball', 'heal', 'mage-armor', 'douse']);
});

test('M8 a pick must meet the requirements, and the refusal names each', async () => {
  const { ann } = await openStudy({ template: 'auramancer' });
  expect(await ann.refused('learn', { spell: 'Earthquake' })).toMatch(/Elemental.*Earth.*level 23/);
});

test.each(['blended', 'fourth-crusade', 'mage-wars'] as const)(
  'M8 a Commoner has no picks under %s',
  async (preset) => {
    const { ann, known } = await openStudy({ preset, template: 'commoner' });
    await ann.refused('learn', { spell: 'Gust' });
    expect(await known()).toEqual([]);
  },
);

test('M9 a pick buys one power of the occupation’s group', async () => {
  const { ann, originOf } = await openStudy({ template: 'priest' });
  await ann.do('learn', { spell: 'Omen' });
  expect(await originOf('omen')).toBe('pick');
  expect(await ann.refused('learn', { spell: 'Kneel' })).toContain('4/4');
});

test.each(['blended', 'fourth-crusade'] as const)(
  'M9 Divine Favor opens only the Divine group to a Mage under %s',
  async (preset) => {
    const { ann, set, originOf } = await openStudy({ preset });
    expect(await ann.refused('learn', { spell: 'Smite' })).toContain('Divine Favor');
    await set('Ann', { traits: 'divine favor' });
    expect(await ann.refused('learn', { spell: 'Barkskin' })).toContain('Nature');
    await ann.do('learn', { spell: 'Smite' });
    expect(await originOf('smite')).toBe('pick');
  },
);

test('M9 powers-by-occupation shuts out the trait but not the Priest', async () => {
  const { ann, bo, set, setting } = await openStudy();
  await set('Ann', { traits: 'Divine Favor' });
  await setting('powers-by-occupation', 'on');
  expect(await ann.refused('learn', { spell: 'Smite' })).not.toContain('Favor');
  await bo.do('createCharacter', { name: 'Bo', template: 'priest' });
  expect((await bo.do('learn', { spell: 'Omen' })).of('spell')).toMatchObject([{ how: 'picked' }]);
});

test('L3 a spell is Gained by level, Learned from a tome, or Granted', async () => {
  const { ann, gm, study, originOf } = await openStudy({ level: 8 });
  await study('Gust');
  await gm.do('grant', { character: 'Ann', spell: 'Earthquake' });
  await ann.do('levelUp');
  expect(await originOf('gust')).toBe('learned');
  expect(await originOf('earthquake')).toBe('granted');
  expect(await ann.refused('memorize', { spell: 'Earthquake' })).toContain('granted');
  await (await ann.do('takeOffer')).answer('sunbeam');
  expect(await originOf('sunbeam')).toBe('gained');
});

test('L3 granting a known spell frees its pick and its slot', async () => {
  const { ann, gm, memorized, known } = await openStudy();
  await gm.do('grant', { character: 'Ann', spell: 'Fireball' });
  await ann.do('learn', { spell: 'Gust' });
  await ann.do('learn', { spell: 'Douse' });
  expect(await memorized()).toEqual(['mage-armor']);
  expect(await known()).toHaveLength(5);
});
