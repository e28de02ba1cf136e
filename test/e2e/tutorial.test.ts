import { expect, test } from 'vitest';
import { open } from '../store/rows.js';
import { openTable, type Reply, type Table, type TableSeat } from '../support/table.js';

// The tutorial's dice all follow from the one that `/tutorial` rolls.
const DICE = { calm: 1, explosion: 51 };

const TO_THE_END = ['Rest 8 hours', 'Claim', 'Study', 'Cast Heal'];
const WITH_MANA = ['Cast Fireball', 'Next turn', 'Counter', 'Cast Granite Fist', 'Overcast'];

function begin(table: Table, seat: TableSeat, dice = DICE.calm) {
  table.dice(dice);
  return seat.type('/tutorial');
}

/** Presses the first button until that is Create a character. Each press must edit the one private message. */
async function playOn(seat: TableSeat, first: Reply) {
  const [pressed, steps] = [[] as string[], [first]];
  for (let step = first; step.buttons[0] !== 'Create a character' && pressed.length < 15;) {
    pressed.push(step.buttons[0]);
    step = await seat.press(step.buttons[0], step);
    expect(step).toMatchObject({ private: true, refused: false, messages: [{ id: first.message!.id }] });
    steps.push(step);
  }
  return { pressed, last: steps.at(-1)!, text: steps.map(({ text }) => text).join('\n') };
}

test.each([
  ['blended', 10, [...WITH_MANA, 'End the duel', ...TO_THE_END]],
  ['fourth-crusade', 10, [...WITH_MANA, 'End the duel', ...TO_THE_END]],
  [
    'mage-wars',
    9,
    ['Cast Fireball', 'Next turn', 'Cast Sunbeam', 'Next turn', 'End the duel', ...TO_THE_END],
  ],
])('under %s, the tutorial takes %i presses and ends at the guided form', async (preset, presses, labels) => {
  const table = await openTable();
  const { gm, ann, bo } = table;
  if (preset !== 'blended') await gm.type(`/settings preset name:${preset}`);
  const before = bo.sees;
  const { pressed, last, text } = await playOn(ann, await begin(table, ann));
  expect(pressed).toEqual(labels);
  expect(pressed).toHaveLength(presses);
  expect(text.includes('Wren’s Fireball is countered')).toBe(preset !== 'mage-wars');
  expect(text.includes('40% chance of a mishap; 4% chance of death')).toBe(preset !== 'mage-wars');
  expect(text.includes('memory slots')).toBe(preset !== 'fourth-crusade');
  expect(last.text).toContain('Wren casts Heal at Apprentice');
  expect(bo.sees).toEqual(before);

  await ann.press('Create a character', last);
  await ann.press('Mage');
  expect((await ann.submit({ Name: 'Ann' })).text).toContain('Ann');
});

test('death by overcasting takes 12 presses', async () => {
  const table = await openTable();
  const { pressed, text } = await playOn(table.ann, await begin(table, table.ann, DICE.explosion));
  expect(pressed).toEqual([...WITH_MANA, 'See it land', 'See the rest', 'Bring Wren back', ...TO_THE_END]);
  expect(text).toMatch(/Wren is dead[^]*goes off again[^]*Wren lives again[^]*HP 40\/40/);
});

test('a bid shows its odds and is paid, a pass is free, and so is stopping', async () => {
  const table = await openTable();
  const { ann } = table;
  await begin(table, ann);
  await ann.press('Cast Fireball');
  const window = await ann.press('Next turn');
  expect((await ann.press('Pass', window)).text).toMatch(/Force Bolt goes off[^]*costs 6 MP, and you have 5/);
  const bids = await ann.press('Bid more', window);
  expect(bids.buttons).toHaveLength(5);
  expect((await ann.press('Pay 5 MP (66% to win)')).text).toMatch(/\+ 4 extra MP[^]*MP 0\/23/);
  await ann.press('Cast Granite Fist');
  expect((await ann.press('Stop')).text).toContain('Nothing was spent');
  await ann.press('End the duel');
  expect((await ann.press('Rest 8 hours')).text).toContain('MP 23/23 (was 0)');
});

test('it stores nothing, and reads the same whatever a campaign has hidden, rewritten or begun', async () => {
  const table = await openTable();
  const { gm, ann, elsewhere } = table;
  for (const line of [
    '/character create name:Wren',
    '/gm npc name:Apprentice',
    '/homebrew hide spell:Heal',
    '/settings set setting:strict-turns value:on',
    '/encounter start',
  ])
    expect((await gm.type(line)).refused, line).toBe(false);
  await gm.type('/homebrew import file:spells.csv', {
    'spells.csv': 'name,mp,effects\nFireball,9,damage 1d4',
  });
  await gm.pick('Starter spells');
  await gm.pick('Change them as the file says');
  await gm.press('Import');
  expect((await gm.type('/spell show spell:Fireball')).text).toContain('9 MP');
  await table.advance(60);

  const store = await open(table.databaseUrl);
  const stored = () =>
    Promise.all(
      [table.server, elsewhere.server].map(({ id }) =>
        store.read(id, async (reader) => [
          reader.revision,
          await reader.records(),
          await reader.entries({}, 100),
        ]),
      ),
    );
  const before = await stored();
  const texts = [];
  for (const seat of [elsewhere.eve, ann, gm])
    texts.push((await playOn(seat, await begin(table, seat))).text);
  await table.advance(60);
  expect(await stored()).toEqual(before);
  expect(texts).toEqual([texts[0], texts[0], texts[0]]);
});

test('a double click gives the same dice, and the buttons outlive a restart', async () => {
  const table = await openTable();
  const { ann } = table;
  const first = await begin(table, ann);
  const [once, twice] = await table.replies([1, 2].map(() => ann.send.press('Cast Fireball', first.message)));
  expect(once.text).toContain('Tutorial, step 2');
  expect(twice.text).toBe(once.text);
  await table.restart(86_400);
  const { pressed, last } = await playOn(ann, twice);
  expect(pressed).toHaveLength(9);
  expect((await ann.press('Play again', last)).text).toBe(first.text);
  expect(ann.sees).toHaveLength(1);
});

test('it rolls the campaign’s check dice, and starts again if the rules change under it', async () => {
  const table = await openTable();
  const { gm, ann } = table;
  const first = await begin(table, ann);
  await gm.type('/settings set setting:check-dice value:3d6');
  await gm.type('/settings set setting:gm-approval value:on');
  const again = await ann.press('Cast Fireball', first);
  expect(again.text).toMatch(/step 1\nThe rules have changed/);
  const { text } = await playOn(ann, again);
  expect(text).toContain('Wren: 3d6');
  expect(text).toContain('a GM agrees to each rest');
});

test('a button with moves that were never offered starts a new duel', async () => {
  const { ann } = await openTable();
  const id = JSON.stringify((await ann.type('/tutorial')).message!.components).match(/tutorial:\w+:\w+/)![0];
  for (const path of ['7', 'x', '0'.repeat(40)])
    expect((await ann.forge(`${id}:${path}`)).text, path).toContain('Tutorial, step 1');
});

test('/help, a new campaign and the refusal for having no character offer it', async () => {
  const table = await openTable();
  const { gm, ann } = table;
  for (const [seat, line] of [
    [ann, '/help'],
    [gm, '/help'],
    [ann, '/cast'],
    [gm.in(table.addChannel('ash')), '/campaign create name:Ash'],
  ] as const)
    expect(await seat.press('Tutorial', await seat.type(line)), line).toMatchObject({
      private: true,
      buttons: ['Cast Fireball'],
    });
});
