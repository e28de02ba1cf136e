import { describe, expect, test } from 'vitest';
import { readBonuses } from '../../src/service/lookup/bonuses.js';
import { openMages, openUnopposed, ZAP } from '../rules/casting/mages.js';

const NAMES = ['Ann', 'Dan', 'Daniel', 'Old Tom'];
const BLAST = { ...ZAP, name: 'Blast', area: { radius: 2, range: 10 } };

describe('a name', () => {
  test.each([
    ['dAN', 'Dan'],
    ['  old   tom ', 'Old Tom'],
    ['tom', 'Old Tom'],
    ['dani', 'Daniel'],
    ['<@300000000000000003>', 'Daniel'],
  ])('“%s” finds %s', async (as, name) => {
    const { gm } = await openMages(NAMES);
    expect((await gm.do('rest', { as })).of('rested')).toMatchObject([{ who: { name } }]);
  });

  test('that fits several, or none, lists the candidates', async () => {
    const { gm, ann } = await openMages(NAMES);
    expect(await gm.refused('rest', { as: 'da' })).toMatch(/Dan or Daniel/);
    expect(await gm.refused('rest', { as: 'Zebedee' })).toMatch(/Zebedee.*Old Tom/);
    expect((await ann.do('cast', { spell: 'al' })).question?.options.map(({ label }) => label)).toEqual([
      'Fireball',
      'Heal',
    ]);
  });

  test('of a spell is matched among the caster’s own, unless it is exactly another’s', async () => {
    const { ann } = await openMages();
    for (const spell of ['FIREBALL', 'fire', 'Firebal'])
      expect((await ann.do('cast', { spell })).of('declared')).toMatchObject([{ spell: 'Fireball' }]);
    expect(await ann.refused('cast', { spell: 'Gust' })).toMatch(/not know Gust/);
  });

  test('in “as” prefers one’s own characters, and never reaches another’s', async () => {
    const { bo } = await openMages(NAMES);
    expect((await bo.do('rest', { as: 'da' })).of('rested')).toMatchObject([{ who: { name: 'Dan' } }]);
    for (const as of ['Daniel', 'tom', '<@300000000000000001>'])
      expect(await bo.refused('rest', { as })).toMatch(/not your character/);
  });

  test('that is wrong does not tell a player of NPCs that they have yet to meet', async () => {
    const { gm, ann } = await openMages();
    await gm.do('createNpcs', { name: 'Lurker' });
    for (const ally of ['Zebedee', 'r'])
      expect(await ann.refused('siphonAlly', { ally })).not.toMatch(/Lurker/);
    expect(await ann.refused('rest', { as: 'r' })).not.toMatch(/Lurker/);
    expect((await ann.do('cast', { spell: 'Zap', target: 'r' })).question).toBeUndefined();
    expect((await ann.do('cast', { spell: 'Zap', target: 'Lurkr' })).question?.options[0]?.label).toBe(
      'Lurker',
    );
  });
});

describe('a target', () => {
  test('is an id, an exact name or a mention', async () => {
    const { ann, bo, sheet, pools } = await openUnopposed(NAMES);
    for (const target of [(await sheet('Dan')).id, 'dan', `<@${bo.caller.userId}>`])
      await ann.do('cast', { spell: 'Zap', target });
    expect([(await pools('Dan')).hp, (await pools('Daniel')).hp]).toEqual([10, 40]);
  });

  test.each([
    ['Old Tom', 30],
    ['It is scenery', 40],
  ])('that nearly matches asks first, and takes “%s” for an answer', async (answer, hp) => {
    const { ann, pools } = await openUnopposed(NAMES);
    const asked = await ann.do('cast', { spell: 'Zap', target: 'Old Tim' });
    expect((await pools('Ann')).mp).toBe(23);
    await asked.answer(answer);
    expect([(await pools('Ann')).mp, (await pools('Old Tom')).hp]).toEqual([20, hp]);
  });

  test.each(['the door', 'a tall, dark door', undefined])(
    'of %s is paid for and rolled, and nothing is applied',
    async (target) => {
      const { ann, pools } = await openMages(NAMES);
      const cast = await ann.do('cast', { spell: 'Fireball', target });
      expect(cast.of('declared')).toMatchObject([{ scenery: target ?? null, targets: [] }]);
      expect(cast.of('amount')).toHaveLength(1);
      expect(cast.of('unaffected')).toMatchObject([{ why: 'scenery' }]);
      expect(await pools('Ann')).toMatchObject({ mp: 20, hp: 40 });
    },
  );

  test('that is left out of a harmless spell is the caster', async () => {
    const { ann, effects } = await openMages();
    await ann.do('cast', { spell: 'Mage Armor' });
    expect(await effects('Ann')).toEqual(['Mage Armor']);
  });

  test('that is a stale id, or a member with no character, is not scenery', async () => {
    const { ann, bo, cy, sheet } = await openMages();
    const { id } = await sheet('Bo');
    await (await bo.do('deleteCharacter', { name: 'Bo' })).answer('Delete');
    expect(await ann.refused('cast', { spell: 'Zap', target: id })).toMatch(/not in this campaign/);
    expect(await ann.refused('cast', { spell: 'Zap', target: `<@${cy.caller.userId}>` })).toMatch(
      /no character/,
    );
  });

  test.each(['Dan, Old Tom', 'dan,old tom,Dan,', '<@300000000000000002> <@300000000000000004>'])(
    'list “%s” names two, for an area spell or a GM’s tool',
    async (target) => {
      const { gm, ann, grant, pools } = await openUnopposed(NAMES);
      await grant('Ann', BLAST);
      expect(await ann.refused('cast', { spell: 'Zap', target })).toMatch(/one target/);
      await ann.do('cast', { spell: 'Blast', target });
      await gm.do('damage', { character: target, amount: '1' });
      expect(await Promise.all(NAMES.map(async (name) => (await pools(name)).hp))).toEqual([40, 29, 40, 29]);
    },
  );

  test('may have a comma in its name', async () => {
    const { ann, pools } = await openUnopposed(['Ann', 'Bo', 'Bo, the Bold']);
    await ann.do('cast', { spell: 'Zap', target: 'bo, the bold' });
    await ann.do('cast', { spell: 'Zap', target: 'Bo, the Bold' });
    expect([(await pools('Bo')).hp, (await pools('Bo, the Bold')).hp]).toEqual([40, 20]);
  });
});

describe('an open cast', () => {
  async function openTwoFireballs() {
    const game = await openMages(['Ann', 'Joann', 'Cy']);
    await game.ann.do('cast', { spell: 'Fireball', target: 'Cy' });
    await game.bo.do('cast', { spell: 'Fireball', target: 'Cy' });
    return game;
  }

  test.each([
    [undefined, 'Joann'],
    ['ann', 'Ann'],
    ['Ann’s Fireball', 'Ann'],
  ])('named %s is %s’s', async (cast, name) => {
    const { cy } = await openTwoFireballs();
    expect((await cy.do('counterspell', { cast })).of('counter')).toMatchObject([{ caster: { name } }]);
  });

  test('is by default the newest that this character could counter', async () => {
    const { bo } = await openTwoFireballs();
    expect((await bo.do('counterspell')).of('counter')).toMatchObject([{ caster: { name: 'Ann' } }]);
  });

  test('is not guessed from a spell that two are casting', async () => {
    const { cy } = await openTwoFireballs();
    expect(await cy.refused('counterspell', { cast: 'Fireball' })).toMatch(/Joann’s Fireball or Ann’s/);
  });
});

describe('a bonus', () => {
  test.each([
    ['ruby 15, defense +2', { 'resist-ruby': 15, defense: 2 }],
    ['15% Ruby; 10% Lesser Path', { 'resist-ruby': 15, 'resist-lesser': 10 }],
    ['Greater Path resistance 10%', { 'resist-greater': 10 }],
    ['Ruby Counter-Magic 5, Genesis Counter-Magic 7', { 'resist-ruby': 5, 'resist-genesis-counter': 7 }],
    ['Genesis Resistance: 20', { 'resist-genesis': 20 }],
    ['defense - 2, cost −1, speed + 3', { defense: -2, cost: -1, speed: 3 }],
    ['ruby 10, ruby 5', { 'resist-ruby': 15 }],
  ])('reads “%s”', (text, bonuses) => {
    expect(readBonuses(text, '/drop item')).toEqual(bonuses);
  });

  test.each(['ruby', '15 ruby 10', 'ruby 101', 'ruby 60, ruby 60', 'luck 3'])('refuses “%s”', (text) => {
    expect(() => readBonuses(text, '/drop item')).toThrow(expect.objectContaining({ name: 'Refusal' }));
  });
});
