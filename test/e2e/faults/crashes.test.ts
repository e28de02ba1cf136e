import { expect, test } from 'vitest';
import { readRecords, select } from '../../../scripts/soak/database.js';
import { crash, offering, showing, startFight, stored, tableOfTwo } from './support.js';

const FIREBALL = '/cast spell:Fireball target:Bo';
const DAMAGE = '/gm damage character:Ann amount:25';
const isFollowUp = ({ method, path }) => method === 'POST' && path.startsWith('/webhooks');
const isChannelPost = ({ method, path }) => method === 'POST' && path.startsWith('/channels');
const NEVER = () => false;
const tracker = (table) => offering(table.bo, 'Join').at(-1);

test('an action killed before its reply is shown at the restart, with the tracker, and only once', async () => {
  const table = await tableOfTwo();
  await startFight(table);

  await crash(table, () => table.gm.send.type(DAMAGE));

  expect(showing(table.bo, /Shown late/)).toMatchObject([{ text: expect.stringContaining('HP 15/40') }]);
  expect(tracker(table).text).toContain('HP 15/40');
  // Killed again before it could store that, and away for longer than a nonce or a token lasts.
  await crash(table, () => undefined, { at: NEVER, downSeconds: 3000 });
  await table.advance(60);
  expect(showing(table.bo, /Shown late/)).toHaveLength(1);
  expect(await stored(table.databaseUrl, 'outbox')).toEqual([]);
});

test.each([
  ['before anything went out', {}],
  ['between the tracker and the report', { at: isFollowUp }],
  ['just after the report', { at: isFollowUp, sent: true }],
])('a Next turn killed %s pings the next player once, and the button works', async (_, when) => {
  const table = await tableOfTwo();
  await startFight(table);

  await crash(table, () => table.ann.send.press('Next turn', tracker(table).message), when);

  expect(table.bo.sees.filter(({ pings }) => pings.includes(table.bo.id))).toHaveLength(1);
  expect(tracker(table).text).toContain('Round 1: Bo’s turn');
  expect((await table.bo.press('Next turn', tracker(table))).pings).toEqual([table.ann.id]);
});

test.each([
  ['at once', 2, []],
  ['after its token has expired', 3000, []],
  ['where the bot cannot see the channel', 2, ['ViewChannel']],
])('an action that was shown is not shown again by a restart %s', async (_, downSeconds, denied) => {
  const table = await tableOfTwo();
  table.server.general.denied = denied;

  await crash(table, () => table.ann.type('/cast spell:Heal'), { at: NEVER, downSeconds });
  await table.bo.type('/help');

  expect(showing(table.bo, /MP 21\/23/)).toHaveLength(1);
});

test('a result that took the place of a public question is not shown again once its token has expired', async () => {
  const table = await tableOfTwo();
  await table.ann.type('/cast spell:Heal');
  const question = await table.ann.type('/siphon ally ally:Bo');
  table.dice(9, 1);

  await crash(table, () => table.bo.press(question.buttons[0]), { at: NEVER, downSeconds: 3000 });

  expect(showing(table.bo, /Ann draws/)).toHaveLength(1);
});

test('a change to the campaigns that is killed before its reply is shown at the restart, once', async () => {
  const table = await tableOfTwo();
  const changes = {
    '/campaign create name:Ash': /Campaign created: Ash/,
    '/campaign gm user:@bo': /@bo is now a GM of Ash/,
    '/campaign archive': /Ash is archived/,
    '/campaign unbind': /Ash is unbound from #general[^]*#general plays Default/,
  };

  for (const line of Object.keys(changes)) await crash(table, () => table.gm.send.type(line));
  await crash(table, () => table.gm.type('/campaign bind campaign:Ash'), { at: NEVER });
  await table.advance(60);

  for (const told of Object.values(changes))
    expect(showing(table.bo, told)).toMatchObject([{ text: expect.stringContaining('Shown late') }]);
  expect(showing(table.bo, /now plays Ash/)).toHaveLength(1);
  expect(await stored(table.databaseUrl, 'outbox')).toEqual([]);
});

test('a new campaign that cannot be announced in its closed channel is, with the next command there', async () => {
  const table = await tableOfTwo();
  table.server.general.denied = ['ViewChannel'];

  await crash(table, () => table.gm.send.type('/campaign create name:Ash'));
  await table.bo.type('/help');

  expect(showing(table.bo, /Campaign created: Ash/)).toHaveLength(1);
});

test('settling costs no commit of its own while play goes on, and one when it stops', async () => {
  const table = await tableOfTwo();
  const commits = async () =>
    (await select(table.databaseUrl, 'SELECT "revision" FROM "Campaign"'))[0].revision;
  await startFight(table);
  const before = await commits();

  for (let made = 0; made < 5; made++) {
    await table.gm.type('/gm damage character:Ann amount:1');
    await table.advance(20);
  }
  expect(await commits()).toBe(before + 5);
  expect((await stored(table.databaseUrl, 'outbox'))[0].owed).toHaveLength(1);

  await table.advance(600);
  expect(await commits()).toBe(before + 6);
  expect(await stored(table.databaseUrl, 'outbox')).toEqual([]);
});

test.each([
  ['a secret roll', 'ann', '/roll dice:1d20 Lurker secret:self'],
  ['a new NPC', 'gm', '/gm npc name:Lurker'],
])('%s is never shown in public, and reaches its owner with their next command', async (_, who, line) => {
  const table = await tableOfTwo();

  await crash(table, () => table[who].send.type(line));
  await table.bo.type('/help');
  await table.restart(60);
  await table[who].type('/help');
  await table[who].type('/help');

  expect(showing(table.bo, /A private result was saved/)).toHaveLength(1);
  expect(showing(table.bo, /Lurker/)).toEqual([]);
  expect(showing(table[who], /Lurker/)).toMatchObject([{ private: true }]);
});

test('no token can be read from the database or an export, and erasing drops what was owed', async () => {
  const table = await tableOfTwo();
  await crash(table, () => table.ann.send.type('/roll dice:1d20 Lurker secret:self'));
  const { exchange } = await table.bo.type('/cast spell:Fireball target:Ann');
  const [{ editor }] = await stored(table.databaseUrl, 'post');

  const exported = (await table.gm.type('/data export scope:server')).files[0].data.toString();

  expect(JSON.stringify(await readRecords(table.databaseUrl))).not.toContain(exchange.token);
  expect(exported).not.toContain(editor.sealedToken);
  expect(exported).not.toContain('sealedToken');
  const elsewhere = table.ann.in(table.addChannel('den'));
  await elsewhere.type('/data erase');
  await elsewhere.press('Erase for good');
  expect(JSON.stringify(await stored(table.databaseUrl, 'outbox'))).not.toContain(table.ann.id);
});

test.each([
  ['by its token', 2, ['ViewChannel']],
  ['in the channel’s history', 3000, []],
])('a cast killed just after it was posted is found again %s', async (_, downSeconds, denied) => {
  const table = await tableOfTwo();
  table.server.general.denied = denied;

  await crash(table, () => table.ann.send.type(FIREBALL), { sent: true, downSeconds });
  await table.advance(60);

  expect(showing(table.bo, /casts Fireball/)).toMatchObject([{ buttons: [] }]);
});

test('an ending that was posted afresh just before a kill is not posted again', async () => {
  const table = await tableOfTwo();
  table.discord.messages.delete((await table.ann.type(FIREBALL)).message.id);

  await crash(table, () => table.advance(20), { at: isChannelPost, sent: true, downSeconds: 3000 });

  expect(showing(table.bo, /casts Fireball/)).toHaveLength(1);
});

test('a tracker that was being moved at the kill ends up in one place', async () => {
  const table = await tableOfTwo();
  await startFight(table);

  await crash(table, () => table.gm.send.type('/encounter show'), { sent: true });

  expect(offering(table.bo, 'Join')).toEqual([table.bo.sees.at(-1)]);
});

test('a follow-up whose reply is lost to a 5xx is found, not doubled', async () => {
  const table = await tableOfTwo();
  await startFight(table);
  const failures = [{ status: 502, afterApplying: true }];
  table.discord.intercept((request) => (isFollowUp(request) ? failures.pop() : undefined));

  await table.ann.press('Next turn', tracker(table));
  await table.advance(60);

  expect(failures).toEqual([]);
  expect(table.bo.sees.filter(({ pings }) => pings.includes(table.bo.id))).toHaveLength(1);
});

test('a press takes the dead buttons off an old turn’s report and an answered question', async () => {
  const table = await tableOfTwo();
  await table.ann.type('/character set field:mp value:1');
  const question = await table.ann.type('/cast spell:Fireball target:the door');
  await crash(table, () => table.ann.send.press('Overcast'));
  expect((await table.ann.press('Overcast', question)).text).toContain('has been answered');
  // Those that are left run commands of their own, and still work.
  expect(table.current(question).buttons).toEqual(['Long rest', 'Siphon Bo']);

  await startFight(table);
  const report = table.bo.sees.at(-1);
  await table.gm.type('/encounter next');
  expect((await table.gm.press('Next turn', report)).text).toContain('already moved on');
  expect(table.current(report)).toMatchObject({ text: report.text, buttons: [] });
});

test('a press on a tracker that missed an edit redraws it', async () => {
  const table = await tableOfTwo();
  await startFight(table);
  table.discord.intercept(({ method }) => (method === 'PATCH' ? { status: 503 } : undefined));
  await table.gm.type('/encounter next');
  table.discord.intercept();
  expect(tracker(table).text).toContain('Ann’s turn');

  const refusal = await table.gm.press('Next turn', tracker(table));

  expect(refusal.text).toContain('already moved on');
  expect(tracker(table).text).toContain('Bo’s turn');
});
