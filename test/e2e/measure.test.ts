import { expect, test } from 'vitest';
import type { TableSeat } from '../support/table-seat.js';
import { openTable } from '../support/table.js';

const NEXT = 'Next turn';

async function prepareAmbush() {
  const table = await openTable();
  const { gm, ann, bo, cy, di } = table;
  await ann.type('/character create name:Ann');
  await bo.type('/character create name:Bo template:fighter');
  await cy.type('/character create name:Cy template:fighter');
  await di.type('/character create name:Di template:druid');
  await gm.type('/encounter start party:true');
  await gm.type('/gm npc name:Goblin count:4 squares:H2, H3, H4, H5');
  await gm.type('/gm npc name:Goblin Hexer squares:J4');
  for (const [name, square] of Object.entries({ Ann: 'B3', Bo: 'C2', Cy: 'C5', Di: 'B4' }))
    await gm.type(`/encounter move square:${square} as:${name}`);
  await gm.type('/encounter save name:Ambush');
  await gm.type('/encounter end');
  return table;
}

test('three rounds of four against five take 1 typed command, up to 5 presses a turn and 36 messages', async () => {
  const table = await prepareAmbush();
  const { gm, ann, bo, cy, di } = table;
  const before = new Set(gm.sees.map(({ message }) => message?.id));
  const typed = new Map<TableSeat, number>();
  const type = (seat: TableSeat, line: string) => {
    typed.set(seat, (typed.get(seat) ?? 0) + 1);
    return seat.type(line);
  };
  const pressesByTurn: number[] = [];
  /** Each step is a button, or after `>` a pick from a menu. Numbers are the dice that the next step rolls. */
  const play = async (seat: TableSeat, ...steps: (string | number)[]) => {
    let presses = 0;
    for (const step of steps) {
      if (typeof step === 'number') table.dice(step);
      else {
        const reply = await (step.startsWith('>') ? seat.pick(step.slice(1)) : seat.press(step));
        expect(reply.refused, step).toBe(false);
        presses++;
      }
    }
    return presses;
  };
  const turn = async (name: string, seat: TableSeat, ...steps: (string | number)[]) => {
    expect(newest('Cast').text).toContain(`It is ${name}’s turn`);
    pressesByTurn.push(await play(seat, ...steps));
  };
  const newest = (button: string) =>
    gm.sees.findLast((each) => !each.private && each.buttons.includes(button))!;

  // The goblins go first, so that they have as many turns as they can.
  table.dice(4, 2, 1, 1, 20, 19, 18, 17, 16);
  await type(gm, '/encounter start saved:Ambush party:true');
  await gm.press(NEXT);

  await turn('Goblin 1', gm, 'Move', '>Next to Bo', 'Attack', 15, 4, '>Jagged Knife: Bo', NEXT);
  await turn('Goblin 2', gm, 'Move', '>Next to Bo', 'Attack', 2, '>Jagged Knife: Bo', NEXT);
  await turn('Goblin 3', gm, 'Move', '>Next to Cy', 'Attack', 15, 2, '>Jagged Knife: Cy', NEXT);
  await turn('Goblin 4', gm, 'Move', '>Next to Cy', 'Attack', 2, '>Jagged Knife: Cy', NEXT);
  await turn('Goblin Hexer', gm, 'Cast', '>Shadow Lash: Ann');
  const counter = await play(ann, 18, 3, 'Counter');
  pressesByTurn.push((pressesByTurn.pop() ?? 0) + counter + (await play(gm, NEXT)));
  await turn('Ann', ann, 'Move', '>Straight north', 'Cast', '>Mage Armor: Ann', NEXT);
  await turn('Bo', bo, 'Attack', 10, 1, 1, '>Sword: Goblin 1', NEXT);
  await turn('Cy', cy, 'Attack', 10, 1, 1, '>Sword: Goblin 3', NEXT);
  await turn('Di', di, 'Cast', 15, 1, 1, '>Thorn Whip: Goblin 4', NEXT);

  // The GM takes the sling back.
  await turn('Goblin 1', gm, 'Attack', 15, 4, '>Sling: Ann', 'Undo', 'Undo', NEXT);
  await turn('Goblin 2', gm, 'Attack', 15, 1, '>Jagged Knife: Bo', NEXT);
  await turn('Goblin 3', gm, 'Attack', 2, '>Jagged Knife: Cy', NEXT);
  await turn('Goblin 4', gm, 'Move', '>Back away', 'Attack', 2, '>Sling: Cy', NEXT);
  await turn('Goblin Hexer', gm, 'Move', '>Next to Cy', 'Attack', 2, '>Bone Rattle: Cy', NEXT);
  await turn('Ann', ann, 'Cast', 1, 20, 15, 1, 1, 1, 1, '>Fireball: Goblin Hexer', NEXT);
  await turn('Bo', bo, 'Attack', 10, 3, 3, '>Sword: Goblin 1', NEXT);
  await turn('Cy', cy, 'Attack', 10, 3, 3, '>Sword: Goblin 3', NEXT);
  await turn('Di', di, 'Cast', 2, '>Thorn Whip: Goblin 4', NEXT);

  await turn('Goblin 2', gm, 'Attack', 2, '>Jagged Knife: Bo', NEXT);
  await turn('Goblin 4', gm, 'Attack', 2, '>Sling: Cy', NEXT);
  await turn('Goblin Hexer', gm, 'Attack', 2, '>Bone Rattle: Cy', NEXT);
  await turn('Ann', ann, 'Move', '>Back away', NEXT);
  await turn('Bo', bo, 'Attack', 10, 6, 6, '>Sword: Goblin 2', NEXT);
  await turn('Cy', cy, 'Attack', 10, 6, 6, '>Sword: Goblin Hexer', NEXT);
  await turn('Di', di, 'Cast', 15, 6, 6, '>Thorn Whip: Goblin 4');

  await play(gm, 'End fight', 'Loot Goblin Hexer');
  await play(bo, 'Claim', '>Healing Potion', 'Claim');
  await play(ann, 'Claim');

  expect([...typed]).toEqual([[gm, 1]]);
  expect(pressesByTurn).toHaveLength(25);
  expect(Math.max(...pressesByTurn)).toBe(5);
  const posted = gm.sees.filter((each) => !each.private && !before.has(each.message?.id));
  expect(posted).toHaveLength(36);
  expect(posted.flatMap(({ buttons }) => buttons)).not.toContain('Claim');
  expect(table.diceLeft).toEqual([]);
  expect((await ann.type('/character show')).text).toContain('HP 40/40');
  expect((await bo.type('/inventory show')).text).toMatch(/Healing Potion.*gold pieces/s);
  expect((await gm.type('/character list')).text).not.toMatch(/Goblin \d/);
});

test.each([
  { how: 'Auto', setUp: [], presses: 15 },
  { how: 'auto-turn: always', setUp: ['Details', 'Put NPCs on Auto'], presses: 0 },
])('with $how, the 15 NPC turns of those rounds take the GM $presses presses', async ({ setUp, presses }) => {
  const table = await prepareAmbush();
  const { gm, ann, bo, cy, di } = table;
  const players = new Map(Object.entries({ Ann: ann, Bo: bo, Cy: cy, Di: di }));
  const before = new Set(gm.sees.map(({ message }) => message?.id));
  const posted = () => gm.sees.filter((each) => !each.private && !before.has(each.message?.id));
  const told = () =>
    posted()
      .map(({ text }) => text)
      .join();

  table.dice(4, 2, 1, 1, 20, 19, 18, 17, 16);
  await gm.type('/encounter start saved:Ambush party:true');
  for (const button of [...setUp, NEXT]) await gm.press(button);

  let gmPresses = 0;
  for (let steps = 0; !told().includes('Round 4 begins'); steps++) {
    expect(steps).toBeLessThan(150);
    const turn = posted().findLast(({ buttons }) => buttons.includes('Auto'));
    // Windows run out, and automatic turns go by.
    if (!turn || turn.text.includes('Auto goes on')) await table.advance(2);
    else {
      // The players strike nobody down, so that every goblin has all its turns.
      const player = players.get(/.*It is (.*?)’s turn/s.exec(turn.text)![1]!);
      const reply = await (player ? player.press(NEXT, turn) : gm.press('Auto', turn));
      expect(reply.refused).toBe(false);
      if (!player) gmPresses++;
    }
  }
  expect(told().match(/Auto plays Goblin/g)).toHaveLength(15);
  expect(gmPresses).toBe(presses);
});
