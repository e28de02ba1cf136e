import { expect, test } from 'vitest';
import { ELSEWHERE, namesIn, openArena, openCamp } from './arena.js';

test('E1 initiative is 1d20 + Speed, and on a tie whoever joined first goes first', async () => {
  const game = await openCamp();
  await game.set('Bo', { speed: 3 });
  await game.set('Cy', { speed: -2 });
  await game.gm.do('impose', { character: 'Bo', effect: 'slowed' });
  await game.gm.do('startEncounter', {});
  game.dice(13, 10, 20, 14);
  const joined = await game.gm.do('join', { as: 'Ann, Bo, Cy, Orc' });
  expect(joined.of('joined').map(({ initiative }) => initiative)).toEqual([13, 13, 18, 14]);
  expect(joined.of('joined').map(({ side }) => side)).toEqual([0, 0, 0, 1]);
  expect(await game.turns(5)).toEqual(['Cy', 'Orc', 'Ann', 'Bo', 'Cy']);
  expect((await game.encounter()).round).toBe(2);
});

test('E1 a channel has one encounter, and a character is in one at most', async () => {
  const { gm, ann, di } = await openArena();
  expect(await gm.refused('startEncounter', {})).toMatch(/already/);
  expect(await di.in(ELSEWHERE).refused('startEncounter', {})).toMatch(/GM/);
  await gm.in(ELSEWHERE).do('startEncounter', {});
  expect(await ann.in(ELSEWHERE).refused('join', {})).toMatch(/another channel/);
  expect(await ann.refused('join', {})).toMatch(/already/);
});

test('E1 an act out of turn is noted and allowed', async () => {
  const game = await openArena();
  expect((await game.cast('Ann', 'Zap', 'Orc')).of('out-of-turn')).toEqual([]);
  expect(namesIn((await game.cast('Bo', 'Zap', 'Orc')).of('out-of-turn'))).toEqual(['Bo']);
  expect(await game.hp('Orc')).toEqual([30]);
});

test('E1 a player may leave before round 1, and afterwards it takes a GM', async () => {
  const game = await openCamp();
  await game.gm.do('startEncounter', { withParty: true });
  await game.ann.do('leave', {});
  expect(await game.bo.refused('nextTurn', {})).toMatch(/GM/);
  await game.next();
  expect(await game.bo.refused('leave', {})).toMatch(/GM/);
  await game.gm.do('leave', { as: 'Bo' });
  expect(await game.order()).toEqual(['Cy']);
});

test('E1 a player ends only their own turn', async () => {
  const game = await openArena();
  expect(await game.bo.refused('nextTurn', {})).toMatch(/GM/);
  await game.ann.do('nextTurn', {});
  expect(await game.ann.refused('nextTurn', {})).toMatch(/GM/);
  expect(await game.turn()).toBe('Orc');
});

test('E2 with its switch on, a hostile spell at a character starts round 1 with its caster', async () => {
  const game = await openCamp();
  await game.gm.do('changeSetting', { setting: 'attacks-start-combat', value: 'on' });
  await game.cast('Ann', 'Mend', 'Bo');
  await game.cast('Ann', 'Zap', 'the door');
  expect(await game.encounter()).toBeUndefined();
  const asked = await game.cast('Ann', 'Doom', 'Bo');
  game.dice(2, 19);
  await asked.answer('Start the fight');
  expect(await game.encounter()).toMatchObject({ round: 1, combatants: [{ side: 0 }, { side: 1 }] });
  expect(await game.turn()).toBe('Ann');
  expect(await game.hp('Bo')).toEqual([40]);
  expect(await game.turns(2)).toEqual(['Bo', 'Ann']);
  expect(await game.hp('Bo')).toEqual([31]);
});

test('E2 with its switch off, the spell lands and a GM may take up the offer of a fight', async () => {
  const game = await openCamp();
  expect((await game.cast('Ann', 'Zap', 'Orc')).of('declared')).toMatchObject([{ provokes: true }]);
  expect(await game.encounter()).toBeUndefined();
  game.dice(5, 6);
  await game.gm.do('acceptFight', { casterId: 'Ann', targetId: 'Orc' });
  expect(await game.order()).toEqual(['Orc', 'Ann']);
});

test('E2 nobody is put in a fight alone for casting at a corpse', async () => {
  const game = await openCamp();
  await game.gm.do('changeSetting', { setting: 'attacks-start-combat', value: 'on' });
  await game.kill('Orc');
  await game.cast('Ann', 'Zap', 'Orc');
  expect(await game.encounter()).toBeUndefined();
  expect(await game.gm.refused('acceptFight', { casterId: 'Ann', targetId: 'Orc' })).toMatch(/dead/);
});

test.each([
  [20, ['Imp', 'Cy', 'Rat', 'Ann', 'Orc', 'Bo']],
  [13, ['Imp', 'Cy', 'Ann', 'Orc', 'Rat', 'Bo']],
  [12, ['Rat', 'Imp', 'Cy', 'Ann', 'Orc', 'Bo']],
  [1, ['Imp', 'Cy', 'Rat', 'Ann', 'Orc', 'Bo']],
])('joining at initiative %i during a turn at 12 skips nobody', async (roll, turns) => {
  const game = await openArena();
  await game.until('Bo');
  game.dice(roll);
  await game.gm.do('createNpcs', { name: 'Rat' });
  expect(await game.turns(6)).toEqual(turns);
  expect((await game.encounter()).round).toBe(2);
});

const DEPARTURES = ['Ann', 'Bo', 'Imp', 'Cy'].flatMap((name) =>
  ['leaving', 'dying', 'being deleted'].map((how) => [name, how]),
);
test.each(DEPARTURES)('%s %s during Bo’s turn skips nobody', async (name, how) => {
  const game = await openArena();
  await game.until('Bo');
  if (how === 'leaving') await game.gm.do('leave', { as: name });
  else await (how === 'dying' ? game.kill(name) : game.remove(name));
  const movedOn = name === 'Bo' && how !== 'dying';
  const turns = movedOn ? [await game.turn(), ...(await game.turns(3))] : await game.turns(4);
  expect(turns).toEqual(['Imp', 'Cy', 'Ann', 'Orc', 'Bo'].filter((each) => each !== name));
  expect((await game.encounter()).round).toBe(2);
});

test.each([
  ['Ann', 'Orc', 1],
  ['Cy', 'Ann', 2],
])('when %s leaves on their own turn it passes to %s in round %i', async (as, heir, round) => {
  const game = await openArena();
  if (as !== 'Ann') await game.until(as);
  await game.gm.do('leave', { as });
  expect([await game.turn(), (await game.encounter()).round]).toEqual([heir, round]);
});

test('leaving on one’s own turn does not skip someone of equal initiative', async () => {
  const game = await openCamp();
  await game.gm.do('startEncounter', {});
  game.dice(10, 10, 10);
  await game.gm.do('join', { as: 'Ann, Bo, Cy' });
  await game.until('Bo');
  await game.gm.do('leave', { as: 'Bo' });
  expect([await game.turn(), ...(await game.turns(2))]).toEqual(['Cy', 'Ann', 'Cy']);
});

test('a GM takes several out at once, and none of them gets a turn on the way', async () => {
  const game = await openArena();
  const left = await game.gm.do('leave', { as: 'Ann, Orc, Bo' });
  expect(namesIn(left.of('turn'))).toEqual(['Imp']);
  await game.gm.do('leave', { as: 'Imp, Cy' });
  expect(await game.encounter()).toBeUndefined();
});

test('a downed NPC is passed over until healed, and a downed player is not', async () => {
  const game = await openArena();
  await game.gm.do('damage', { character: 'Orc, Bo', amount: '40' });
  expect(await game.turns(4)).toEqual(['Bo', 'Imp', 'Cy', 'Ann']);
  await game.gm.do('heal', { character: 'Orc', amount: '1' });
  expect(await game.turns(1)).toEqual(['Orc']);
});

test('with everyone dead there is no next turn, until someone is brought back', async () => {
  const game = await openArena();
  await game.kill('Ann, Orc, Bo, Imp, Cy');
  expect(await game.gm.refused('nextTurn', {})).toMatch(/standing/);
  await game.gm.do('leave', { as: 'Ann' });
  await game.gm.do('clear', { character: 'Bo' });
  expect(await game.turns(2)).toEqual(['Bo', 'Bo']);
});

test('R3 R9 L1 L6 B1 nothing that takes downtime is done in combat', async () => {
  const game = await openArena();
  const { ann } = game;
  await game.set('Ann', { mp: 5 });
  const refusals = [
    await ann.refused('sacrifice', {}),
    await ann.refused('rest', {}),
    await ann.refused('cast', { spell: 'Heal', from: 'memory' }),
    await ann.refused('memorize', { spell: 'Heal' }),
    await ann.refused('forget', { spell: 'Fireball' }),
    await ann.refused('write', { spell: 'Fireball' }),
  ];
  expect(refusals).toEqual(Array(6).fill(expect.stringMatching(/combat/)));
});

test('undoing a Next turn takes back the turn and the spell that landed with it', async () => {
  const game = await openArena();
  await game.cast('Ann', 'Doom', 'Orc');
  await game.until('Ann');
  const undo = await game.gm.do('undo', {});
  if (undo.question) await undo.answer(undo.question.options[0]!.value);
  expect([await game.turn(), await game.hp('Orc')]).toEqual(['Cy', [40]]);
  await game.next();
  expect(await game.hp('Orc')).toEqual([31]);
});

test('C8 a spell tells of a would-be counterer who leaves, and lands once the last has gone', async () => {
  const { gm, cast, casts, hp, wait } = await openArena({ counterspells: true });
  await cast('Ann', 'Zap', 'Cy');
  await gm.do('leave', { as: 'Bo, Orc' });
  const [open] = await casts();
  expect(open?.story.filter(({ type }) => type === 'left')).toMatchObject([{ who: { name: 'Orc' } }]);
  await wait(0);
  expect(await hp('Cy')).toEqual([40]);
  await gm.do('leave', { as: 'Imp' });
  await wait(0);
  expect(await hp('Cy')).toEqual([35]);
});

test('a new initiative for whoever has the turn asks before it skips anyone', async () => {
  const { gm, order, turns } = await openArena();
  expect((await gm.do('setInitiative', { character: 'Ann', value: 16 })).question).toBeUndefined();
  const asked = await gm.do('setInitiative', { character: 'Ann', value: 10 });
  expect(asked.question?.lines[0]).toContain('Orc and Bo would miss this round');
  expect(await order()).toEqual(['Ann', 'Orc', 'Bo', 'Imp', 'Cy']);
  await asked.answer('Set it now');
  expect(await turns(3)).toEqual(['Imp', 'Cy', 'Orc']);
  const again = await gm.do('setInitiative', { character: 'Orc', value: 1 });
  expect(again.question?.lines[0]).toContain('Bo, Ann, Imp and Cy would miss this round');
});
