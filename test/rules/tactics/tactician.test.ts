import { describe, expect, test } from 'vitest';
import { settle } from '../../../scripts/balance/arena.js';
import { addCondition } from '../../../src/rules/effects/effect-list.js';
import { newItem, newWeapon } from '../../../src/rules/items/new-item.js';
import { nextStep } from '../../../src/rules/tactics/tactician.js';
import { skirmish } from './skirmish.js';

const OGRE = { kind: 'Hill Ogre' };
const FRIEND = { kind: 'Fighter', side: 0 };

describe('moving', () => {
  test('a brawler closes in and strikes, or gets as near as it can', () => {
    const near = skirmish({ Wolf: { kind: 'Wolf', at: 'A5' }, Ogre: { ...OGRE, at: 'E5' } });
    expect(near.play()).toEqual(['move D5', 'attack Ogre']);
    const far = skirmish({ Ann: { kind: 'Fighter', at: 'A5' }, Ogre: { ...OGRE, at: 'Z5' } });
    expect(far.play()).toEqual(['move G5']);
  });

  test('a caster strikes and then steps away, and stays put when far enough', () => {
    const { play } = skirmish({ Ann: { at: 'M5' }, Bo: { kind: 'Fighter', at: 'N5' } });
    expect(play()).toEqual(['fireball Bo', 'move G5']);
    expect(skirmish({ Ann: { at: 'A5' }, Bo: { kind: 'Fighter', at: 'N5' } }).play()).toEqual([
      'fireball Bo',
    ]);
  });

  test('it walks round a wall for a clear line', () => {
    const plan = ['...#...', '...#...', '...#...', '.......'].join('\n');
    const { play } = skirmish({ Ann: { at: 'C1' }, Bo: { kind: 'Fighter', at: 'E1' } }, { plan });
    expect(play()).toEqual(['move E4', 'fireball Bo']);
  });

  test('it goes for another foe when there is no room beside the nearest', () => {
    const wolf = (at: string) => ({ kind: 'Wolf', side: 0, at });
    const pack = { Wolf: wolf('C1'), One: wolf('B1'), Two: wolf('B2'), Three: wolf('A2') };
    const { play } = skirmish({
      ...pack,
      Near: { kind: 'Fighter', at: 'A1' },
      Far: { kind: 'Fighter', at: 'T1' },
    });
    expect(play()).toEqual(['move K1']);
  });

  test('it stands up first, and does nothing while helpless', () => {
    const { act, sheet, play } = skirmish({ Wolf: { kind: 'Wolf' }, Ogre: OGRE });
    act((game) => addCondition(game, sheet('Wolf'), 'prone'));
    expect(play()).toEqual(['stand', 'attack Ogre']);
    act((game) => addCondition(game, sheet('Wolf'), 'helpless'));
    expect(play()).toEqual([]);
  });

  test('it leaves a harmful zone, and does not cross one', () => {
    const { play, sheet, brew } = skirmish({
      Ann: { at: 'L5', spells: ['coals'], stats: { move: 0 } },
      Bo: { kind: 'Fighter', at: 'A5' },
      Cy: { kind: 'Fighter', at: 'F5' },
    });
    brew('coals', ['damage 9'], { area: { radius: 1, range: 8 }, zone: true, duration: 9 });
    expect(play()).toEqual(['coals F5']);
    expect(play('Cy')).toEqual(['move K5', 'attack Ann']);
    for (let turn = 0; turn < 3; turn++) play('Bo');
    expect(play('Bo')).toEqual(['attack Ann']);
    expect(sheet('Bo').pools.hp).toBe(60);
  });
});

describe('choosing', () => {
  test('it takes homebrew that is better, and not what a known resistance would stop', () => {
    const fight = (stats = {}) => {
      const { play, brew } = skirmish({ Ann: { spells: ['fireball', 'rot'] }, Bo: { ownerId: 'bo', stats } });
      brew('rot', ['damage 30'], { school: 'death' });
      return play();
    };
    expect(fight()).toEqual(['rot Bo']);
    expect(fight({ 'resist-negative': 90 })).toEqual(['fireball Bo']);
  });

  test('a spell that is too large to forecast is judged by its average', () => {
    const { play, brew } = skirmish({ Ann: { spells: ['fireball', 'ruin'] }, Ogre: OGRE });
    brew('ruin', ['damage 100d100']);
    expect(play()).toEqual(['ruin Ogre']);
  });

  test('it finishes the wounded, and leaves the fallen', () => {
    const { play } = skirmish({ Ann: {}, Down: { ...OGRE, hp: 0 }, Whole: OGRE, Hurt: { ...OGRE, hp: 9 } });
    expect(play()).toEqual(['fireball Hurt']);
  });

  test.each([
    [55, 'fireball Ogre'],
    [12, 'heal Bo'],
    [0, 'heal Bo'],
  ])('with a friend at %i of 60 HP it casts %s', (hp, step) => {
    expect(
      skirmish({ Ann: { spells: ['fireball', 'heal'] }, Bo: { ...FRIEND, hp }, Ogre: OGRE }).play(),
    ).toEqual([step]);
  });

  test.each([
    ['condition helpless', 'Ogre'],
    ['modify attack -8', 'Ogre'],
    ['modify defense +8', 'Ann'],
    ['shield 20', 'Ann'],
    ['summon 2 Wolf', ''],
  ])('%s beats a punch, and is not cast again while it lasts', (effect, target) => {
    const { play, brew } = skirmish({ Ann: { spells: ['trick'] }, Ogre: OGRE });
    brew('trick', [effect], { duration: 5 });
    expect([...play(), ...play()]).toEqual([`trick ${target}`.trim(), 'attack Ogre']);
  });

  test('damage over time counts for its later rounds, but only once', () => {
    const { play, brew } = skirmish({ Ann: { spells: ['zap', 'burn'] }, Ogre: OGRE });
    brew('zap', ['damage 9']);
    brew('burn', ['damage 6 each round'], { duration: 3 });
    expect([...play(), ...play()]).toEqual(['burn Ogre', 'zap Ogre']);
  });

  test('it boosts as far as it can pay, where that is worth it', () => {
    const { play, brew, sheet } = skirmish({ Ann: { spells: ['zap'] }, Ogre: OGRE });
    brew('zap', ['damage 5+5*X'], { boost: 2 });
    sheet('Ann').pools.mp = 6;
    expect(play()).toEqual(['zap +2 Ogre']);
  });

  test('it draws a better weapon', () => {
    const { act, play, sheet } = skirmish({ Ann: { kind: 'Commoner', items: [] }, Ogre: OGRE });
    const axe = act((game) => newWeapon(game, { name: 'Axe', damage: '2d6', reach: 1, bonus: 0 }));
    sheet('Ann').items.push(Object.assign(axe, { carried: 'pack' }));
    expect(play()).toEqual(['attack Ogre']);
    expect(axe.carried).toBe('hand');
  });
});

describe('holding back', () => {
  test('it never overcasts, reads a scroll or falls by its own spell', () => {
    const { act, play, sheet, brew } = skirmish({ Ann: { spells: ['fireball', 'pact'], hp: 5 }, Ogre: OGRE });
    brew('pact', ['damage 50', 'damage 1d6 on caster']);
    const scroll = act((game) => newItem(game, 'scroll', 'Scroll', { spellIds: ['mind-spike'] }));
    sheet('Ann').items.push({ ...scroll, carried: 'hand' });
    sheet('Ann').pools.mp = 2;
    expect(play()).toEqual(['attack Ogre']);
  });

  test('an area is put where it catches both foes and no friend', () => {
    const { play, brew, sheet } = skirmish({
      Ann: { at: 'A5', spells: ['burst'] },
      Bo: { ...FRIEND, at: 'I5' },
      One: { ...OGRE, at: 'J5' },
      Two: { ...OGRE, at: 'J6' },
    });
    brew('burst', ['damage 10'], { area: { radius: 1, range: 12 } });
    expect(play()).toEqual(['burst K5']);
    expect(['Bo', 'One', 'Two'].map((name) => sheet(name).pools.hp)).toEqual([60, 68, 68]);
  });

  test('without squares it casts an area only if that spares friends by itself', () => {
    const fight = (reaches: 'everyone' | 'opponents') => {
      const { play, brew } = skirmish({ Ann: { spells: ['burst'] }, Bo: FRIEND, Ogre: OGRE });
      brew('burst', ['damage 20'], { area: { radius: 1, range: 12, reaches } });
      return play();
    };
    expect([...fight('everyone'), ...fight('opponents')]).toEqual(['attack Ogre', 'burst Ogre']);
  });

  test('it moves before a slow spell and not after', () => {
    const { play, brew } = skirmish({ Ann: { at: 'M5', spells: ['doom'] }, Ogre: { ...OGRE, at: 'N5' } });
    brew('doom', ['damage 40'], { speed: 'slow', range: 4 });
    expect(play()).toEqual(['move J5', 'doom Ogre']);
  });

  test('it reads a large repertoire outside the transaction, once', () => {
    const spells = Array.from({ length: 30 }, (_, index) => `bolt-${index + 1}`);
    const { act, sheet, brew } = skirmish({ Ann: { spells }, Ogre: OGRE });
    for (const [index, id] of spells.entries()) brew(id, [`damage ${index + 1}`]);
    const readOutside = [];
    const runOutside = (steps) => readOutside.push([...steps].map((step) => step()).length);
    const choose = () => act((game) => nextStep(Object.assign(game, { runOutside }), sheet('Ann')));

    expect([choose(), choose()]).toMatchObject([{ spellId: 'bolt-30' }, { spellId: 'bolt-30' }]);
    expect(readOutside).toEqual([30]);
  });

  test('it waits for a counter window, and takes its move once that has closed', () => {
    const { act, play, playOn } = skirmish({ Ann: { at: 'M5' }, Bo: { at: 'N5', autoCounter: 'ask' } });
    expect(play()).toEqual(['fireball Bo']);
    act(settle);
    expect(playOn('Ann')).toEqual(['move G5']);
  });
});
