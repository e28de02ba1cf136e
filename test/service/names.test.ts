import { describe, expect, test } from 'vitest';
import { matching } from '../../src/discord/suggestions.js';
import { nameKey } from '../../src/rules/text.js';
import { lookUp } from '../../src/service/lookup/names.js';
import { openUnopposed, ZAP } from '../rules/casting/mages.js';
import { openGame, type TestGame } from '../support/game.js';

const find = (text: string, names: string[]) =>
  lookUp(null, text, {
    what: 'thing',
    command: '/help',
    among: names.map((name, id) => ({ id: `#${id}`, name })),
  }).name;

/** Gives a character a name as an earlier release would have let it be stored. */
async function storeName({ service, gm, sheet }: TestGame, old: string, name: string) {
  const { id } = await sheet(old);
  await service.updateConversation(gm.caller, (game) =>
    Object.assign(game.records.character.get(id) ?? {}, { name }),
  );
  return id;
}

describe('typed text', () => {
  test.each([
    ['fire', 'Fireball'],
    ['lightning', 'Chain Lightning'],
    ['orc 1', 'Orc 1'],
    ['12', 'Orc 12'],
    ["ka'el", 'Ka’el the Grey'],
    ['ice v', 'Ice Veil'],
  ])('“%s” is enough for %s', (text, name) => {
    expect(find(text, ['Fireball', 'Chain Lightning', 'Orc 1', 'Orc 12', 'Ka’el the Grey', 'Ice Veil'])).toBe(
      name,
    );
  });

  test.each([
    ['Orc 2', 'Orc 1'],
    ['Orc 1', 'Orc 12'],
    ['Orc2', 'Orc'],
    ['Ward I', 'Ward II'],
    ['Guard A', 'Guard B'],
  ])('“%s” is not even a guess at %s', (text, name) => {
    expect(() => find(text, [name])).toThrow(`There is no thing called “${text}”. Try ${name}.`);
  });

  test.each([
    ['Firebolt', 'Fireball'],
    ['ball', 'Fireball'],
    ['light', 'Chain Lightning'],
    ['chieftan', 'Orc Chieftain'],
  ])('“%s” is only a guess at %s', (text, name) => {
    expect(() => find(text, [name])).toThrow(`Did you mean ${name}?`);
  });

  test('that finds nothing is answered with related names, not the first in the list', () => {
    const names = [...'ABCDEFGHIJK']
      .map((letter) => `Borrowed ${letter}ace`)
      .concat('Frost Bolt', 'Chain Lightning');
    expect(() => find('Lightning Bolt', names)).toThrow(/\. Try Chain Lightning or Frost Bolt\.$/);
    expect(() => find('Teleport', names)).toThrow(/“Teleport”\.$/);
    expect(
      matching(
        'Lightning Bolt',
        names.map((name) => ({ name })),
      )[0],
    ).toEqual({ name: 'Chain Lightning' });
  });
});

test('a misspelling of any kind of name asks before anything changes', async () => {
  const { gm, ann, sheet } = await openGame();
  await ann.do('createCharacter', { name: 'Annika' });
  await gm.do('impose', { character: 'Annika', effect: 'prone' });
  const before = await sheet('Annika');
  const asked = [
    await ann.do('cast', { spell: 'Firebolt' }),
    await ann.do('stow', { item: 'Spelbook' }),
    await ann.do('setField', { field: 'ocupation', value: '3' }),
    await ann.do('createCharacter', { name: 'Zed', template: 'preist' }),
    await gm.do('damage', { character: 'Anikka', amount: '5' }),
    await gm.do('clear', { character: 'Annika', condition: 'prune' }),
    await gm.do('changeSetting', { setting: 'manna', value: 'off' }),
  ];
  expect(asked.map(({ question }) => question?.title)).toEqual(
    ['Fireball', 'Spellbook', 'occupation', 'Priest', 'Annika', 'prone', 'mana'].map(
      (name) => `Did you mean ${name}?`,
    ),
  );
  expect(await sheet('Annika')).toEqual(before);
  expect((await asked[0]?.answer('Fireball'))?.of('declared')).toMatchObject([{ spell: 'Fireball' }]);
});

test('a target is found by whole words, and by its first letters only if it is an opponent', async () => {
  const { gm, ann } = await openUnopposed(['Ann', 'Wallace', 'Old Tom']);
  const aim = async (target: string) => {
    const { question, of } = await ann.do('cast', { spell: 'Zap', target });
    return question?.options.map(({ label }) => label) ?? of('declared')[0]?.targets[0]?.name;
  };
  expect(await aim('tom')).toBe('Old Tom');
  expect(await aim('wall')).toEqual(['Wallace', 'It is scenery']);
  await gm.do('createNpcs', { name: 'Goblin 1' });
  await gm.do('revealNpcs', { character: 'Goblin 1' });
  expect(await aim('Goblin 2')).toEqual(['It is scenery']);
  expect(await gm.refused('damage', { character: 'Goblin 2', amount: '5' })).toContain('Try Goblin 1.');
  expect(await aim('gob')).toBe('Goblin 1');
});

describe('look-alike names', () => {
  test.each([
    ["Ka'el", 'Ka’el'],
    ['Ann', 'Ann\u2060'],
    ['Ann', 'A\u00adnn\u3164'],
    ['Ann', 'Ａｎｎ'],
    ['Ann', '\u0410nn'],
    ['Jo-Jo', 'Jo–Jo'],
  ])('%s and %s are one name', (one, other) => {
    expect(nameKey(other)).toBe(nameKey(one));
  });

  test('cannot be made, and those already stored can each be reached', async () => {
    const game = await openGame();
    const { gm, ann, bo, cy } = game;
    await ann.do('createCharacter', { name: "Ka'el" });
    expect(await bo.refused('createCharacter', { name: 'Ka’el' })).toContain("called Ka'el");
    expect(await bo.refused('createCharacter', { name: '\u3164' })).toContain('visible characters');
    await cy.do('createCharacter', { name: 'Cy', template: 'priest' });
    const id = await storeName(game, 'Cy', 'Ka’el');
    for (const as of ["ka'el", 'ka’el'])
      expect((await gm.do('rest', { as })).of('rested')[0]?.who.name.toLowerCase()).toBe(as);
    const asked = await gm.do('rest', { as: 'Ka`el' });
    expect(asked.question?.options.map(({ description }) => description)).toEqual([
      'Level 6 Mage',
      'Level 6 Priest',
    ]);
    expect((await asked.answer(id)).of('rested')).toMatchObject([{ who: { id } }]);
  });
});

test('no name captures other people’s targets', async () => {
  const game = await openUnopposed(['Ann', 'Bo', 'Cy']);
  const { gm, ann, bo, cy, grant } = game;
  const mention = `<@${bo.caller.userId}>`;
  for (const name of ['Me', 'MYSELF', mention, '@Bo']) {
    expect(await cy.refused('createCharacter', { name })).toContain('Pick another name');
    expect(await cy.refused('setField', { field: 'name', value: name })).toContain('Pick another name');
  }
  await grant('Ann', { ...ZAP, name: 'Blast', mp: 0, area: { radius: 2, range: 10 } });
  const hit = async (target: string) =>
    (await ann.do('cast', { spell: 'Blast', target })).of('declared')[0]?.targets.map(({ name }) => name);

  const id = await storeName(game, 'Cy', 'Me');
  expect([await hit('me'), await hit(id)]).toEqual([['Ann'], ['Me']]);
  expect((await ann.do('rest', { as: 'me' })).of('rested')).toMatchObject([{ who: { name: 'Ann' } }]);
  expect((await gm.do('rest', { as: 'Me' })).of('rested')).toMatchObject([{ who: { id } }]);
  await storeName(game, 'Me', mention);
  expect(await hit(mention)).toEqual(['Bo']);
  await storeName(game, mention, 'Ann, Bo');
  expect(await hit('Ann, Bo')).toEqual(['Ann', 'Bo']);
  await storeName(game, 'Ann, Bo', 'C7');
  const asked = await ann.do('cast', { spell: 'Blast', target: 'C7' });
  expect((await asked.answer('The square')).of('declared')).toMatchObject([
    { targets: [], square: { column: 2, row: 6 } },
  ]);
});

test('a question stored by the first release takes its answer, though its text would no longer be asked about', async () => {
  const { ann, service, state } = await openUnopposed(['Ann', 'Old Tom']);
  const { userId, channelId } = ann.caller;
  const { records, now } = await state();
  const options = [{ value: 'scenery', label: 'It is scenery' }];
  await service.updateConversation(ann.caller, (game) =>
    game.records.question.put({
      ...{ id: 'old', userId, channelId, isGm: false, isManager: false, askedAt: now, picked: [] },
      ...{ action: 'cast', args: { spell: 'Zap', target: 'Tom' }, answers: {} },
      activeId: records.player.peek(userId)?.activeId ?? null,
      question: { key: 'target:tom', title: 'Which target?', lines: [], options, decline: 'Cancel' },
    }),
  );
  const outcome = await service.answer(ann.caller, 'press', 'old', ['scenery']);
  expect(outcome.kind === 'done' && outcome.game.events[0]).toMatchObject({ scenery: 'Tom', targets: [] });
});
