import { expect, test } from 'vitest';
import { openTable, type TableSeat } from '../support/table.js';

test.each([
  { preset: 'blended', counters: true, presses: { gm: 22, players: 19 } },
  { preset: 'fourth-crusade', counters: true, presses: { gm: 22, players: 19 } },
  { preset: 'mage-wars', counters: false, presses: { gm: 22, players: 18 } },
])('under $preset the adventure takes 1 typed command, from /help to its ending', async (expected) => {
  // Every die shows its highest face, so the counts do not move with the order of the rolls.
  const { gm, ann, bo } = await openTable({ bot: { rollDie: (sides) => sides } });
  if (expected.preset !== 'blended') await gm.type(`/settings preset name:${expected.preset}`);
  await ann.type('/character create name:Mira');
  await bo.type('/character create name:Old Tom');

  const presses = { gm: 0, players: 0 };
  /** Each step is a button, or after `>` a pick from a menu. */
  async function play(seat: TableSeat, ...steps: string[]) {
    for (const step of steps) {
      const reply = await (step.startsWith('>') ? seat.pick(step.slice(1)) : seat.press(step));
      expect(reply.refused, `${step}: ${reply.text}`).toBe(false);
      expect(presses.gm + presses.players, 'presses so far').toBeLessThan(100);
      presses[seat === gm ? 'gm' : 'players']++;
    }
  }
  const told = () => ann.sees.map(({ text }) => text).join('\n');
  const offered = (label: string) => ann.sees.findLast(({ buttons }) => buttons.includes(label));
  const way = (pattern: RegExp) => `>${offered('Search')!.options.find((label) => pattern.test(label))}`;

  /** Everyone presses Auto on their own turn, and whoever is asked tries to counter. */
  async function fight() {
    await play(gm, 'Start fight');
    while (!offered('End fight')) {
      const waitingFor = offered('Counter')?.text.match(/Can counter.*/)?.[0];
      const name =
        waitingFor ??
        offered('Auto')!
          .text.match(/It is .*’s turn/g)!
          .at(-1)!;
      await play(
        name.includes('Mira') ? ann : name.includes('Old Tom') ? bo : gm,
        waitingFor ? 'Counter' : 'Auto',
      );
    }
    await play(gm, 'End fight');
  }

  await gm.type('/help');
  await play(gm, 'Sample adventure', 'Start the adventure');
  expect(told()).toContain('The lighthouse has gone dark');
  await play(ann, 'Search');
  await play(ann, '>Open the door to the south', '>Scout unexplored ground to the south', 'Split');
  expect(told()).toMatch(/Sea chests[^]*Healing Potion/);
  await play(ann, way(/^Open the door/));
  expect(told()).toContain('The party sees Firebug, Wrecker 1.');
  await fight();

  while (!told().includes('The top of the stair.')) await play(gm, way(/^(Open|Scout)/));
  expect(told()).toContain('sets off a trap at N8');
  await play(gm, 'Rest', 'The party rests 8 hours');
  expect(told()).not.toMatch(/Snuff|Sunbeam/);
  await play(bo, way(/^Open the door/));
  await fight();
  expect(/Mother Snuff pays \d+ MP to counter/.test(told())).toBe(expected.counters);

  while (!offered('Could I cast it?')) await play(gm, way(/^(Open|Scout)/));
  await play(ann, 'Claim', 'Study', 'Cast', 'Another target');
  await ann.submit({ 1: 'the lamp' });
  expect(told()).toContain('Mira casts Sunbeam at the lamp');
  expect(told()).not.toMatch(/No character was hit|The end/);
  await play(ann, '>Scout');
  expect(told()).toContain('rings her bell. The end.');
  expect(presses).toEqual(expected.presses);
});
