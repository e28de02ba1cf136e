import { expect, test } from 'vitest';
import { namesIn, openArena } from './arena.js';

test('E3 squares run from A1 to Z50, in either letter case', async () => {
  const game = await openArena();
  await game.place({ Ann: 'c7', Bo: 'Z50' });
  expect([await game.squareOf('Ann'), await game.squareOf('Bo')]).toEqual(['C7', 'Z50']);
  for (const square of ['A0', 'A51', 'AA1', '7C'])
    expect(await game.ann.refused('move', { square })).toMatch(/A1 to Z50/);
});

test('E3 a diagonal step is one square, and a longer move than 6 is noted', async () => {
  const game = await openArena();
  await game.place({ Ann: 'A1' });
  const beyond = async (square: string) => (await game.ann.do('move', { square })).of('moved')[0]?.beyondMove;
  expect([await beyond('G7'), await beyond('N14')]).toEqual([false, true]);
});

test('E3 an area reaches 10 squares and not 11, and says its range when it cannot measure', async () => {
  const game = await openArena();
  expect((await game.cast('Bo', 'Blast', 'Z50')).of('distance-unchecked')).toMatchObject([{ squares: 10 }]);
  await game.place({ Ann: 'A1' });
  await game.grant('Ann', 'Blast');
  expect(await game.ann.refused('cast', { spell: 'Blast', target: 'L1' })).toMatch(/10 squares.*11/);
  expect((await game.cast('Ann', 'Blast', 'K11')).of('distance-unchecked')).toEqual([]);
});

test('E3 an area catches friend and foe within its radius when it lands', async () => {
  const game = await openArena();
  await game.place({ Ann: 'A1', Orc: 'H8', Bo: 'J10', Imp: 'K8', Cy: 'H9' });
  await game.cast('Ann', 'Blast', 'H8');
  await game.place({ Cy: 'H11' });
  await game.until('Ann');
  expect(await game.hp('Ann', 'Orc', 'Bo', 'Imp', 'Cy')).toEqual([40, 33, 33, 40, 40]);
  expect(await game.choices()).toEqual([]);
});

test('E3 without positions an area takes several targets, and the GM adds others at the same roll', async () => {
  const game = await openArena({
    spells: [{ name: 'Hail', area: { radius: 1, range: 5 }, effects: [{ kind: 'damage', dice: '1d8' }] }],
  });
  game.dice(6);
  await game.cast('Ann', 'Hail', 'Orc, Imp');
  const [choice] = await game.choices();
  expect(choice?.candidates.map(({ name }) => name)).toEqual(['Ann', 'Bo', 'Cy']);
  expect(await game.ann.refused('choose', { choiceId: choice!.id, byDefault: true })).toMatch(/GM/);
  await game.choose('Cy');
  expect(await game.hp('Orc', 'Imp', 'Cy', 'Bo')).toEqual([34, 34, 34, 40]);
});

test('auras reach the side that they name, out to their radius', async () => {
  const game = await openArena({ starters: ['Rallying Aura', 'Revealing Aura'] });
  await game.place({ Ann: 'E5', Bo: 'H8', Cy: 'I5', Orc: 'B2', Imp: 'A5' });
  const reached = async (spell: string) => [
    ...new Set(namesIn((await game.cast('Ann', spell)).of('effect-began'))),
  ];
  expect(await reached('Rallying Aura')).toEqual(['Ann', 'Bo']);
  expect(await reached('Revealing Aura')).toEqual(['Orc']);
  await game.gm.do('changeSide', { character: 'Bo', side: 'green' });
  await game.turns(15);
  expect(await reached('Revealing Aura')).toEqual(['Orc', 'Bo']);
});

test('C5 a counterspell reaches 2 × P squares to the caster, and not one more', async () => {
  const game = await openArena({ counterspells: true });
  await game.place({ Orc: 'A1', Ann: 'K11', Bo: 'L1' });
  await game.cast('Orc', 'Doom', 'Bo');
  expect(await game.bo.refused('counterspell', {})).toMatch(/10 squares.*11/);
  game.dice(11, 10);
  const countered = await game.ann.do('counterspell', {});
  expect(countered.of('counter')).toMatchObject([{ paid: 4, won: true }]);
  expect(countered.of('distance-unchecked')).toEqual([]);
});

test('C5 without a P the range is 2 × Reason, and without a square it is only stated', async () => {
  const game = await openArena({ counterspells: true });
  await game.set('Bo', { caster: 'no', 'counter-talent': 'yes', reason: 3 });
  await game.place({ Orc: 'A1', Bo: 'H1' });
  await game.cast('Orc', 'Doom', 'Bo');
  expect(await game.bo.refused('counterspell', {})).toMatch(/6 squares.*7/);
  await game.place({ Bo: 'G1' });
  game.dice(1, 20, 1, 20);
  expect((await game.bo.do('counterspell', {})).of('counter')).toHaveLength(1);
  expect((await game.cy.do('counterspell', {})).of('distance-unchecked')).toMatchObject([{ squares: 10 }]);
});

test('C8 in combat even a harmless spell waits 20 seconds for opponents able to pay', async () => {
  const game = await openArena({ counterspells: true });
  await game.cast('Ann', 'Mage Armor');
  await game.wait(19);
  expect(await game.effects('Ann')).toEqual([]);
  await game.wait(1);
  expect(await game.effects('Ann')).toEqual([['Mage Armor', 10]]);
});

test('C8 allies, and opponents who are too poor or too far, hold nothing up', async () => {
  const game = await openArena({ counterspells: true });
  await game.set('Orc', { mp: 0 });
  await game.place({ Ann: 'A1', Imp: 'L1' });
  await game.cast('Ann', 'Zap', 'Orc');
  expect(await game.hp('Orc')).toEqual([35]);
});

test('C8 a GM has one try for each NPC, and the window closes after the last', async () => {
  const game = await openArena({ counterspells: true });
  await game.cast('Ann', 'Zap', 'Orc');
  game.dice(10, 10, 9, 10);
  await game.gm.do('counterspell', { as: 'Orc' });
  expect(await game.gm.refused('counterspell', { as: 'Orc' })).toMatch(/one try/);
  expect(await game.hp('Orc')).toEqual([40]);
  await game.gm.do('counterspell', { as: 'Imp' });
  expect(await game.hp('Orc')).toEqual([35]);
});

test('C8 a slow spell can be countered until it lands, whoever has passed', async () => {
  const game = await openArena({ counterspells: true });
  await game.cast('Ann', 'Doom', 'Orc');
  await game.gm.do('pass', { castId: (await game.casts())[0]!.id });
  await game.wait(600);
  await game.until('Cy');
  game.dice(20, 1);
  await game.gm.do('counterspell', { as: 'Imp' });
  await game.next();
  expect(await game.hp('Orc')).toEqual([40]);
});

test('R4 an ally is siphoned from the next square, diagonals too, and not from two away', async () => {
  const game = await openArena();
  await game.set('Ann', { mp: 0 });
  await game.place({ Ann: 'C3', Bo: 'D4', Cy: 'E3', Orc: 'C4' });
  expect(await game.ann.refused('siphonAlly', { ally: 'Cy' })).toMatch(/1 square.*2 away/);
  expect(await game.ann.refused('siphonAlly', { ally: 'Orc' })).toMatch(/side/);
  game.dice(3, 4);
  await (await game.ann.do('siphonAlly', { ally: 'Bo' })).answerAs(game.bo, 'Agree');
  expect((await game.sheet('Ann')).pools).toMatchObject({ mp: 7, stamina: 15 });
});

test('B10 a book hits when 1d20 + Bludgeon reaches Defense, for 1d6 that nothing resists', async () => {
  const game = await openArena();
  await game.set('Orc', { 'resist-genesis': 100 });
  game.dice(8, 9, 6);
  await game.ann.do('strike', { target: 'Orc' });
  expect(await game.hp('Orc')).toEqual([40]);
  await game.ann.do('strike', { target: 'Orc' });
  expect(await game.hp('Orc')).toEqual([34]);
});

test('B10 it takes Bludgeon, a book in hand and someone else alive in the next square', async () => {
  const game = await openArena();
  await game.place({ Ann: 'A1', Orc: 'C1' });
  await game.set('Bo', { bludgeon: 0 });
  await game.cy.do('stow', { item: 'Spellbook' });
  await game.kill('Imp');
  expect(await game.ann.refused('strike', { target: 'Orc' })).toMatch(/2 away/);
  expect(await game.ann.refused('strike', { target: 'Ann' })).toMatch(/someone else/);
  expect(await game.ann.refused('strike', { target: 'Imp' })).toMatch(/dead/);
  expect(await game.bo.refused('strike', { target: 'Orc' })).toMatch(/Bludgeon/);
  expect(await game.cy.refused('strike', { target: 'Orc' })).toMatch(/in hand/);
});

test.each([
  [0, 'Wand', ['Wand']],
  [1, 'Wand', ['Spellbook', 'Wand']],
  [1, 'Codex', ['Codex']],
  [2, 'Codex', ['Spellbook', 'Codex']],
])('B10 with %i hand facets, taking up a %s leaves %j in hand', async (facets, item, held) => {
  const game = await openArena();
  await game.set('Ann', { 'facet-hands': facets });
  await game.gm.do('dropItem', { name: 'Wand', mp: 10, to: 'Ann' });
  await game.gm.do('dropSpellbook', { name: 'Codex', to: 'Ann' });
  await game.ann.do('hold', { item });
  const { items } = await game.sheet('Ann');
  expect(items.filter(({ carried }) => carried === 'hand').map(({ name }) => name)).toEqual(held);
});
