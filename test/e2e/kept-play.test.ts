import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { twoRooms } from '../support/pictures.js';
import { openTable } from '../support/table.js';
import { offering, showing, startFight, tableOfTwo } from './faults/support.js';

const SECRETS = /Traitor|Vault|Doomblade|gm-notes/;
const seenBy = (seat) => seat.sees.map(({ text }) => text).join('\n');

/** The players fight in #general. Later, in #gm-notes, the GM sets up a map, a fight and a drop, and exports there. */
async function exported() {
  const table = await tableOfTwo();
  await table.gm.type('/map import file:Crypt.dd2vtt', { 'Crypt.dd2vtt': twoRooms() });
  await startFight(table);
  await table.ann.type('/spend amount:1');
  const notes = table.gm.in(table.addChannel('gm-notes'));
  await notes.type('/map import file:Vault.dd2vtt', { 'Vault.dd2vtt': twoRooms() });
  await notes.type('/encounter start');
  await notes.type('/gm npc name:Traitor');
  await notes.type('/drop weapon name:Doomblade damage:1d8');
  await notes.type('/gm leyline mp:50');
  const file = (await notes.type('/campaign export')).files[0].data;
  const { gm, ann, server } = table.elsewhere;
  const importing = (data = file) => gm.type('/campaign import file:c.gz name:Moved', { 'c.gz': data });
  return { table, gm, ann, file, importing, den: table.discord.servers.addChannel(server, 'den') };
}

test('an import brings the players’ play, keeps the GM’s in private, and resumes that elsewhere', async () => {
  const { table, gm, ann, importing, den } = await exported();
  const preview = await importing();
  expect(preview).toMatchObject({ private: true, buttons: ['Import', 'Cancel'] });
  expect(preview.text).toContain('#general: Players · a fight in round 1, the map Crypt');
  expect(preview.text).toContain(
    '#gm-notes: GM only · a fight about to begin, the map Vault, 1 drop, a leyline',
  );
  expect(preview.text).toContain('#general goes on here');
  expect(ann.sees).toEqual([]);

  await gm.press('Import');
  await table.advance(120);
  expect(showing(ann, /Campaign imported: Moved/)).toHaveLength(1);
  expect(offering(ann, 'Join')).toMatchObject([{ text: expect.stringContaining('Ann’s turn') }]);
  expect((await ann.type('/log')).text).toContain('Ann spends 1 MP');
  expect((await ann.type('/party show')).text).toMatch(/Ann[^]*Bo/);
  expect((await ann.type('/campaign show')).buttons).toEqual([]);
  await ann.type('/map show');
  await ann.type('/character show name:Tra');
  await gm.type('/settings set setting:cooldown-slots value:4');

  await gm.type('/campaign show');
  await gm.press('Resume kept play');
  await gm.press('Resume #gm-notes');
  expect((await gm.pick('This channel')).text).toContain('Players play there, and none has seen this');
  expect((await gm.press('Resume there')).text).toContain('has a fight of its own');
  expect((await gm.pick('#den')).text).toContain('stops playing Default');
  expect((await gm.press('Resume there')).allText).toContain('It goes on in #den');

  const there = gm.in(den);
  expect(offering(there, 'Join')).toMatchObject([{ text: expect.stringContaining('Traitor') }]);
  expect(offering(there, 'Claim')).toMatchObject([{ text: expect.stringContaining('Doomblade') }]);
  expect((await there.type('/map show')).text).toContain('Vault');
  expect((await gm.type('/map show')).text).toContain('Crypt');
  expect((await there.type('/log')).text).toContain('Doomblade');
  expect((await there.type('/undo')).text).toMatch(/leyline/i);
  expect((await there.press('Undo')).allText).toContain('Undone');
  await there.type('/undo');
  await there.press('Undo');
  expect(offering(there, 'Claim')).toEqual([]);
  expect((await gm.type('/campaign show')).buttons).toEqual([]);
  expect(seenBy(ann)).not.toMatch(SECRETS);
});

test('the GM can bring their own channel’s play here instead, and resume the players’ in theirs', async () => {
  const { gm, ann, importing, den } = await exported();
  await importing();
  expect((await gm.pick('#gm-notes')).text).toContain('No player has seen that play');
  await gm.press('Import');
  expect(offering(gm, 'Claim')).toHaveLength(1);

  await gm.press('Resume #general');
  await gm.pick('#den');
  await gm.press('Resume there');
  expect((await ann.in(den).press('Next turn')).allText).toContain('Bo’s turn');
  expect((await ann.in(den).type('/party show')).text).toMatch(/Ann[^]*Bo/);
  expect(seenBy(ann.in(den))).not.toMatch(SECRETS);
});

test('Cancel imports nothing, and a player can neither import nor resume', async () => {
  const { gm, ann, importing } = await exported();
  const cancelled = await importing();
  await gm.press('Cancel');
  expect((await gm.press('Import', cancelled.message)).text).toContain('Attach the file again');
  expect((await gm.type('/campaign list')).text).not.toContain('Moved');

  const idOn = ({ message }) => message.components.at(-1).components[0].custom_id;
  const preview = await importing();
  await ann.type('/help');
  expect((await ann.forge(idOn(preview))).text).toContain('Only a GM');
  await gm.press('Import', preview.message);
  expect((await ann.forge(idOn(offering(gm, 'Resume #gm-notes')[0]))).text).toContain('Only a GM of Moved');
});

test('kept play survives another export, and a file without names is told apart by what it holds', async () => {
  const { table, gm, file, importing } = await exported();
  const nameless = gunzipSync(file)
    .toString()
    .replace(/("is":"end","lines":\d+).*/, '$1}');
  expect((await importing(gzipSync(nameless))).text).toMatch(/Players’ channel 1[^]*GM’s channel 2.*Vault/);

  await importing();
  await gm.press('Import');
  const again = { 'c.gz': (await gm.type('/campaign export')).files[0].data };
  const back = await table.gm.in(table.addChannel('back')).type('/campaign import file:c.gz', again);
  expect(back.text).toContain('#gm-notes: GM only · a fight about to begin, the map Vault, 1 drop');
});

test('a cast in kept play resolves unseen, also on the same server, and is shown when it is resumed', async () => {
  const table = await tableOfTwo();
  const { gm, ann } = table;
  const [duel, copy, later] = ['duel', 'copy', 'later'].map((name) => table.addChannel(name));
  await gm.type('/settings set setting:counter-window value:1h');
  await ann.in(duel).type('/cast spell:Fireball target:Bo');
  await ann.type('/spend amount:1');
  const files = { 'c.gz': (await gm.type('/campaign export')).files[0].data };
  await gm.in(copy).type('/campaign import file:c.gz name:Copy', files);
  await gm.in(copy).press('Import');
  await table.advance(7200);
  expect(showing(ann.in(duel), /Bo takes/)).toHaveLength(2);
  expect(seenBy(ann.in(copy))).not.toContain('Fireball');

  await gm.in(copy).press('Resume #duel');
  await gm.in(copy).pick('#later');
  await gm.in(copy).press('Resume there');
  expect(showing(ann.in(later), /Bo takes/)).toHaveLength(2);
  expect(table.discord.setbacks).toEqual([]);
});

test('play that no player has seen never comes unasked, even if it is all there is', async () => {
  const { gm, elsewhere } = await openTable();
  await gm.type('/drop weapon name:Doomblade damage:1d8');
  const files = { 'c.gz': (await gm.type('/campaign export')).files[0].data };
  expect((await elsewhere.gm.type('/campaign import file:c.gz', files)).text).toContain(
    'No channel’s play comes',
  );
  await elsewhere.gm.press('Import');
  await elsewhere.ann.type('/log');
  expect(seenBy(elsewhere.ann)).not.toMatch(SECRETS);
});
