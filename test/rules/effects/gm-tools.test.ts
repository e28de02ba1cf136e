import { expect, test } from 'vitest';
import { openArena, openCamp } from '../combat/arena.js';
import { told } from '../notation/written.js';

test('NPC copies are numbered, take the figures given and join on the red side', async () => {
  const game = await openArena();
  const design = {
    name: 'Ogre',
    template: 'monster',
    hp: 70,
    defense: 14,
    stars: '00',
    resistances: 'ruby 50',
  };
  await game.gm.do('createNpcs', { ...design, count: 2 });
  const more = await game.gm.do('createNpcs', { ...design, count: 2 });
  expect(more.of('joined')).toMatchObject([
    { who: { name: 'Ogre 3' }, side: 1 },
    { who: { name: 'Ogre 4' }, side: 1 },
  ]);
  expect(await game.sheet('Ogre 4')).toMatchObject({
    stars: 'infinite',
    pools: { hp: 70 },
    stats: { defense: 14, 'resist-ruby': 50 },
  });
  expect((await game.gm.do('createNpcs', { name: 'Spy', join: false })).of('joined')).toEqual([]);
});

test('damage is rolled once for everyone named, and stops at 0', async () => {
  const game = await openCamp();
  await game.set('Bo', { hp: 4 });
  game.dice(3, 4);
  await game.gm.do('damage', { character: 'Ann, Bo', amount: '2d6+1' });
  expect(await game.hp('Ann', 'Bo')).toEqual([32, 0]);
  await game.gm.do('damage', { character: 'Ann', amount: '6', pool: 'sanity' });
  expect((await game.sheet('Ann')).pools.sanity).toBe(14);
  expect(await game.gm.refused('damage', { character: 'Ann', amount: '-3' })).toMatch(/negative/);
});

test('M6 healing stops at the maximum unless the GM says otherwise', async () => {
  const game = await openCamp();
  await game.set('Ann', { hp: 38 });
  await game.gm.do('heal', { character: 'Ann', amount: '5' });
  await game.gm.do('heal', { character: 'Bo', amount: '5', pastMaximum: true });
  expect(await game.hp('Ann', 'Bo')).toEqual([40, 45]);
});

test('E4 healing does not undo death, and clearing it leaves 1 HP', async () => {
  const game = await openCamp();
  await game.gm.do('damage', { character: 'Ann', amount: '40' });
  await game.kill('Ann');
  expect(await game.gm.refused('heal', { character: 'Ann', amount: '5' })).toMatch(/dead/);
  await game.gm.do('clear', { character: 'Ann', condition: 'death' });
  expect(await game.sheet('Ann')).toMatchObject({ pools: { hp: 1 }, effects: [] });
});

test('clearing a name ends all that goes by it, and clearing a condition only that', async () => {
  const game = await openArena({ starters: ['Leaden Limbs'] });
  await game.cast('Orc', 'Leaden Limbs', 'Ann');
  await game.cast('Imp', 'Leaden Limbs', 'Bo');
  await game.gm.do('impose', { character: 'Cy', effect: 'helpless', name: 'Bound' });
  await game.gm.do('clear', { character: 'Ann', condition: 'Leaden Limbs' });
  await game.gm.do('clear', { character: 'Bo', condition: 'slowed' });
  await game.gm.do('clear', { character: 'Cy', condition: 'bound' });
  expect(await Promise.all(['Ann', 'Bo', 'Cy'].map(game.effects))).toEqual([[], [['Leaden Limbs', 3]], []]);
});

test('an amount goes with a number to change, and with nothing else', async () => {
  const { gm } = await openCamp();
  expect(await gm.refused('impose', { character: 'Ann', effect: 'defense' })).toMatch(/how much/);
  expect(await gm.refused('impose', { character: 'Ann', effect: 'slowed', amount: 3 })).toMatch(/rounds/);
  expect(await gm.refused('impose', { character: 'Ann', effect: 'luck', amount: 3 })).toMatch(/luck/);
});

test('the GM’s tools are refused to players', async () => {
  const { ann } = await openArena();
  const refusals = [
    await ann.refused('createNpcs', { name: 'Pet' }),
    await ann.refused('damage', { character: 'Orc', amount: '9' }),
    await ann.refused('heal', { character: 'Ann', amount: '9' }),
    await ann.refused('impose', { character: 'Orc', effect: 'dead' }),
    await ann.refused('clear', { character: 'Ann' }),
    await ann.refused('changeSide', { character: 'Orc', side: 'blue' }),
    await ann.refused('move', { as: 'Orc', square: 'A1' }),
    await ann.refused('endEncounter'),
  ];
  expect(refusals).toEqual(Array(8).fill(expect.stringMatching(/GM/)));
});

test('a 31st effect pushes out only the bearer’s own harmless spell, and is otherwise refused unpaid', async () => {
  const game = await openArena({ starters: ['Mage Armor', 'Bless'] });
  await game.gm.do('impose', { character: 'Orc', effect: 'Curse' });
  await game.cast('Orc', 'Mage Armor');
  for (let mark = 3; mark <= 30; mark++)
    await game.gm.do('impose', { character: 'Orc', effect: `Note ${mark}` });
  const hexed = await game.cast('Ann', 'Hex', 'Orc');
  expect(hexed.of('effect-ended')).toMatchObject([{ name: 'Mage Armor', why: 'crowded-out' }]);
  expect(await game.gm.refused('impose', { character: 'Orc', effect: 'Note 31' })).toMatch(/30/);
  await game.grant('Orc', 'Bless');
  expect(await game.gm.refused('cast', { as: 'Orc', spell: 'Bless' })).toMatch(/at most 30 effects/);
  // Renewing takes no more room, and death is never refused.
  await game.cast('Ann', 'Hex', 'Orc');
  await game.kill('Orc');
  const effects = await game.effects('Orc');
  expect([effects.length, effects[0][0]]).toEqual([31, 'Curse']);
});

test('a GM’s effect may be spell notation, which nothing resists', async () => {
  const game = await openArena();
  await game.set('Orc', { 'resist-genesis': 100, damage: 9 });
  game.dice(3, 2, 4);
  await game.gm.do('impose', {
    character: 'Orc',
    effect: 'damage 1d4 each round',
    name: 'Bleeding',
    rounds: 3,
  });
  expect([await game.hp('Orc'), await game.effects('Orc')]).toEqual([[37], [['Bleeding', 3]]]);
  await game.turns(20);
  expect([await game.hp('Orc'), await game.effects('Orc')]).toEqual([[31], []]);
  await game.gm.do('impose', { character: 'Bo', effect: 'condition unconscious until damaged' });
  expect(await game.effects('Bo')).toEqual([['Unconscious', null]]);
  for (const effect of ['push 2', 'damage 1d6+P', 'summon 2 Wolf'])
    expect(await game.gm.refused('impose', { character: 'Orc', effect })).toContain('needs a caster');
  expect(await game.gm.refused('impose', { character: 'Orc', effect: 'damage 1d4 a turn' })).toContain('try');
});

test.each(['Bleeding', 'Shield of faith', 'Mark of the wolf'])(
  '“%s” says that it is only a reminder',
  async (effect) => {
    const { gm } = await openArena();
    expect(told(await gm.do('impose', { character: 'Orc', effect }))).toBe(
      `Orc gets ${effect} (only a reminder).`,
    );
  },
);

test('a GM’s amount of 10-15 is a roll in that span', async () => {
  const { gm, dice, hp } = await openArena();
  dice(6);
  await gm.do('damage', { character: 'Orc', amount: '10-15' });
  expect(await hp('Orc')).toEqual([25]);
});
