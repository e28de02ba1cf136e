import { expect, test } from 'vitest';
import type { TableSeat } from '../support/table-seat.js';
import { prepareBarrow } from './dungeon.js';

test('a prepared dungeon of five rooms takes the GM 1 typed command, and the players none', async () => {
  const { table, gm, ann, bo, cy, di } = await prepareBarrow();
  const before = new Set(ann.sees.map(({ message }) => message?.id));
  const presses = { gm: 0, players: 0 };
  /** Each step is a button, or after `>` a pick from a menu. Numbers are the dice that the next step rolls. */
  const play = async (seat: TableSeat, ...steps: (string | number)[]) => {
    let text = '';
    for (const step of steps) {
      if (typeof step === 'number') table.dice(step);
      else {
        const reply = await (step.startsWith('>') ? seat.pick(step.slice(1)) : seat.press(step));
        expect(reply.refused, `${step}: ${reply.text}`).toBe(false);
        presses[seat === gm ? 'gm' : 'players']++;
        text = reply.text;
      }
    }
    return text;
  };
  const told = () => ann.sees.map(({ text }) => text).join('\n');
  const map = () => ann.sees.findLast(({ buttons }) => buttons.includes('Search'))!;

  // The only command that anyone types.
  await gm.type('/encounter edit name:Barrow');
  await play(gm, 'Explore here');
  expect(told()).not.toMatch(/Barrow|Goblin|Wolf/);

  await play(ann, '>Open the door to the east');
  expect(told()).toContain('The party sees Goblin 1, Goblin 2.');
  await play(gm, 1, 20, 19, 1, 2, 2, 'Start fight');
  await play(bo, 'Move', '>Next to Goblin 1', 'Attack', 20, 6, 6, '>Sword: Goblin 1', 'Next turn');
  await play(cy, 'Move', '>Next to Goblin 2', 'Attack', 20, 6, 6, '>Sword: Goblin 2');
  await play(gm, 'End fight');
  const gmAfterFight = presses.gm;

  await play(bo, '>Open the door to the east');
  await play(bo, 4, '>Open the door to the east');
  expect(told()).toMatch(/The party stops at I3: a trap springs.[^]*The floor gives way./);
  await play(cy, '>Open the door to the east');
  expect(told()).toContain('The party sees Wolf.');
  await play(gm, 20, 1, 1, 1, 1, 'Start fight');
  expect(presses.gm - gmAfterFight).toBe(1);
  await play(bo, 'Move', '>Next to Wolf', 'Attack', 20, 6, 6, '>Sword: Wolf', 'Next turn');
  await play(gm, 'Attack', 1, '>Bite: Bo', 'Next turn');
  await play(cy, 'Move', '>Next to Wolf', 'Attack', 20, 6, 6, '>Sword: Wolf');
  await play(gm, 'End fight');

  await play(gm, 'Rest', 'The party rests 8 hours');
  expect(map().text).toContain('Bo · O3 · HP 60/60');
  await play(di, '>Go to the room to the west');
  expect(await play(di, 2, 'Search')).toContain('finds nothing');
  expect(await play(ann, 15, 'Search')).toContain('There is a secret door at K5.');
  await play(ann, '>Open the door to the south');
  await play(ann, '>Scout unexplored ground to the south');
  expect(told()).toContain('A shrine, thick with dust.');
  await play(ann, '>Go to the room to the south');
  expect(told()).toContain('A leyline of 40 MP runs through J8.');
  await play(ann, 15, 'Search');
  expect(told()).toContain('There is treasure at L8.');
  await play(ann, 'Claim', 'Study');
  await play(ann, 'Cast', '>Eggshell: Bo');
  expect(told()).toMatch(/Ann casts Eggshell/);
  expect(await play(ann, 1, 1, 1, 'Siphon the leyline')).toContain('siphons');

  const messages = ann.sees.filter((each) => !each.private && !before.has(each.message?.id)).length;
  expect({ ...presses, messages }).toEqual({ gm: 10, players: 34, messages: 29 });
});
