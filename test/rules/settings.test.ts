import { describe, expect, test } from 'vitest';
import { SWITCHES } from '../../src/rules/model/settings.js';
import { openStudy } from './learning/study-room.js';

type Study = Awaited<ReturnType<typeof openStudy>>;

const switchesOn = async ({ state }: Study) => {
  const game = await state();
  return SWITCHES.filter((rule) => game.on(rule)).join(' ');
};

describe('presets', () => {
  test.each([
    [undefined, 'mana counterspell requirements memory speeds cooldowns stars resistance'],
    ['blended', 'mana counterspell requirements memory speeds cooldowns stars resistance'],
    ['fourth-crusade', 'mana counterspell'],
    ['mage-wars', 'requirements memory speeds cooldowns stars resistance attacks-start-combat'],
  ] as const)('%s turns on: %s', async (preset, expected) => {
    expect(await switchesOn(await openStudy({ preset }))).toBe(expected);
  });

  test('a preset resets the switches and keeps the house settings', async () => {
    const game = await openStudy();
    await game.setting('dabbling', 'on');
    await game.setting('counter-window', '60');
    await game.gm.do('preset', { name: 'fourth-crusade' });
    expect(await switchesOn(game)).toBe('mana counterspell');
    expect((await game.state()).settings['counter-window']).toBe(60);
  });

  test('switching loses no stored data', async () => {
    const game = await openStudy({ level: 8 });
    const { gm, ann, sheet, setting } = game;
    await game.study('Gust');
    await ann.do('levelUp');
    await gm.do('dropItem', { mp: 7, bonuses: 'ruby 15', to: 'Ann' });
    await game.fight();
    await ann.do('cast', { spell: 'Mage Armor' });
    const before = await sheet('Ann');
    for (const name of ['mage-wars', 'fourth-crusade', 'blended'] as const) await gm.do('preset', { name });
    for (const rule of SWITCHES) await setting(rule, 'on');
    for (const rule of SWITCHES) await setting(rule, 'off');
    await gm.do('preset', { name: 'blended' });
    expect(await sheet('Ann')).toEqual(before);
    expect(before).toMatchObject({ pools: { mp: 25 }, dailyActionsUsed: 1, cooldowns: [{ rounds: 3 }] });
  });
});

describe('switches', () => {
  const events = async ({ ann }: Study, spell: string, target?: string) =>
    (await ann.do('cast', { spell, target })).events.map(({ type }) => type);
  const signs: Record<(typeof SWITCHES)[number], (game: Study) => Promise<boolean>> = {
    mana: async (game) => (await events(game, 'Mage Armor')).includes('pool'),
    async counterspell(game) {
      await game.bo.do('createCharacter', { name: 'Bo' });
      return !(await events(game, 'Fireball', 'Bo')).includes('cast-ended');
    },
    requirements: async ({ study }) => (await study('Granite Fist')).of('not-yet-castable').length > 0,
    memory: async ({ study }) => (await study('Gust')).of('daily-action').length > 0,
    async speeds(game) {
      await game.fight();
      return !(await events(game, 'Heal')).includes('cast-ended');
    },
    async cooldowns(game) {
      await game.fight();
      return (await events(game, 'Mage Armor')).includes('cooldown');
    },
    async stars(game) {
      game.dice(20);
      return (await events(game, 'Fireball', 'Rat')).includes('star-check');
    },
    async resistance({ gm }) {
      const hit = await gm.do('damage', { character: 'Rat', amount: '10', school: 'fire' });
      return hit.of('damage')[0]?.amount === 7;
    },
    'attacks-start-combat': async (game) => (await events(game, 'Fireball', 'Rat')).includes('encounter'),
    async dabbling({ ann, set }) {
      await set('Ann', { 'mage-level': 2 });
      return (await ann.do('roll', { dice: 'L' })).of('roll')[0]?.roll.total === 2;
    },
  };

  test.each(SWITCHES.flatMap((rule) => [[rule, 'on'] as const, [rule, 'off'] as const]))(
    '%s %s shows in play',
    async (rule, value) => {
      const game = await openStudy();
      await game.gm.do('createNpcs', { name: 'Rat', template: 'monster', resistances: 'ruby 25' });
      await game.setting(rule, value);
      expect(await signs[rule](game)).toBe(value === 'on');
    },
  );

  test('counterspell needs mana, and comes back with it', async () => {
    const game = await openStudy({ preset: 'fourth-crusade' });
    await game.setting('mana', 'off');
    expect(await switchesOn(game)).toBe('');
    expect(await game.ann.refused('counterspell')).toContain('mana');
    expect(await game.gm.refused('changeSetting', { setting: 'counterspell', value: 'on' })).toContain(
      'mana',
    );
    await game.setting('mana', 'on');
    expect(await switchesOn(game)).toBe('mana counterspell');
  });

  test('a command whose rule is off names the setting', async () => {
    const { ann, gm } = await openStudy({ preset: 'mage-wars' });
    expect(await ann.refused('spend', { amount: 1 })).toContain('mana');
    expect(await ann.refused('counterspell')).toContain('counterspell');
    await gm.do('preset', { name: 'fourth-crusade' });
    // M11: until it has been cast, forgetting it takes the pick back.
    await ann.do('cast', { spell: 'Fireball', target: 'the door' });
    expect(await ann.refused('forget', { spell: 'Fireball' })).toContain('memory');
    expect(await ann.refused('memorize', { spell: 'Heal' })).toContain('memory');
  });
});

describe('house settings', () => {
  test('only a GM changes settings, and only a manager names the GM role', async () => {
    const { ann, gm, service } = await openStudy();
    const role = { id: '400000000000000001', name: 'Storytellers' };
    const change = (setting: string, value: string) =>
      service.act({ ...ann.caller, roleIds: [role.id] }, `${setting} ${value}`, 'changeSetting', {
        setting,
        value,
      });
    expect(await ann.refused('preset', { name: 'mage-wars' })).toContain('Only a GM');
    await gm.do('changeSetting', { setting: 'gm-role', value: '@storytellers', roles: [role] });
    await expect(change('stars', 'off')).resolves.toMatchObject({ kind: 'done' });
    await expect(change('gm-role', 'none')).rejects.toThrow('Manage Server');
    await gm.do('changeSetting', { setting: 'gm-role', value: 'none' });
    await expect(change('stars', 'on')).rejects.toThrow('Only a GM');
  });

  test('bad values are refused', async () => {
    const { gm } = await openStudy();
    for (const [setting, value, hint] of [
      ['counter-window', '0', '1 second to 1 day'],
      ['counter-window', '86401', '1 second to 1 day'],
      ['reminder', '8 days', '7 days'],
      ['pace', 'brisk', 'live or slow'],
      ['clock', 'wall', 'story or real'],
      ['cooldown-slots', '0', '1 to 20'],
      ['check-dice', 'banana', '1d20'],
      ['check-dice', '1d20+P', '1d20'],
      ['stars', 'perhaps', 'on or off'],
      ['weather', 'on', 'no setting'],
    ] as const)
      expect(await gm.refused('changeSetting', { setting, value })).toContain(hint);
  });

  test('counter-window is how long a spell waits', async () => {
    const { ann, bo, setting, wait } = await openStudy();
    await bo.do('createCharacter', { name: 'Bo' });
    await setting('counter-window', '86400');
    await ann.do('cast', { spell: 'Fireball', target: 'Bo' });
    expect(await wait(86_399)).toEqual([]);
    expect((await wait(1))[0]).toMatchObject({ type: 'cast-ended', how: 'landed' });
  });

  test('a change of pace sets the window, which a GM may then change', async () => {
    const { gm, setting, state } = await openStudy();
    const slowed = await gm.do('changeSetting', { setting: 'pace', value: 'Slow' });
    expect(slowed.of('setting')).toMatchObject([
      { name: 'pace', before: 'live', after: 'slow' },
      { name: 'counter-window', before: '20 seconds', after: '12 hours' },
    ]);
    await setting('counter-window', '18h');
    await setting('pace', 'slow');
    await setting('reminder', 'off');
    expect((await state()).settings).toMatchObject({ 'counter-window': 64_800, reminder: null });
    await setting('pace', 'live');
    expect((await state()).settings['counter-window']).toBe(20);
  });

  test('check-dice replaces the d20', async () => {
    const { ann, setting, drop, dice } = await openStudy();
    await setting('check-dice', '3d6');
    await drop('scroll', 'Gust');
    dice(1, 2, 3);
    const copied = await (await ann.do('copyScroll', { item: 'Gust' })).answer('Transcribe');
    expect(copied.of('scroll-check')[0]?.check.total).toBe(10);
  });

  test('cooldown-slots caps the spells that are cooling', async () => {
    const { ann, setting, fight } = await openStudy();
    await setting('cooldown-slots', '1');
    await fight();
    await ann.do('cast', { spell: 'Mage Armor' });
    expect(await ann.refused('cast', { spell: 'Heal' })).toContain('slots are full');
  });

  test.each([
    ['on', 40],
    ['off', 5],
  ])('long-rest-heals %s leaves %i HP', async (value, hp) => {
    const { ann, set, setting, sheet } = await openStudy();
    await setting('long-rest-heals', value);
    await set('Ann', { hp: 5, mp: 0 });
    await ann.do('rest', { length: 'long' });
    expect((await sheet('Ann')).pools).toMatchObject({ hp, mp: 23 });
  });

  test('sacrifice can be turned off', async () => {
    const { ann, set, setting } = await openStudy();
    await set('Ann', { mp: 0 });
    expect((await ann.do('sacrifice')).of('pool')).toMatchObject([{ after: 5 }]);
    await setting('sacrifice', 'off');
    expect(await ann.refused('sacrifice')).toContain('sacrifice setting');
  });

  test('gm-approval holds a level-up until a GM agrees', async () => {
    const { ann, gm, setting, sheet } = await openStudy();
    await setting('gm-approval', 'on');
    const waiting = await ann.do('levelUp');
    await expect(waiting.answer('Approve')).rejects.toThrow('Only a GM');
    expect((await sheet('Ann')).stats.level).toBe(6);
    await waiting.answerAs(gm, 'Approve');
    expect((await sheet('Ann')).stats.level).toBe(7);
  });

  test('gm-only-sheets leaves players the templates and nothing more', async () => {
    const { ann, set, setting, sheet } = await openStudy();
    await setting('gm-only-sheets', 'on');
    expect(await ann.refused('setField', { field: 'lore', value: '9' })).toContain('gm-only-sheets');
    expect(await ann.refused('createCharacter', { name: 'Zed', level: 24 })).toContain('gm-only-sheets');
    await ann.do('createCharacter', { name: 'Zed', template: 'druid' });
    await set('Zed', { lore: 9 });
    expect((await sheet('Zed')).stats.lore).toBe(9);
  });
});
