import { describe, expect, test } from 'vitest';
import { openTable } from '../support/table.js';

const DAY = 86_400;
const exported = async (seat, options = '') =>
  JSON.parse((await seat.type(`/data export ${options}`.trim())).files[0].data.toString());
const namesOf = async (seat) => (await exported(seat)).characters.map(({ file }) => file.character.name);

async function tableOfTwo() {
  const table = await openTable();
  await table.ann.type('/character create name:Ann');
  await table.bo.type('/character create name:Bo');
  await table.elsewhere.ann.type('/character create name:Abroad');
  return table;
}

describe('/data export', () => {
  test('gives a player their own data in private, and no secret roll or NPC figure', async () => {
    const table = await tableOfTwo();
    const { gm, ann, bo } = table;
    await gm.type('/gm npc name:Lich template:mage hp:7351 defense:87');
    await gm.type('/character set field:max-mp value:941 as:Lich');
    await ann.type('/roll dice:1d1+41000 secret:self');
    await ann.type('/roll dice:1d1+42000 secret:blind');
    await gm.type('/roll dice:1d1+43000 secret:self as:Ann');
    await bo.type('/roll dice:1d1+44000 secret:self');
    await gm.type('/gm damage character:Ann, Lich amount:1');
    await gm.type('/undo');
    await gm.press('Undo');
    await ann.type('/cast spell:Fireball target:Lich');
    await table.advance(200);
    await gm.type('/cast spell:Fireball target:Ann as:Lich');
    await ann.type('/counterspell');
    await table.advance(200);

    expect((await ann.type('/data export')).private).toBe(true);
    const mine = await exported(ann);
    const told = mine.history.flatMap(({ title, events }) => [title, ...events]).join('\n');
    expect(mine).toMatchObject({ user: ann.id, activeCharacter: 'Ann' });
    expect(await namesOf(ann)).toEqual(['Ann']);
    expect(told).toContain('41001');
    expect(told).toContain('Lich');
    expect(told.match(/4[234]00[01]|735\d|941|\b87\b/g)).toBeNull();
    expect(told).not.toContain('**');

    const everything = JSON.stringify(await exported(gm, 'scope:server'));
    for (const secret of ['42001', '44001', '7351']) expect(everything).toContain(secret);
    expect(everything).not.toContain('Abroad');
  });

  test('holds a GM’s unsaved drafts', async () => {
    const { gm } = await openTable();
    await gm.type('/homebrew create');
    await gm.submit({ name: 'Half Done' });
    expect((await exported(gm)).drafts).toMatchObject([{ name: 'Half Done' }]);
  });

  test('of the server takes Manage Server', async () => {
    const { ann } = await tableOfTwo();
    expect(await ann.type('/data export scope:server')).toMatchObject({ private: true, files: [] });
  });
});

describe('/data erase', () => {
  test('leaves /undo able to reach past a cast that lost its beginning', async () => {
    const table = await tableOfTwo();
    const { gm, ann, bo } = table;
    await gm.type('/drop tome spell:Heal');
    await bo.type('/cast spell:Fireball target:Ann');
    await ann.type('/data erase');
    await ann.press('Erase for good');
    await table.advance(20);
    expect((await gm.type('/undo')).text).toContain('Tome of Heal');
  });

  test('asks in private, and takes one person’s data on one server', async () => {
    const table = await tableOfTwo();
    const { gm, ann, bo, elsewhere } = table;
    const tracker = await gm.type('/encounter start party:true');
    await gm.type('/encounter next');
    const cast = await ann.type('/cast spell:Fireball target:the door');
    expect(await ann.type('/data erase')).toMatchObject({ private: true });
    await ann.press('Erase for good');
    expect(await exported(ann)).toMatchObject({ characters: [], history: [], lastSeen: [] });
    expect((await gm.press('Undo', cast)).text).toContain('The history has no action with that number');
    expect(table.current(tracker).text).not.toContain('Ann');
    expect((await gm.type('/log')).text).not.toContain('Ann');
    expect(await namesOf(bo)).toEqual(['Bo']);
    expect(await namesOf(elsewhere.ann)).toEqual(['Abroad']);
    expect((await gm.type('/encounter next')).private).toBe(false);
  });

  test('of the server leaves no live button, and other servers as they were', async () => {
    const table = await tableOfTwo();
    const { gm, ann, elsewhere } = table;
    const posts = [await gm.type('/drop tome'), await gm.type('/encounter start party:true')];
    await gm.type('/data erase scope:server');
    await gm.press('Erase for good');
    expect(posts.flatMap((post) => table.current(post).buttons)).toEqual([]);
    expect(await namesOf(ann)).toEqual([]);
    expect(await namesOf(elsewhere.ann)).toEqual(['Abroad']);
  });
});

describe('retention', () => {
  async function comeBack(table) {
    table.discord.servers.restore(table.server);
    await table.idle();
    return namesOf(table.ann);
  }

  test.each([
    [29.9, ['Ann']],
    [30.3, []],
  ])('%s days after removal, the characters are %j', async (days, names) => {
    const table = await tableOfTwo();
    table.discord.servers.removeBot(table.server);
    await table.advance(10 * DAY);
    await table.restart();
    await table.advance((days - 10) * DAY);
    expect(await comeBack(table)).toEqual(names);
    expect(await namesOf(table.elsewhere.ann)).toEqual(['Abroad']);
  });

  test.each([
    [29.9, ['Ann']],
    [30.3, []],
  ])('%s days after the bot finds that it was removed while offline, they are %j', async (days, names) => {
    const table = await tableOfTwo();
    await table.stop();
    table.discord.servers.removeBot(table.server);
    await table.restart(5 * DAY);
    await table.advance(days * DAY);
    expect(await comeBack(table)).toEqual(names);
  });

  test('adding the bot again stops the countdown, even while it is offline', async () => {
    const table = await tableOfTwo();
    table.discord.servers.removeBot(table.server);
    await table.idle();
    await table.stop();
    table.discord.servers.restore(table.server);
    await table.restart(40 * DAY);
    await table.advance(40 * DAY);
    expect(await namesOf(table.ann)).toEqual(['Ann']);
  });

  test('an outage deletes nothing, however long', async () => {
    const table = await tableOfTwo();
    table.discord.servers.startOutage(table.server);
    await table.advance(45 * DAY);
    expect(await comeBack(table)).toEqual(['Ann']);
  });

  test('history goes after 90 days, and characters stay', async () => {
    const table = await tableOfTwo();
    await table.restart(89.9 * DAY);
    expect((await exported(table.ann)).history).toHaveLength(1);
    await table.advance(0.4 * DAY);
    expect((await exported(table.ann)).history).toEqual([]);
    expect(await namesOf(table.ann)).toEqual(['Ann']);
  });
});
