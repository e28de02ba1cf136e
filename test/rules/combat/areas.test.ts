import { expect, test } from 'vitest';
import type { SpellDesignInput } from '../../../src/rules/model/spell.js';
import { openArena, openCamp } from './arena.js';

const spells: SpellDesignInput[] = [
  {
    name: 'Burst',
    mp: 4,
    types: ['physical'],
    area: { radius: 1, range: 10 },
    effects: [{ kind: 'damage', dice: '7' }],
  },
  { name: 'Rain', area: { radius: 1, range: 10 }, effects: [{ kind: 'heal', dice: '3' }] },
];
const SQUARES = { Ann: 'A1', Bo: 'A5', Cy: 'J10', Orc: 'E5', Imp: 'E6' };

test('E3 a hostile area passes over NPCs who are down, and a healing one does not', async () => {
  const { place, set, cast, dice, hp } = await openArena({ spells });
  await place(SQUARES);
  await set('Imp', { hp: 0 });
  dice(20);
  expect((await cast('Ann', 'Burst', 'E5')).of('attack').map(({ target }) => target.name)).toEqual(['Orc']);
  await cast('Ann', 'Rain', 'E5');
  expect(await hp('Orc', 'Imp')).toEqual([36, 3]);
});

test('E3 an area asks before it is paid for when it would miss a named target, or catch a friend', async () => {
  const { ann, place, grant, sheet, dice, hp } = await openArena({ spells });
  await place({ ...SQUARES, Imp: 'H8' });
  await grant('Ann', 'Burst');
  const aim = (target: string) => ann.do('cast', { spell: 'Burst', target });
  expect((await aim('A2')).question?.lines[0]).toBe('It will catch Ann, on the caster’s own side.');
  expect((await aim('B5')).question?.lines[0]).toBe('It will catch Bo, on the caster’s own side.');
  const asked = await aim('Orc, Imp');
  expect(asked.question?.lines[0]).toBe('Imp is outside the area, and will not be caught.');
  expect((await sheet('Ann')).pools.mp).toBe(23);
  dice(20);
  expect((await asked.answer('Cast anyway')).of('unaffected')).toMatchObject([
    { who: { name: 'Imp' }, why: 'not-caught' },
  ]);
  expect(await hp('Orc', 'Imp')).toEqual([33, 40]);
  expect((await aim('Bo')).question).toBeUndefined();
});

test('E3 outside a fight, an aura asks its caster’s player who else is near', async () => {
  const { ann, bo, grant, choices, effects } = await openCamp({ starters: ['Rallying Aura'] });
  await grant('Ann', 'Rallying Aura');
  await ann.do('cast', { spell: 'Rallying Aura' });
  const [choice] = await choices();
  expect(choice?.candidates.map(({ name }) => name)).toEqual(['Bo', 'Cy']);
  const choosing = { choiceId: choice!.id, byDefault: false };
  await bo.refused('choose', choosing);
  await (await ann.do('choose', choosing)).answer('Bo');
  expect((await Promise.all(['Ann', 'Bo', 'Cy'].map(effects))).map(({ length }) => length)).toEqual([
    2, 2, 0,
  ]);
});

test.each([
  [[], [40, 30, 35]],
  [['Bo'], [35, 35, 35]],
])(
  'O3 row 10 with two against two the player picks %j, and no ally is hit by default',
  async (picks, left) => {
    const { gm, ann, set, cast, dice, choices, hp } = await openArena();
    await gm.do('leave', { as: 'Cy' });
    await set('Ann', { mp: 0 });
    dice(7, 10);
    await cast('Ann', 'Zap', 'Orc', { overcast: true });
    const chosen = await ann.do('choose', { choiceId: (await choices())[0]!.id, byDefault: !picks.length });
    if (picks.length) await chosen.answer(...picks);
    expect(await hp('Bo', 'Orc', 'Imp')).toEqual(left);
  },
);

test.each(['dies', 'is down'])('E4 a Null Field ends when its caster %s', async (fate) => {
  const { cast, until, effects, kill, set } = await openArena({ starters: ['Null Field'] });
  await until('Orc');
  await cast('Orc', 'Null Field', 'Orc, Ann');
  await until('Orc');
  expect(await effects('Orc')).toEqual([['Null Field', 5]]);
  await (fate === 'dies' ? kill('Orc') : set('Orc', { hp: 0 }));
  expect((await effects('Orc')).flat()).not.toContain('Null Field');
});
