import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';
import { offering, showing, startFight, tableOfTwo } from './faults/support.js';

const playedIn = async (seat) => /Campaign: (.*)/.exec((await seat.type('/campaign show')).text)?.[1];

/** A fight of the default campaign in a channel, and a category that plays Ashes. */
async function fightBesideAshes() {
  const table = await tableOfTwo();
  const category = table.addCategory('Ashes');
  await table.gm.in(table.addChannel('ash', category)).type('/campaign create name:Ashes where:category');
  await startFight(table);
  return { table, move: () => table.discord.servers.moveChannel(table.server.general, category) };
}

test.each(['online', 'offline'])(
  'a channel moved in mid-fight while the bot is %s keeps its fight',
  async (bot) => {
    const { table, move } = await fightBesideAshes();
    if (bot === 'offline') await table.stop();
    move();
    await (bot === 'offline' ? table.start() : table.idle());

    expect((await table.ann.press('Next turn', offering(table.ann, 'Join')[0])).allText).toContain(
      'Bo’s turn',
    );
    expect(await playedIn(table.gm)).toBe('Default');
    expect(showing(table.bo, /has moved to another category[^]*bound to Default/)).toHaveLength(1);

    await table.gm.type('/encounter end');
    await table.gm.type('/campaign unbind');
    expect(await playedIn(table.gm)).toBe('Ashes');
  },
);

test('a channel moved with nothing under way plays its new category’s campaign', async () => {
  const { table, move } = await fightBesideAshes();
  await table.gm.type('/encounter end');
  move();
  await table.idle();
  expect(await playedIn(table.gm)).toBe('Ashes');
  expect(showing(table.gm, /has moved/)).toEqual([]);
});

test('a double click deletes a campaign once, and the second is told so', async () => {
  const table = await openTable();
  await table.gm.type('/campaign create name:Ashes');
  await table.gm.type('/campaign delete');
  const replies = await table.replies([1, 2].map(() => table.gm.send.press('Delete for good')));
  expect(replies.map(({ allText }) => allText).join()).toMatch(
    /Ashes has been deleted[^]*already been deleted/,
  );
});
