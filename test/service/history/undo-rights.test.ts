import { expect, test } from 'vitest';
import { onRealClock } from '../../support/real-clock.js';
import { damage, eachRound } from '../../../src/content/spells/parts.js';
import { numberOf, undo } from '../../support/game-state.js';
import { numbered, twoMages } from './scenes.js';

type RulesContext = Awaited<ReturnType<typeof twoMages>>;

const FOR_A_GM: Record<string, (game: RulesContext) => ReturnType<typeof undo>> = {
  'a heal of their own': ({ ann }) => ann.do('cast', { spell: 'Heal' }),
  async initiative({ gm, ann }) {
    await gm.do('startEncounter');
    return ann.do('join');
  },
  async 'a failed scroll check'({ gm, ann }) {
    await gm.do('dropRecord', { kind: 'scroll', spell: 'Ruby Ward', minimum: 99, to: 'Ann' });
    return (await ann.do('copyScroll', { item: 'Ruby Ward' })).answer('yes');
  },
  async 'a siphon'({ gm, ann, set }) {
    await set('Ann', { mp: 0 });
    await gm.do('placeLeyline', { mp: 50 });
    return ann.do('siphonLeyline');
  },
  async 'an overcast'({ ann, set, dice }) {
    await set('Ann', { mp: 0 });
    dice(1);
    return ann.do('cast', { spell: 'Mage Armor', overcast: true });
  },
  async 'a cast that the clock rolled for'({ ann, wait }) {
    const cast = await ann.do('cast', { spell: 'Fireball', target: 'Bo' });
    await wait(20);
    return cast;
  },
  async 'an action that the clock has rolled after'({ gm, ann, homebrew, wait }) {
    await homebrew({ name: 'Smoulder', duration: 10, effects: [eachRound(damage('1d6'))] });
    await gm.do('grant', { character: 'Ann', spell: 'Smoulder' });
    await ann.do('cast', { spell: 'Smoulder', target: 'Ann' });
    await wait(20);
    const spent = await ann.do('spend', { amount: 1 });
    await wait(6);
    return spent;
  },
  'an open cast at someone else': ({ ann }) => ann.do('cast', { spell: 'Fireball', target: 'Bo' }),
  'a gift': ({ ann }) => ann.do('give', { item: 'Spellbook', to: 'Bo' }),
  async 'a buff on an NPC'({ gm, ann }) {
    await gm.do('createNpcs', { name: 'Goblin' });
    return ann.do('cast', { spell: 'Mage Armor', target: 'Goblin' });
  },
  async 'the end of their turn'({ gm, ann, dice }) {
    dice(20, 1);
    await gm.do('startEncounter', { withParty: true });
    await gm.do('nextTurn');
    return ann.do('nextTurn');
  },
  'a random drop that they were given': ({ gm }) => gm.do('dropRecord', { kind: 'tome', to: 'Ann' }),
  'what the GM did as their character': ({ gm }) => gm.do('spend', { as: 'Ann', amount: 1 }),
  'another player’s action': ({ bo }) => bo.do('spend', { amount: 1 }),
  'the GM’s undo of their action': async ({ gm, ann }) => undo(gm, await ann.do('spend', { amount: 1 })),
};

test.each(Object.entries(FOR_A_GM))('a player cannot undo %s, and a GM can', async (_, act) => {
  const game = await onRealClock(twoMages());
  const action = await act(game);
  expect(await game.ann.refused('undo', numbered(numberOf(action)))).toContain('GM');
  expect((await undo(game.gm, action)).of('undone')).toHaveLength(1);
});

test('a player cannot reach a failed counter through their latest action', async () => {
  const game = await twoMages();
  await game.ann.do('cast', { spell: 'Fireball', target: 'Bo' });
  game.dice(1, 20);
  await game.bo.do('counterspell');
  expect(await game.bo.refused('undo')).toContain('GM');
});

test('a player cannot shed a roll by undoing what came before it', async () => {
  const game = await twoMages();
  const spent = await game.ann.do('spend', { amount: 1 });
  const healed = await game.ann.do('cast', { spell: 'Heal' });
  expect(await game.ann.refused('undo', numbered(numberOf(spent)))).toContain(`#${numberOf(healed)}`);
});

test('a plain roll leaves nothing to take back', async () => {
  const game = await twoMages();
  const roll = numbered(numberOf(await game.ann.do('roll', { dice: '1d20' })));
  expect(await game.ann.refused('undo', roll)).toContain('dice');
  expect(await game.gm.refused('undo', roll)).toContain('nothing');
});

test('a player undoes their own buff, passing over what others did since', async () => {
  const game = await twoMages();
  await game.ann.do('cast', { spell: 'Mage Armor' });
  await game.bo.do('spend', { amount: 1 });
  await undo(game.ann);
  expect(await game.sheet('Ann')).toMatchObject({ effects: [], pools: { mp: 23 } });
  expect(await game.pools('Bo')).toMatchObject({ mp: 22 });
});

test('changing the GM role by an undo takes Manage Server', async () => {
  const game = await twoMages();
  const [old, role] = ['400000000000000001', '400000000000000002'];
  await game.gm.do('changeSetting', { setting: 'gm-role', value: old });
  await game.gm.do('changeSetting', { setting: 'gm-role', value: role });
  const deputy = { ...game.di.caller, roleIds: [role] };
  await expect(game.service.act(deputy, 'deputy', 'undo', {})).rejects.toThrow('Manage Server');
  await undo(game.gm);
  expect((await game.state()).settings['gm-role']).toBe(old);
});
