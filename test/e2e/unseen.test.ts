import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';
import { typeThrough } from '../properties/twin-secrets.js';

/** Ann on B2 and an Orc on D2, with the Stalker hidden on E2. It is Ann's turn. */
async function openAmbush() {
  const table = await openTable();
  const { gm, ann } = table;
  await ann.type('/character create name:Ann');
  await gm.type('/settings set setting:speeds value:off');
  await gm.type('/settings set setting:counterspell value:off');
  table.dice(20, 5, 10);
  await gm.type('/encounter start party:true');
  await gm.type('/encounter move square:B2 as:Ann');
  await gm.type('/gm npc name:Orc hp:100 defense:0 squares:D2');
  await gm.type('/gm npc name:Stalker template:fighter hp:100 defense:0 hidden:true squares:E2');
  await gm.type('/encounter next');
  const cast = async (spell: string, target: string) => {
    await gm.type(`/gm grant character:Ann spell:${spell}`);
    return (await ann.type(`/cast spell:${spell} target:${target}`)).allText;
  };
  return { table, gm, ann, cast };
}

test('S3 an area catches a hidden NPC, and only the GM is told', async () => {
  const { table, gm, ann, cast } = await openAmbush();
  await gm.type('/encounter move square:H2 as:Stalker');
  table.dice(2);
  const told = await cast('Flame Burst', 'H2');
  expect(told).toContain('No character was hit');
  expect(ann.sees.map(({ text }) => text).join()).not.toMatch(/Stalker|Caught/);

  const news = (await gm.type('/party show')).shown.at(-1)!;
  expect(news.private).toBe(true);
  expect(news.text).toMatch(
    /Out of the players’ sight\nAnn casts Flame Burst\nCaught: Stalker.*Stalker takes/s,
  );
  expect((await gm.type('/party show')).shown).toHaveLength(1);
});

test('S3 a chain, a push and a wall treat a hidden NPC’s square as empty', async () => {
  const { table, cast } = await openAmbush();
  expect(await cast('Gossiping Spark', 'Orc')).not.toContain('jumps on');
  await table.gm.type('/encounter next');
  expect(await cast('Drystone Dyke', 'E1, E3')).toContain('rises on E1, E2 and E3');
  await table.ann.type('/spell dismiss');
  await table.gm.type('/character set field:stars value:0 as:Orc');
  await table.gm.type('/gm effect character:Orc effect:helpless');
  await typeThrough(table.gm, '/homebrew import file:s.csv', { 's.csv': 'name,mp,effects\nHeave,1,push 3' });
  expect(await cast('Heave', 'Orc')).toContain('Orc is pushed from D2 to G2.');
});

test('S3 a copy gets its number when it is revealed', async () => {
  const { gm, ann } = await openAmbush();
  await gm.type('/gm npc name:Goblin count:6 hidden:true');
  await gm.type('/gm npc name:Goblin count:2');
  const goblins = async (seat: typeof gm) => (await seat.press('Details')).text.match(/Goblin \d/g)?.sort();
  expect(await goblins(ann)).toEqual(['Goblin 1', 'Goblin 2']);
  const toReveal = await gm.suggest('/gm hide character:Goblin');
  expect(toReveal.map(({ name }) => /Goblin \d/.exec(name)?.[0])).toEqual(['Goblin 1', 'Goblin 2']);
  expect((await gm.type('/gm reveal character:Goblin 6')).text).toBe('👁️ Goblin 3 is revealed.');
});

test('S4 nine unseen enemies cost no press, and one acts once a round from Details', async () => {
  const { table, gm, ann } = await openAmbush();
  await gm.type('/gm npc name:Goblin count:8 hidden:true');
  await gm.type('/gm effect character:Stalker effect:prone rounds:1');
  expect((await ann.press('Next turn')).text).toBe('▶️ It is Orc’s turn.');
  expect((await gm.press('Next turn')).text).toContain('Round 2 begins.\n▶️ It is Ann’s turn.');
  expect((await gm.type('/character show name:Stalker')).text).not.toContain('prone');

  await gm.type('/encounter move square:C2 as:Stalker');
  await gm.press('Details');
  await gm.pick('Stalker');
  await gm.press('Attack');
  table.dice(1);
  const attack = await gm.pick('Sword: Ann');
  expect(attack.allText).toContain('Stalker is revealed');
  expect(attack.allText).not.toContain('out of turn');
  expect((await ann.press('Next turn')).text).toBe('▶️ It is Orc’s turn.');
  await gm.press('Next turn');
  expect((await ann.press('Next turn')).text).toContain('It is Stalker’s turn.');
});

test('S1 a secret move does not stand in the way of a player’s undo, and stays', async () => {
  const { gm, ann } = await openAmbush();
  await ann.type('/encounter move square:B3');
  await gm.type('/encounter move square:F5 as:Stalker');
  await ann.type('/encounter move square:B4');
  await gm.type('/encounter move square:G6 as:Stalker');
  for (const change of ['B4 → B3', 'B3 → B2']) {
    expect((await ann.type('/undo')).text).toContain(change);
    await ann.press('Undo');
  }
  expect((await gm.press('Details')).text).toMatch(/Ann · B2.*Stalker · G6/s);
});

test('S6 an NPC made in the GM’s channel cannot be named, and its play is in no player’s log', async () => {
  const { table, gm, ann } = await openAmbush();
  const study = gm.in(table.addChannel('study'));
  await study.type('/gm npc name:Traitor Duke');
  await study.type('/gm heal character:Ann, Traitor Duke amount:1');
  for (const name of ['Tra', 'Traitor Duke'])
    expect((await ann.type(`/character show name:${name}`)).refused).toBe(true);
  expect((await ann.type('/log character:Ann')).text).not.toContain('Duke');
  expect(String((await ann.type('/data export')).files[0]?.data)).not.toContain('Duke');

  await gm.type('/gm heal character:Traitor Duke amount:1');
  expect((await ann.type('/character show name:Tra')).text).toContain('Traitor Duke');
});

test('what a GM gives to an NPC in plain sight is private, and in no player’s log', async () => {
  const { gm, ann } = await openAmbush();
  await gm.type('/gm npc name:Witch template:mage join:false hidden:false');
  for (const line of [
    '/gm grant character:Witch spell:Gust',
    '/drop weapon name:Black Blade damage:2d6 to:Witch',
    '/inventory add name:Black Key as:Witch',
    '/spell memorize spell:Heal as:Witch',
  ])
    expect(await gm.type(line), line).toMatchObject({ private: true, refused: false });
  expect((await ann.type('/log')).text).not.toMatch(/Gust|Black|Heal/);
});

test('S5 a secret spell exists for players once it is cast openly or dropped, and is never picked', async () => {
  const { gm, ann } = await openAmbush();
  await gm.type('/encounter end');
  await gm.type('/homebrew create');
  const preview = await gm.submit({ name: 'Doom Bell', effects: 'damage 3d6' });
  expect((await gm.press('Save as secret', preview)).private).toBe(true);
  await typeThrough(gm, '/homebrew import file:s.csv', {
    's.csv': 'name,damage,secret\nLast Key,1d4,yes\nPlain Dart,1d4,',
  });
  await gm.type('/homebrew hide spell:Plain Dart');
  const offered = async () =>
    (
      await Promise.all(
        ['Doom B', 'Last K', 'Plain D'].map((text) => ann.suggest(`/spell show spell:${text}`)),
      )
    )
      .flat()
      .flatMap(({ name }) => /^(Doom Bell|Last Key|Plain Dart)/.exec(name)?.[0] ?? []);
  expect(await offered()).toEqual([]);
  expect((await ann.type('/spell show spell:Doom Bell')).refused).toBe(true);
  expect((await gm.type('/spell show spell:Doom Bell')).private).toBe(true);

  await gm.type('/gm npc name:Witch template:mage');
  await gm.type('/gm grant character:Witch spell:Doom Bell');
  expect(await offered()).toEqual([]);
  await gm.type('/cast spell:Doom Bell target:the altar as:Witch');
  await gm.type('/drop tome spell:Last Key');
  expect(await offered()).toEqual(['Doom Bell', 'Last Key']);
  expect((await ann.type('/spell learn spell:Doom Bell')).text).toContain(
    'Doom Bell is not on the spell list',
  );

  await gm.type('/homebrew unhide spell:Plain Dart');
  expect(await offered()).toEqual(['Doom Bell', 'Last Key', 'Plain Dart']);
});

test('a spell that a player imports cannot summon the GM’s creatures, and no summons has notes', async () => {
  const { table, gm, ann } = await openAmbush();
  await gm.type('/encounter end');
  const beasts = { 'b.csv': 'name,hp,notes\nWyrm,300,Fears bells' };
  const spells = { 's.csv': 'name,mp,effects,duration\nCall It,1,summon 1 Wyrm,5' };
  await typeThrough(gm, '/bestiary import file:b.csv', beasts);

  const away = table.elsewhere;
  await away.eve.type('/character create name:Eve');
  await typeThrough(away.gm, '/homebrew import file:s.csv', spells);
  await away.gm.type('/gm grant character:Eve spell:Call It');
  const [file] = (await away.eve.type('/character export')).files;
  await table.bo.type('/character import file:eve.json', { 'eve.json': file!.data });
  expect((await table.bo.type('/cast spell:Call It')).text).toContain('there is no such creature');

  await typeThrough(gm, '/homebrew import file:s.csv', {
    's.csv': spells['s.csv'].replace('Call It', 'Call Wyrm'),
  });
  await gm.type('/gm grant character:Ann spell:Call Wyrm');
  await ann.type('/cast spell:Call Wyrm');
  const sheet = await gm.type('/character export name:Wyrm 1');
  expect(String(sheet.files[0]?.data)).toContain('"max-hp": 300');
  expect(String(sheet.files[0]?.data)).not.toContain('Fears bells');
});
