import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { idOf, openGuardedTable } from './guards.js';

const FILES = { 'spells.csv': 'name\nSpark\n' };
const PATHS = COMMANDS.flatMap((command) =>
  'subcommands' in command
    ? command.subcommands.map(({ name, options }) => ({ path: `/${command.name} ${name}`, options }))
    : [{ path: `/${command.name}`, options: command.options }],
);

const GM_LINES = [
  '/drop tome',
  '/drop scroll to:Ann',
  '/drop talisman',
  '/drop spellbook',
  '/drop item',
  '/drop potion',
  '/drop weapon name:Axe damage:1d8',
  '/drop loot character:Ogre',
  '/drop clear',
  '/gm assign character:Ogre player:@ann',
  '/check stat:Lore party:true',
  '/bestiary list',
  '/bestiary create',
  '/bestiary edit name:Wolf',
  '/bestiary show name:Wolf',
  '/bestiary save character:Ogre',
  '/bestiary delete name:Wolf',
  '/bestiary import file:spells.csv',
  '/bestiary export',
  '/encounter save name:Ambush',
  '/encounter list',
  '/encounter delete name:Ambush',
  '/gm grant character:Ann spell:Gust',
  '/gm revoke character:Bo spell:Heal',
  '/gm panel',
  '/gm award amount:100',
  '/gm npc name:Ogre',
  '/gm hide character:Ogre',
  '/gm reveal character:Ogre',
  '/encounter join hidden:true',
  '/gm damage character:Bo amount:5',
  '/gm heal character:Ann amount:5',
  '/gm effect character:Bo effect:prone',
  '/gm clear character:Ann',
  '/gm time amount:1h',
  '/party remove character:Bo',
  '/gm leyline mp:50',
  '/gm recharge character:Ann item:Spellbook',
  '/homebrew create',
  '/homebrew edit spell:Fireball',
  '/homebrew delete spell:Fireball',
  '/homebrew hide spell:Fireball',
  '/homebrew unhide spell:Fireball',
  '/homebrew import file:spells.csv',
  '/homebrew export',
  '/homebrew described',
  '/settings preset name:mage-wars',
  '/settings set setting:counter-window value:1',
  '/settings gm-role',
  '/campaign create name:Mine',
  '/campaign gm user:@ann',
  '/campaign bind campaign:Default',
  '/campaign archive',
  '/campaign delete',
  '/campaign export',
  '/campaign import file:spells.csv',
  '/campaign recover',
  '/rest party:true',
  '/character set field:mp value:24',
  '/map import file:spells.csv',
  '/map draw',
  '/map use name:none',
  '/map list',
  '/map delete name:Crypt',
  '/map fog state:off',
  '/map wall from:A1 to:A2',
  '/map key square:A1',
  '/map import-key file:spells.csv',
  '/map export-key',
  '/encounter start',
  '/encounter join side:red',
  '/encounter next',
  '/encounter side character:Bo side:red',
  '/encounter initiative character:Ann value:30',
  '/encounter end',
];

test('the list of GM commands below leaves none out', () => {
  const forGms = PATHS.filter(({ path }) => /^\/(gm|drop|bestiary|homebrew|settings) (?!show)/.test(path));
  expect(forGms.filter(({ path }) => !GM_LINES.some((line) => line.startsWith(path)))).toEqual([]);
});

test('a player can use no GM command', async () => {
  const { table, expectRefusal } = await openGuardedTable();
  const { gm, ann } = table;
  await gm.type('/encounter start party:true');
  for (const line of GM_LINES) await expectRefusal(line, /GM/, () => ann.type(line, FILES));
  await gm.type('/encounter next');
  for (const line of ['/encounter leave', '/undo action:2'])
    await expectRefusal(line, /GM/, () => ann.type(line));
  for (const line of ['/data export scope:server', '/data erase scope:server'])
    await expectRefusal(line, /Manage Server/, () => ann.type(line));
});

test('a player can press no GM button', async () => {
  const { table, expectRefusal } = await openGuardedTable();
  const { gm, ann, bo } = table;
  const refuses = (id: string) => expectRefusal(id, /GM/, () => ann.forge(id));
  const refusesAll = async (prefix: string, { messages }: { messages: unknown }) => {
    const ids = JSON.stringify(messages).match(new RegExp(`(?<="custom_id":")${prefix}[^"]*`, 'g')) ?? [];
    expect(ids, prefix).not.toEqual([]);
    for (const id of ids) await refuses(id);
  };

  const cast = await ann.type('/cast spell:Fireball target:Bo');
  const more = await gm.press('More', cast);
  await refuses(idOf(more, 'Resolve'));
  await refuses(idOf(more, 'Resolve').replace('resolve-now', 'resolve'));
  await refusesAll('fight:', more);
  table.dice(1);
  await bo.press('Pass');

  await ann.type('/character set field:mp value:0');
  table.dice(7, 6);
  await refusesAll('(?:choose|default):', await ann.type('/cast spell:Fireball target:a rock overcast:true'));
  await refusesAll('reveal:', await ann.type('/roll dice:1d20 secret:blind'));
  await refusesAll('draft-', await gm.type('/homebrew edit spell:Fireball'));
  await refuses('draft-fill:new:0');
  await refusesAll('sheet-open:', await gm.type('/bestiary show name:Wolf'));
  for (const id of ['sheet-fill:creature:new:basics', 'bestiary:1', 'saved-encounters:0']) await refuses(id);

  await gm.type('/settings set setting:gm-approval value:on');
  await refuses(idOf(await ann.type('/rest'), 'Approve'));
  await refuses(idOf(await bo.type('/rest'), 'Deny'));
  await refusesAll('next:', await gm.type('/encounter start party:true'));
});

/** A value for each required option of the commands that take `as`. */
const REQUIRED: Record<string, string> = {
  '/character set': 'field:hp value:1',
  '/cast': 'spell:Fireball',
  '/siphon ally': 'ally:Ann',
  '/spend': 'amount:1',
  '/tome study': 'tome:Gust',
  '/scroll copy': 'scroll:Gust',
  '/scroll make-tome': 'scroll:Gust',
  '/spellbook strike': 'target:Ann',
  '/inventory add': 'name:Rope',
  '/inventory give': 'item:Spellbook to:Ann',
  '/encounter move': 'square:A1',
  '/map door': 'square:A1',
  '/character portrait': 'remove:true',
  '/roll': 'dice:1d20',
  '/attack': 'target:Ann',
  '/check': 'stat:Lore',
  '/odds spell': 'spell:Fireball target:Ann',
  '/character stat': 'name:Gold value:5',
  '/odds dice': 'dice:1d20+P target:10',
};

test.each(['Bo', 'Ogre'])('no command lets a player act as %s', async (name) => {
  const { table, expectRefusal } = await openGuardedTable();
  await table.gm.type('/encounter start');
  await table.gm.type('/gm npc name:Ogre');
  const lines = PATHS.filter(({ options }) => options.has('as')).map(({ path, options }) => {
    const usual = options.has('spell') ? 'spell:Heal' : options.has('item') ? 'item:Spellbook' : '';
    return `${path} ${REQUIRED[path] ?? usual} as:${name}`;
  });
  expect(lines.length).toBeGreaterThan(30);
  for (const line of [
    ...lines,
    ...['use', 'delete', 'export'].map((verb) => `/character ${verb} name:${name}`),
  ])
    await expectRefusal(line, /not your character/, () => table.ann.type(line));
  expect(await table.ann.suggest(`/cast as:${name} spell:`)).toEqual([]);
  expect((await table.ann.suggest('/rest as:')).map((choice) => choice.name)).toEqual([
    expect.stringMatching(/^Ann/),
  ]);
});

test('no button lets a player answer for another', async () => {
  const { table, expectRefusal } = await openGuardedTable();
  const { ann, bo } = table;
  await bo.type('/character set field:mp value:0');
  const overcast = await bo.type('/cast spell:Fireball target:a rock');
  const deletion = await bo.type('/character delete name:Bo');
  for (const id of [idOf(overcast, 'Overcast'), idOf(overcast, 'Stop'), idOf(deletion, 'Delete')])
    await expectRefusal(id, /someone else/, () => ann.forge(id));

  await bo.type('/siphon ally ally:Ann');
  await expectRefusal('Agree', /someone else/, () => bo.press('Agree'));

  const [choice] = await bo.suggest('/rest as:');
  for (const id of [`offer:${choice?.value}`, `finish:${choice?.value}`])
    await expectRefusal(id, /not your character/, () => ann.forge(id));
});

test('the GM role makes a GM, and only Manage Server names it', async () => {
  const { table, expectRefusal } = await openGuardedTable();
  const role = table.discord.servers.addRole(table.server, 'Keepers');
  const keeper = table.join('keeper', { roles: [role] });
  const drop = () => keeper.type('/drop tome spell:Gust');
  await expectRefusal('before the role is named', /GM/, drop);

  await table.gm.type('/settings set setting:gm-role value:Keepers');
  expect((await drop()).buttons).toContain('Claim');
  expect((await keeper.type('/spend amount:6 as:Bo')).text).toContain('MP 17/23');
  await expectRefusal('without the role', /GM/, () => table.ann.type('/drop tome'));
  for (const line of [
    '/settings gm-role',
    '/settings set setting:gm-role value:none',
    '/data erase scope:server',
  ])
    await expectRefusal(line, /Manage Server/, () => keeper.type(line));

  const question = await keeper.type('/character delete name:Bo');
  await table.gm.type('/settings gm-role');
  await expectRefusal('after the role is dropped', /GM/, drop);
  await expectRefusal('an old question', /not your character/, () => keeper.press('Delete', question));
});

test('nothing crosses between servers, even with a forged id', async () => {
  const { table, stored, expectRefusal } = await openGuardedTable();
  const { gm, ann, elsewhere } = table;
  await gm.type('/homebrew import file:spells.csv', FILES);
  await gm.type('/gm leyline mp:50');
  const cast = await ann.type('/cast spell:Fireball target:Bo');
  const drop = await gm.type('/drop tome spell:Spark');
  const question = await ann.type('/character delete name:Ann');
  await gm.type('/encounter start');
  const [bo] = await gm.suggest('/rest as:Bo');
  const [spark] = await gm.suggest('/spell show spell:Spark');
  const [open] = await ann.suggest('/counterspell cast:');
  const ids = JSON.stringify(
    [cast, drop, question, ...gm.sees].map(({ message }) => message?.components),
  ).match(/(?<="custom_id":")[^"]+/g);
  const [home] = await stored();

  await expectRefusal('the same user', /no character/, () => elsewhere.ann.type('/character show'));
  await elsewhere.ann.type('/character create name:Ann');
  await elsewhere.gm.type('/character create name:Warden');
  expect((await elsewhere.ann.type('/spend amount:1')).text).toContain('MP 22/23');

  expect(new Set(ids).size).toBeGreaterThanOrEqual(9);
  for (const seat of [elsewhere.gm, elsewhere.ann])
    // A step that names nothing is just a command, which works anywhere.
    for (const id of new Set(ids.filter((each) => !/^run:[^=]*$/.test(each))))
      await expectRefusal(id, /./, () => seat.forge(id));
  for (const line of [
    '/character show name:Bo',
    `/character show name:${bo?.value}`,
    `/rest as:${bo?.value}`,
    `/cast spell:Fireball target:${bo?.value}`,
    `/gm damage character:${bo?.value} amount:5`,
    `/log character:${bo?.value}`,
    `/gm grant character:Ann spell:${spark?.value}`,
    `/counterspell cast:${open?.value}`,
    '/siphon leyline',
    '/undo action:6',
  ])
    await expectRefusal(line, /./, () => elsewhere.gm.type(line));
  expect(await elsewhere.gm.suggest('/rest as:Bo')).toEqual([]);

  await elsewhere.gm.type('/settings preset name:mage-wars');
  expect((await stored())[0]).toEqual(home);
});

test('everyday refusals are private, change nothing and name the cause', async () => {
  const { table, expectRefusal } = await openGuardedTable();
  const { gm, ann, cy } = table;
  await expectRefusal('no character', /no character/, () => cy.type('/cast spell:Fireball'));
  await gm.type('/drop tome spell:Gust');
  await expectRefusal('no character to claim', /no character/, () => cy.press('Claim'));
  for (const [line, cause] of [
    ['/character create name:bo', /Bo/i],
    ['/cast spell:Gust', /does not know Gust/],
    ['/cast spell:Xyzzy', /Xyzzy/],
    ['/cast spell:Fireball target:Ann, Bo', /one target/],
    ['/counterspell', /No spell/],
    ['/spend amount:24', /23 left/],
    ['/siphon leyline', /No leyline/],
    ['/sacrifice', /full/],
    ['/tome study tome:Gust', /Gust/],
    ['/roll dice:1/0', /zero|0/],
  ] as const)
    await expectRefusal(line, cause, () => ann.type(line));
  expect((await cy.press('Claim')).buttons).toEqual(['Create a character', 'Tutorial']);
  expect((await ann.type('/cast spell:Gust')).buttons).toEqual(['Grimoire']);
  await gm.type('/settings preset name:mage-wars');
  await expectRefusal('a rule that is off', /mana rule/, () => ann.type('/spend amount:1'));
});
