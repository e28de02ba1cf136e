import { expect, test } from 'vitest';
import { onRealClock } from '../../support/real-clock.js';
import { openMages } from './mages.js';

test('E4 outside an encounter 10 rounds are 60 seconds', async () => {
  const { ann, effects, wait } = await onRealClock(openMages());
  await ann.do('cast', { spell: 'Mage Armor', target: 'Bo' });
  await wait(59);
  expect(await effects('Bo')).toEqual(['Mage Armor']);
  await wait(1);
  expect(await effects('Bo')).toEqual([]);
});

test('E4 a spell that acts each round for 3 rounds acts three times, 6 seconds apart', async () => {
  const { ann, grant, pools, set, wait } = await onRealClock(openMages());
  await grant('Ann', { name: 'Knit', duration: 3, effects: [{ kind: 'heal', dice: '2', eachRound: true }] });
  await set('Bo', { hp: 10 });
  await ann.do('cast', { spell: 'Knit', target: 'Bo' });
  for (const [seconds, hp] of [
    [5, 12],
    [1, 14],
    [600, 16],
  ] as const) {
    await wait(seconds);
    expect((await pools('Bo')).hp).toBe(hp);
  }
});

test.each(['down', 'dead', 'helpless'])('E4 one who is %s cannot cast, counter or siphon', async (state) => {
  const { gm, ann, bo, set, wear } = await openMages();
  await gm.do('placeLeyline', { mp: 10 });
  await wear('Bo', { name: 'Ring', mp: 10 });
  await ann.do('cast', { spell: 'Zap', target: 'Bo' });
  await set('Bo', { mp: 10 });
  if (state === 'down') await set('Bo', { hp: 0 });
  else await gm.do('impose', { character: 'Bo', effect: state });
  expect(await bo.refused('cast', { spell: 'Heal' })).toContain(state);
  expect(await bo.refused('counterspell')).toContain(state);
  expect(await bo.refused('siphonAlly', { ally: 'Ann' })).toContain(state);
  expect(await bo.refused('siphonItem', { item: 'Ring' })).toContain(state);
  expect(await bo.refused('siphonLeyline')).toContain(state);
});

test.each(['healed', 'rested'])('E4 at 0 HP a character is down until %s', async (how) => {
  const { ann, bo, pools, set, wait } = await openMages();
  await set('Bo', { hp: 4 });
  await ann.do('cast', { spell: 'Zap', target: 'Bo' });
  await wait(3600);
  expect((await pools('Bo')).hp).toBe(0);
  await (how === 'healed' ? ann.do('cast', { spell: 'Heal', target: 'Bo' }) : bo.do('rest'));
  expect((await bo.do('cast', { spell: 'Mage Armor' })).of('declared')).toHaveLength(1);
});

test('E4 healing does not raise the dead, and a GM can', async () => {
  const { gm, ann, bo, pools, set } = await openMages();
  await set('Bo', { hp: 0 });
  await gm.do('impose', { character: 'Bo', effect: 'dead' });
  await ann.do('cast', { spell: 'Heal', target: 'Bo' });
  expect((await pools('Bo')).hp).toBe(0);
  await gm.do('clear', { character: 'Bo', condition: 'death' });
  expect((await bo.do('cast', { spell: 'Mage Armor' })).of('declared')).toHaveLength(1);
});
