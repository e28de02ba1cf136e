import { expect, test } from 'vitest';
import { party } from '../../src/rules/scene/party.js';
import { openGame } from '../support/game.js';

const TAVERN = '200000000000000002';
const THREAD = '200000000000000003';

async function openParty() {
  const game = await openGame();
  await game.ann.do('createCharacter', { name: 'Ann' });
  await game.bo.do('createCharacter', { name: 'Bo' });
  const names = async (caller = game.gm.caller) =>
    party(await game.service.readCached(caller)).map(({ name }) => name);
  return { ...game, names };
}

test('after a quiet month the party still rests, and is seated, together', async () => {
  const { gm, wait } = await openParty();
  await wait(30 * 86_400);
  expect((await gm.do('rest', { party: true })).of('rested')).toHaveLength(2);
  expect((await gm.do('startEncounter', { withParty: true })).of('joined')).toHaveLength(2);
  const tavern = gm.in(TAVERN);
  expect(await tavern.refused('rest', { party: true })).toMatch(/Nobody is in the party/);
  expect(await tavern.refused('startEncounter', { withParty: true })).toMatch(/Nobody is in the party/);
});

test('a player’s place goes to the character last played there, and looking is not playing', async () => {
  const { ann, bo, gm, names, service } = await openParty();
  await ann.in(TAVERN).do('createCharacter', { name: 'Zed' });
  await service.read(bo.in(TAVERN).caller, () => undefined);
  expect([await names(), await names(gm.in(TAVERN).caller)]).toEqual([['Ann', 'Bo'], ['Zed']]);
  await ann.do('roll', { dice: '1d6' });
  expect(await names()).toEqual(['Zed', 'Bo']);
});

test('a GM’s own character joins by being played, not by their running the game', async () => {
  const { gm, names } = await openParty();
  await gm.in(TAVERN).do('createCharacter', { name: 'Sage' });
  await gm.do('createNpcs', { name: 'Orc' });
  expect(await names()).toEqual(['Ann', 'Bo']);
  await gm.do('rest', {});
  expect(await names()).toEqual(['Ann', 'Bo', 'Sage']);
});

test('a thread shares its channel’s party, which its spells wait for', async () => {
  const { ann, cy, gm, names, service, state } = await openParty();
  const inThread = ({ caller }) => ({ ...caller, channelId: THREAD, threadOf: caller.channelId });
  await service.act(inThread(cy), 'a', 'createCharacter', { name: 'Cy' });
  expect([await names(), await names(inThread(gm))]).toEqual(Array(2).fill(['Ann', 'Bo', 'Cy']));
  await gm.do('createNpcs', { name: 'Orc', template: 'commoner' });
  await service.act(inThread(gm), 'b', 'cast', { as: 'Ann', spell: 'Fireball', target: 'Orc' });
  const [cast] = (await state()).records.cast.peekAll();
  expect(await ann.refused('pass', { castId: cast.id })).toMatch(/not waiting for any character of yours/);
});

test('those whom an earlier version saw in a channel or its thread are the party', async () => {
  const { ann, bo, gm, names, service } = await openParty();
  await service.updateConversation(gm.caller, ({ records }) => {
    records.presence.put({ id: TAVERN, seen: { [ann.caller.userId]: 0 } });
    records.presence.put({ id: THREAD, seen: { [bo.caller.userId]: 0 } });
  });
  expect(await names(gm.in(TAVERN).caller)).toEqual(['Ann']);
  expect(await names({ ...gm.caller, channelId: THREAD, threadOf: TAVERN })).toEqual(['Bo', 'Ann']);
});

test('a player edits their own place and a GM anyone’s, and an edit can be undone', async () => {
  const { ann, bo, gm, names } = await openParty();
  expect(await ann.refused('removeFromParty', { character: 'Bo' })).toMatch(/not your character/);
  expect(await ann.refused('addToParty', {})).toMatch(/already in the party/);
  await ann.do('removeFromParty', {});
  expect(await names()).toEqual(['Bo']);
  expect(await ann.refused('removeFromParty', {})).toMatch(/not in the party/);
  expect((await ann.do('roll', { dice: '1d6' })).of('party')).toMatchObject([{ how: 'rejoined' }]);

  await bo.do('createCharacter', { name: 'Owl' });
  await bo.do('addToParty', { character: 'Bo' });
  await gm.do('removeFromParty', { character: 'Ann, Owl' });
  expect(await names()).toEqual(['Bo']);
  const asked = await gm.do('undo', {});
  expect(asked.question?.lines.join()).toContain('The party: gets Ann; gets Owl');
  await asked.answer('yes');
  expect(await names()).toEqual(['Ann', 'Owl', 'Bo']);
});

test('an NPC in the party fights on its side, and who cannot be seated is named', async () => {
  const { gm } = await openParty();
  await gm.do('createNpcs', { name: 'Squire' });
  await gm.do('addToParty', { character: 'Squire' });
  await gm.do('impose', { character: 'Bo', effect: 'dead' });
  const started = await gm.do('startEncounter', { withParty: true });
  expect(started.of('joined').map(({ who, side }) => [who.name, side])).toEqual([
    ['Ann', 0],
    ['Squire', 0],
  ]);
  expect(started.of('not-seated')).toMatchObject([{ who: { name: 'Bo' }, why: 'dead' }]);
});
