import { expect, test } from 'vitest';
import { openGuardedTable } from './guards.js';

test('an evening’s usual acts take one press each, and the panel stays', async () => {
  const { table } = await openGuardedTable();
  const { gm, ann } = table;
  const panel = await gm.type('/gm panel');
  expect(panel).toMatchObject({
    private: true,
    buttons: ['Drop a tome', 'Rest the party (8 hours)', 'Start a fight', 'Settings'],
  });
  await gm.press('Drop a tome');
  expect(ann.sees.at(-1)?.buttons).toContain('Claim');
  await gm.press('Rest the party');
  expect(ann.sees.at(-1)?.text).toMatch(/Ann.*rest.*8 hours/s);
  await table.restart();
  await gm.press('Start a fight');
  expect(table.current(panel).buttons).toEqual(['Drop a tome', 'End the fight', 'Settings']);
  await gm.pick('Wolf', table.current(panel));
  await gm.pick('Wolf', table.current(panel));
  expect(ann.sees.findLast(({ buttons }) => buttons.includes('Join'))?.text.match(/Wolf/g)).toHaveLength(2);

  await gm.type('/encounter save name:Wolves');
  await gm.press('End the fight');
  expect(table.current(panel).options).toEqual(['Wolves']);
  await gm.pick('Wolves', table.current(panel));
  expect(ann.sees.findLast(({ buttons }) => buttons.includes('Join'))?.text).toMatch(/Wolf/);
});

test('a player gets neither the panel nor its acts, nor a menu of settings', async () => {
  const { table, expectRefusal } = await openGuardedTable();
  const { ann } = table;
  await expectRefusal('the panel', /Only a GM/, () => ann.type('/gm panel'));
  for (const act of ['tome', 'rest', 'fight'])
    await expectRefusal(act, /Only a GM/, () => ann.forge(`panel-act:${act}`));
  await expectRefusal('a preset', /Only a GM/, () => ann.forge('preset', ['mage-wars']));
  await expectRefusal('a setting', /Only a GM/, () => ann.forge('setting-set:house', ['growth=off']));
  expect((await ann.type('/settings show')).options).toEqual([]);
  const house = await ann.press('House rules');
  expect(house).toMatchObject({ options: [], buttons: ['Rule set', 'Pace and dice'] });
  expect(house.text).toContain('Players can edit their own sheets.');
});

test('changing the preset says what goes on and off, and nothing that stays', async () => {
  const { table } = await openGuardedTable();
  const { gm, ann } = table;
  await gm.type('/gm panel');
  await gm.press('Settings');
  await gm.pick('Mage Wars');
  const told = ann.sees.at(-1)?.text;
  expect(told).toContain('Attacks Start Combat: A hostile spell at a character starts a fight.');
  expect(told).toContain('Now off: Mana and Counterspell.');
  expect(told).not.toContain('Memory');
  expect((await gm.type('/settings preset name:mage-wars')).text).toContain('No rule goes on or off.');
});

test('each kind of setting is changed from a menu, and told in plain words', async () => {
  const { table } = await openGuardedTable();
  const { gm, ann } = table;
  const told = () => ann.sees.at(-1)?.text;
  const first = await gm.type('/settings show');
  await gm.pick('Turn off: Stars');
  expect(table.current(first).text).toMatch(/Blended, with changes[^]*Off: Stars/);
  await gm.press('House rules');
  await gm.pick('Turn on: GM Only Sheets');
  expect(told()).toContain('Only GMs edit and import sheets.');
  await gm.press('Pace and dice');
  await gm.pick('Pace');
  await gm.pick('Slow');
  expect(told()).toMatch(/plays by post[^]*A spell waits 12 hours for counters/);
  const role = table.discord.servers.addRole(table.server, 'Keepers');
  await table.idle();
  await gm.pick('GM Role');
  await gm.pick('Keepers');
  expect((await table.join('kit', { roles: [role] }).type('/gm panel')).refused).toBe(false);
});

test('the panel’s acts reach the table in a server that has the commands without the bot', async () => {
  const { table } = await openGuardedTable();
  const server = table.discord.servers.add({ bot: false });
  const [gm, eve] = [table.join('gm', { server, manageServer: true }), table.join('eve', { server })];
  await eve.type('/character create name:Eve');
  await gm.type('/gm panel');
  await gm.press('Drop a tome');
  expect(eve.sees.at(-1)?.buttons).toContain('Claim');
  await gm.press('Rest the party');
  expect(eve.sees.at(-1)?.text).toContain('Eve rests for 8 hours');
});

test('a creature’s card, a hidden NPC and a leyline each have their next step as a button', async () => {
  const { table } = await openGuardedTable();
  const { gm, ann } = table;
  await gm.type('/bestiary show name:Troll');
  await gm.press('Bring into play');
  await gm.type('/gm hide character:Troll');
  expect((await ann.type('/character show name:Troll')).refused).toBe(true);
  await gm.press('Reveal Troll');
  expect(ann.sees.at(-1)?.text).toContain('Troll is revealed');
  await ann.type('/spend amount:10');
  await gm.type('/gm leyline mp:30');
  table.dice(1, 2, 3);
  expect((await ann.press('Siphon it')).text).toContain('Ann draws 6 MP');
});
