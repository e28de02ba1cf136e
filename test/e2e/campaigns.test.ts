import { expect, test } from 'vitest';
import { idOf } from './guards.js';
import { openTable } from '../support/table.js';

const playedIn = async (seat) => /Campaign: (.*)/.exec((await seat.type('/campaign show')).text)?.[1];

/** A server whose GM role two members hold, neither with Manage Server. */
async function serverWithGms() {
  const table = await openTable();
  const role = table.discord.servers.addRole(table.server, 'Storytellers');
  await table.gm.type('/settings gm-role role:@Storytellers');
  const [kay, lee] = ['kay', 'lee'].map((name) => table.join(name, { roles: [role] }));
  return { table, kay, lee };
}

test('two campaigns on a server share no character, name, setting, homebrew, history or GM', async () => {
  const { table, kay, lee } = await serverWithGms();
  const { gm, ann, bo } = table;
  const [ash, birch] = [table.addChannel('ash'), table.addChannel('birch')];
  await ann.type('/character create name:Ann');
  expect((await kay.in(ash).type('/campaign create name:Ash')).text).toContain(
    'played in #ash, with @kay as its GM',
  );
  await lee.in(birch).type('/campaign create name:Birch preset:mage-wars pace:slow');

  expect((await ann.in(ash).type('/cast spell:Fireball')).buttons).toContain('Create a character');
  await ann.in(ash).type('/character create name:Zed');
  expect((await bo.in(ash).type('/character create name:Ann')).private).toBe(false);
  expect((await ann.type('/spend amount:1')).text).toMatch(/Ann[^]*22\/23/);
  expect((await ann.in(ash).type('/spend amount:2')).text).toMatch(/Zed[^]*21\/23/);
  expect((await lee.in(birch).type('/settings show')).text).toContain('Off: Mana');
  expect((await lee.in(birch).press('Pace and dice')).text).toContain('plays by post');
  expect((await lee.in(birch).type('/rules topic:pace')).text).toContain('waits up to 12 hours');
  expect((await kay.in(ash).type('/log')).text).not.toContain('gm-role');

  for (const line of [
    '/gm npc name:Ogre',
    '/campaign gm user:@lee',
    '/campaign delete',
    '/campaign bind campaign:Birch',
  ])
    expect((await lee.in(ash).type(line)).text, line).toMatch(/Only a GM/);
  expect((await lee.in(ash).type('/campaign create name:Mine')).text).toContain('Only a GM of Ash');
  await kay.in(ash).type('/campaign gm user:@bo');
  expect((await bo.in(ash).type('/gm damage character:Zed amount:1')).private).toBe(false);
  expect((await bo.type('/gm damage character:Ann amount:1')).text).toContain('Only a GM');
  expect((await bo.in(ash).type('/campaign create name:Mine')).text).toContain('GM role');
  await gm.in(ash).type('/campaign gm user:@bo remove:true');
  expect((await bo.in(ash).type('/gm heal character:Zed amount:1')).text).toContain('Only a GM');

  await gm.type('/undo');
  await gm.press('Undo');
  expect((await ann.type('/character show')).text).toContain('23/23');
  expect((await ann.in(ash).type('/character show')).text).toContain('21/23');

  await kay.in(ash).type('/homebrew import file:s.csv', { 's.csv': 'name,mp\nCinder,2\n' });
  await kay.in(ash).type('/settings set setting:cooldown-slots value:7');
  const copy = table.addChannel('copy');
  expect((await lee.in(copy).type('/campaign create name:Copy copy:Ash')).text).toContain('Only a GM of Ash');
  await kay.in(copy).type('/campaign create name:Copy copy:Ash');
  expect((await kay.in(copy).type('/campaign show')).text).toContain(
    '0 player characters · 0 NPCs · 1 homebrew spell',
  );
  await kay.in(copy).type('/settings show');
  expect((await kay.in(copy).press('Pace and dice')).text).toContain('7 + Rank spells can be cooling');
  expect((await gm.type('/campaign show')).text).toContain('0 homebrew spells');
});

test('a thread plays its own binding, else its channel’s, else its category’s, else the default', async () => {
  const table = await openTable();
  const { gm, ann } = table;
  const hall = table.addChannel('hall', table.addCategory('Games'));
  const thread = gm.in(table.addThread('aside', hall));
  expect((await gm.type('/campaign create name:Wide where:category')).text).toContain('no category');

  await ann.in(hall).type('/character create name:Ann');
  await thread.type('/encounter start');
  expect((await gm.in(hall).type('/campaign create name:Wide where:category')).text).toContain(
    'must end first',
  );
  await thread.type('/encounter end');
  expect((await thread.type('/check stat:reason party:true')).buttons).toContain('Roll');
  expect(await playedIn(thread)).toBe('Default');
  await gm.in(hall).type('/campaign create name:Wide where:category');
  expect([await playedIn(thread), await playedIn(gm)]).toEqual(['Wide', 'Default']);
  expect((await gm.in(hall).type('/campaign create name:wide')).text).toContain(
    'already has a campaign called Wide',
  );
  await gm.in(hall).type('/campaign create name:Narrow');
  expect(await playedIn(thread)).toBe('Narrow');
  await thread.type('/campaign bind campaign:Default');
  await table.restart();
  expect([await playedIn(thread), await playedIn(gm.in(hall))]).toEqual(['Default', 'Narrow']);
  expect((await ann.type('/campaign list')).text).toMatch(
    /Default · played here[^]*Narrow · #hall\nWide · #Games/,
  );

  expect((await thread.type('/campaign unbind')).text).toContain('#aside plays Narrow');
  expect((await thread.type('/campaign unbind')).text).toContain('its channel’s campaign');
  await gm.in(hall).type('/campaign unbind');
  expect((await gm.in(hall).type('/campaign unbind')).text).toContain('where:category');
  expect((await gm.in(hall).type('/campaign unbind where:category')).text).toContain('#hall plays Default');

  await gm.in(hall).type('/campaign bind campaign:Narrow');
  await table.deleteChannel(hall);
  expect((await ann.type('/campaign list')).text).toContain('Narrow · no channel');
});

test('a campaign keeps its deadlines, can be archived and deleted, and is covered by /data', async () => {
  const table = await openTable();
  const ash = table.addChannel('ash');
  const [gm, ann, bo] = [table.gm.in(ash), table.ann.in(ash), table.bo.in(ash)];
  const exported = async (seat) => JSON.parse((await seat.type('/data export')).files[0].data.toString());
  await table.ann.type('/character create name:Ann');
  await gm.type('/campaign create name:Ash');
  await gm.type('/campaign gm user:@ann');
  await ann.type('/character create name:Zed');
  await bo.type('/character create name:Bo');
  const cast = await bo.type('/cast spell:Fireball target:Zed');
  await table.restart(30);
  expect([cast.buttons.includes('Counter'), table.current(cast).buttons.includes('Counter')]).toEqual([
    true,
    false,
  ]);
  const tracker = await gm.type('/encounter start party:true');
  expect(tracker.allText).toContain('Zed');

  await gm.type('/campaign archive');
  expect((await bo.type('/spend amount:1')).text).toContain('archived');
  expect((await bo.type('/character show')).text).toContain('Bo');
  expect(await exported(ann)).toMatchObject({
    activeCharacter: 'Ann',
    campaigns: [{ name: 'Ash', activeCharacter: 'Zed', listedAsGm: true }],
  });

  expect((await table.ann.type('/data erase')).text).toContain('your 2 characters');
  await table.ann.press('Erase for good');
  const nothing = { characters: [], history: [], listedAsGm: false };
  expect(await exported(ann)).toMatchObject({ ...nothing, campaigns: [nothing] });
  expect(table.current(tracker.messages.at(-1)).text).not.toContain('Zed');
  await gm.type('/campaign archive reopen:true');
  expect((await bo.type('/spend amount:1')).private).toBe(false);

  expect((await table.gm.type('/campaign delete')).text).toContain('cannot be deleted');
  const question = await gm.type('/campaign delete');
  expect(question.text).toContain('its 1 character');
  expect((await bo.forge(idOf(question, 'Delete for good'))).text).toContain('Only a GM of Ash');
  expect((await table.elsewhere.gm.type('/campaign delete campaign:Ash')).text).toContain(
    'no campaign called',
  );
  await gm.press('Delete for good', question);
  expect(await playedIn(bo)).toBe('Default');

  await gm.type('/campaign create name:Ash');
  await table.gm.in(table.addChannel('birch')).type('/campaign create name:Birch');
  await table.bo.type('/character create name:Bo');
  await gm.type('/data erase scope:server');
  expect((await gm.press('Erase for good')).allText).toContain('erased');
  expect(await exported(bo)).toMatchObject({ characters: [], campaigns: [] });
});

test('archiving waits for an open counter window, and then nobody is reminded of their turn', async () => {
  const table = await openTable();
  const { gm, ann, bo } = table;
  await gm.type('/campaign create name:Ash pace:slow');
  await ann.type('/character create name:Ann');
  await bo.type('/character create name:Bo');
  await ann.type('/cast spell:Fireball target:Bo');
  expect((await gm.type('/campaign archive')).text).toContain('waiting for an answer');
  await bo.press('Pass');
  await gm.type('/encounter start party:true');
  await gm.type('/encounter next');

  const archived = await gm.type('/campaign archive');
  await table.advance(24 * 3600);

  expect(bo.sees.at(-1).text).toBe(archived.text);
});
