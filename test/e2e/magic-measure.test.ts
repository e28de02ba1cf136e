import { expect, test } from 'vitest';
import type { TableSeat } from '../support/table-seat.js';
import type { Reply, Shown } from '../support/table.js';
import { openMagicTable } from './magic-table.js';

// What each everyday job with magic takes, under every preset that has its rule. No job takes a typed command.

const EVERY_PRESET = ['blended', 'fourth-crusade', 'mage-wars'] as const;
const WITH_MANA = ['blended', 'fourth-crusade'] as const;
const WITH_MEMORY = ['blended', 'mage-wars'] as const;

/** Each step is a button, or after `>` a pick from a menu, on a message that the last step left or made. */
async function play(seat: TableSeat, start: Shown, ...steps: string[]): Promise<Reply> {
  let shown = [start];
  let reply: Reply | undefined;
  for (const step of steps) {
    const [label, isPick] = [step.replace(/^>/, ''), step.startsWith('>')];
    const on = shown.findLast((each) =>
      (isPick ? each.options : each.buttons).some((text) => text.startsWith(label)),
    );
    expect(on, `${step} is offered`).toBeDefined();
    reply = await (isPick ? seat.pick(label, on) : seat.press(label, on));
    expect(reply.refused, step).toBe(false);
    ({ shown } = reply);
  }
  return reply!;
}

test.each(WITH_MEMORY)('eight offered spells are compared on the offer itself (%s)', async (preset) => {
  const { ann, sheet } = await openMagicTable(preset);
  // Without mana, one of the eight has nothing to drain.
  const [count, cost] = preset === 'blended' ? [8, '2 MP · '] : [7, ''];
  const offers = [
    await play(ann, sheet, `Choose more spells (${count})`),
    await ann.type('/character level-up passed:true'),
  ];
  for (const { text } of offers) {
    expect(text.match(/ · level \d+ /g)).toHaveLength(count);
    expect(text).toContain(`Dazzle · ${cost}−1d4 Attack · 3 rounds · level 3 Light`);
  }
});

test.each(EVERY_PRESET)('all of a character’s magic is 1 press from the sheet (%s)', async (preset) => {
  const { gm, ann, sheet } = await openMagicTable(preset);
  await gm.type('/drop tome spell:Dazzle to:Ann');
  await gm.type('/drop scroll spell:Gust to:Ann');
  const { text } = await play(ann, sheet, 'Grimoire');
  expect(text).toMatch(/Ready.*Fireball.*4d8\+P damage.*In a tome.*Dazzle.*On a scroll.*Gust/s);
  for (const spell of ['Heal', 'Mage Armor']) expect(text).toContain(spell);
  expect(text.includes('MP 23/23')).toBe(preset !== 'mage-wars');
  expect(text.includes('Memory slots 2/3 · Daily actions 3/3')).toBe(preset !== 'fourth-crusade');
});

test.each(EVERY_PRESET)('a cast outside a fight takes 3 presses from the sheet (%s)', async (preset) => {
  const { ann, sheet } = await openMagicTable(preset);
  const cast = await play(ann, sheet, 'Grimoire', '>Fireball', '>Fireball: Goblin');
  expect(
    cast.shown.filter((each) => !each.private && each.text.includes('Ann casts Fireball at Goblin')),
  ).toHaveLength(1);
});

test.each(WITH_MANA)('a counter takes 1 press, and is told once (%s)', async (preset) => {
  const { table, ann, bo } = await openMagicTable(preset);
  const cast = await ann.type('/cast spell:Fireball target:Bo');
  table.dice(20, 1);
  await play(bo, cast, 'Counter');
  const telling = bo.sees.filter(({ text }) => /counter/i.test(text));
  expect(telling.map(({ message }) => message?.id)).toEqual([cast.message?.id]);
  expect(telling[0]?.text).toMatch(/Bo pays 3 MP.*Fireball is countered/s);
});

test.each(WITH_MANA)(
  'MP is refilled in 1 press, wherever it is found to have run out (%s)',
  async (preset) => {
    const { ann } = await openMagicTable(preset);
    const waysToFindOut = [
      [19, '/cast spell:Fireball target:a rock'],
      [22, '/cast spell:Fireball target:a rock'],
      [23, '/rest'],
      [23, '/grimoire'],
    ] as const;
    for (const [spent, line] of waysToFindOut) {
      await ann.type(`/spend amount:${spent}`);
      const rested = await play(ann, await ann.type(line), 'Long rest');
      expect(rested.text, line).toMatch(/rests for 8 hours.*MP 23\/23/s);
    }
  },
);

test.each(EVERY_PRESET)('a dropped tome is cast in 4 presses, the target included (%s)', async (preset) => {
  const { gm, ann } = await openMagicTable(preset);
  const tome = await gm.type('/drop tome spell:Dazzle');
  const cast = await play(ann, tome, 'Claim', 'Study', 'Cast', '>Dazzle: Goblin');
  expect(cast.allText).toMatch(/Ann casts Dazzle at Goblin/);
});

test.each(WITH_MEMORY)('and in 5, keeping the spell that it displaces (%s)', async (preset) => {
  const { gm, ann, sheet } = await openMagicTable(preset);
  await play(ann, sheet, 'Choose more spells', '>Sunbeam');
  const tome = await gm.type('/drop tome spell:Dazzle');
  const cast = await play(ann, tome, 'Claim', 'Study', '>Write down Sunbeam', 'Cast', '>Dazzle: Goblin');
  expect(cast.allText).toMatch(/Ann casts Dazzle at Goblin/);
  expect((await ann.type('/spellbook show')).text).toContain('Heal, Sunbeam');
});
