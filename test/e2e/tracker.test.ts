import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';

/** Ann 18, Orc 15 and Bo 12, before round 1. The Orc's figures are like no others at the table. */
async function openFight() {
  const table = await openTable();
  const { gm, ann, bo } = table;
  await ann.type('/character create name:Ann');
  await bo.type('/character create name:Bo');
  const start = await gm.type('/encounter start');
  table.dice(18, 12, 15);
  await ann.press('Join', start);
  await bo.press('Join', start);
  await gm.type('/gm npc name:Orc hp:777 defense:61 stars:47');
  const tracker = () => gm.sees.findLast(({ buttons }) => buttons.includes('Join')) ?? table.current(start);
  return { table, gm, ann, bo, tracker, next: (seat = gm) => seat.press('Next turn', tracker()) };
}

test('two people pressing Next turn together advance one turn', async () => {
  const { table, gm, ann, tracker, next } = await openFight();
  await next();
  const { message } = tracker();
  const replies = await table.replies([
    ann.send.press('Next turn', message),
    gm.send.press('Next turn', message),
  ]);
  expect(replies.map((reply) => reply.private).sort()).toEqual([false, true]);
  expect(tracker().text).toMatch(/Round 1: Orc/);
});

test('only the player whose turn it is gets pinged', async () => {
  const { ann, bo, next } = await openFight();
  const turns = [await next(), await ann.type('/encounter next'), await next(), await next(bo)];
  expect(turns.map(({ shown }) => shown.flatMap(({ pings }) => pings))).toEqual([
    [ann.id],
    [],
    [bo.id],
    [ann.id],
  ]);
});

test('deleting the NPC whose turn it is tells the next player in public', async () => {
  const { gm, bo, next } = await openFight();
  await next();
  await next();
  await gm.type('/character delete name:Orc');
  await gm.press('Delete');
  expect(bo.sees.at(-1)).toMatchObject({ private: false, pings: [bo.id] });
});

test('an initiative roll and a damage bonus show their plus signs', async () => {
  const { table, gm, ann } = await openFight();
  await table.cy.type('/character create name:Cy');
  await gm.type('/gm effect character:Cy effect:speed amount:3');
  expect((await table.cy.type('/encounter join')).text).toMatch(/\+ 3 Speed/);
  await gm.type('/gm effect character:Ann effect:damage amount:2');
  const cast = await ann.type('/cast spell:Fireball target:Bo');
  table.dice(20);
  await gm.press('Resolve', await gm.press('More', cast));
  expect(table.current(cast).text).toMatch(/\+ 2 bonus/);
});

test('an interrupt is told in the message of the spell that caused it', async () => {
  const { table, gm, ann } = await openFight();
  await gm.type('/gm grant character:Orc spell:Jolt');
  await ann.type('/cast spell:Heal');
  const jolt = await gm.type('/cast spell:Jolt target:Ann as:Orc');
  await table.advance(20);
  expect(table.current(jolt).text).toMatch(/Ann.*Heal/);
});

test('the tracker shows sides, pools, conditions, bonuses, cooldowns and who is casting', async () => {
  const { gm, ann, bo, tracker, next } = await openFight();
  await next();
  await gm.press('Pass', await ann.type('/cast spell:Mage Armor'));
  await gm.type('/gm damage character:Ann amount:8 pool:Stamina');
  await gm.type('/gm effect character:Orc effect:prone');
  await gm.type('/gm effect character:Orc effect:attack amount:-2 rounds:4');
  await bo.type('/cast spell:Heal');
  const { text, buttons } = tracker();
  expect(text).toMatch(
    /🔵 18 Ann\n.*[▰▱]{6} HP 40\/40 · [▰▱]{6} MP 21\/23\n.*Stamina 12\/20.*Mage Armor \(10\).*Mage Armor \(3\)/,
  );
  expect(text).toMatch(/🔴 15 Orc · unhurt\n.*prone.*−2 Attack \(4\)/);
  expect(text).toMatch(/🔵 12 Bo\n.*HP 40\/40.*\n.*casting Heal/);
  expect(buttons).toEqual(['Join', 'Next turn', 'Details']);
  expect((await ann.press('Details', tracker())).text).toContain('+3 Defense');
});

test('40 combatants with long names and many effects fit and stay readable, and the 41st is refused', async () => {
  const { table, gm, ann, tracker, next } = await openFight();
  const { cy } = table;
  const stem = '*_~|`[<'.repeat(6);
  await gm.type(`/gm npc name:${stem}Imp count:35 hp:9999`);
  for (const end of ['Elder', 'Younger']) await gm.type(`/gm npc name:${stem} ${end}`);
  const everyone = [
    ...(await gm.suggest('/gm damage character:')),
    ...(await gm.suggest('/gm damage character:Imp 2')),
    ...(await gm.suggest('/gm damage character:Imp 3')),
    ...(await gm.suggest('/gm damage character:Ann')),
    ...(await gm.suggest('/gm damage character:Bo')),
  ];
  const ids = [...new Set(everyone.map(({ value }) => value))].join(',');
  for (let mark = 0; mark < 8; mark++)
    await gm.type(`/gm effect character:${ids} effect:${stem} hex ${mark} rounds:99999`);
  await ann.type('/cast spell:Heal');
  await gm.type('/gm effect character:Bo effect:helpless');
  await gm.type('/encounter move square:Z50 as:Bo');

  const { text, files } = tracker();
  const names = [...text.matchAll(/[🔵🔴] \d+ (.+?) ·/gu)].map(([, name]) => name);
  expect(new Set(names).size).toBe(40);
  expect(names.filter((name) => name?.startsWith('*_~|`[<'))).toHaveLength(37);
  expect(text).toMatch(/Ann · HP 40\/40.*\n.*casting Heal/);
  expect(text).toMatch(/Bo · Z50.*\n.*helpless/);
  expect(files.map(({ name }) => name)).toEqual(['map.png']);

  await cy.type('/character create name:Cy');
  const full = { private: true, text: expect.stringMatching(/40 combatants/) };
  expect(await cy.press('Join', tracker())).toMatchObject(full);
  expect(await gm.type('/gm npc name:Straggler')).toMatchObject(full);
  await next();
  expect(tracker().text).toContain('▶️');

  const details = await gm.press('Details', tracker());
  expect(details.buttons).toEqual(['Next', 'Put NPCs on Auto']);
  for (let page = 1; page < 4; page++) await gm.press('Next', table.current(details));
  expect(table.current(details)).toMatchObject({ private: true, buttons: ['Previous', 'Put NPCs on Auto'] });
});

test('an NPC’s figures reach no public message, and no player', async () => {
  const { table, gm, ann, bo, tracker, next } = await openFight();
  await gm.type('/character set field:max-mp value:555 as:Orc');
  await gm.type('/character set field:max-stamina value:333 as:Orc');
  await gm.type('/gm heal character:Orc amount:900 pool:MP');
  await next();
  await gm.type('/gm effect character:Ann effect:attack amount:90');
  const cast = await ann.type('/cast spell:Fireball target:Orc');
  table.dice(2, 19, 3);
  await gm.type('/counterspell as:Orc');
  await gm.type('/gm damage character:Orc amount:7');
  await gm.type('/gm damage character:Orc amount:1 pool:Stamina');
  await gm.type('/gm heal character:Orc amount:1');
  await gm.type('/undo');
  table.dice(1);
  await bo.type('/spellbook strike target:Orc');
  await gm.type('/cast spell:Heal as:Orc');
  await gm.type('/spend amount:1 as:Orc');
  await gm.type('/character show name:Orc');
  await gm.type('/log');
  for (const line of ['/character show name:Orc', '/character list', '/log', '/character export name:Orc'])
    await ann.type(line);
  await ann.press('Details', tracker());
  const suggestions = [];
  for (const line of [
    '/cast spell:Fireball target:',
    '/character show name:',
    '/siphon ally ally:',
    '/counterspell cast:',
  ])
    suggestions.push(...(await ann.suggest(line)).map(({ name }) => name));

  const secrets = /\b(77\d|55\d|54\d|333|61|47)\b/;
  expect(suggestions.join('\n')).toContain('Orc');
  expect([...suggestions, ...ann.sees.map(({ text }) => text)].filter((text) => secrets.test(text))).toEqual(
    [],
  );
  expect(ann.sees.flatMap(({ files }) => files)).toEqual([]);
  expect(table.current(cast).text).toMatch(/Orc.*⟨2⟩/);
  expect(tracker().text).toMatch(/Orc · wounded/);
  expect(await gm.press('Details', tracker())).toMatchObject({
    private: true,
    text: expect.stringMatching(/Defense 61 · 47★\n.*HP 77\d\/777 · [▰▱]{6} MP 5\d\d\/555/),
  });
});

test('the GM’s Bid more button asks which NPC', async () => {
  const { table, gm, ann, tracker } = await openFight();
  await gm.type('/gm npc name:Imp');
  await gm.type('/gm npc name:Wolf template:Monster');
  const cast = await ann.type('/cast spell:Fireball target:Orc');
  const asked = await gm.press('Bid more', cast);
  expect([asked.private, asked.options.toSorted()]).toEqual([true, ['Imp', 'Orc']]);
  await gm.pick('Imp');
  table.dice(9, 10);
  await gm.pick('2');
  expect(table.current(cast)).toMatchObject({
    text: expect.stringMatching(/Imp pays 5 MP.*countered/s),
    buttons: ['Undo'],
  });
  expect((await gm.press('Details', tracker())).text).toMatch(
    /Imp · .*\n.*[▰▱]{6} HP 40\/40 · [▰▱]{6} MP 18\/23/,
  );
});

test('the GM’s menu is paged past 25, and picks from both pages add up', async () => {
  const { table, gm, ann, tracker } = await openFight();
  table.dice(...Array<number>(30).fill(1));
  await gm.type('/gm npc name:Rat count:30 template:Commoner');
  await ann.type('/spend amount:23');
  table.dice(7, 5, 2);
  await ann.type('/cast spell:Fireball target:Orc overcast:true');
  const menu = await gm.press('Choose');
  expect([menu.private, menu.options.length]).toEqual([true, 25]);
  await gm.pick(['Bo', 'Rat 2']);
  expect((await gm.press('Next')).options).toHaveLength(7);
  await gm.pick('Rat 30');
  await gm.press('Confirm 3');
  const slowed = [...tracker().text.matchAll(/[🔵🔴] \d+ ([^·\n]+?)(?: ·.*|\n.*HP.*)\n.*slowed \(4\)/gu)].map(
    ([, name]) => name,
  );
  expect(slowed).toEqual(['Ann', 'Bo', 'Rat 2', 'Rat 30']);
  expect(gm.sees.flatMap(({ buttons }) => buttons)).not.toContain('Choose');
});

test('the map is attached once someone has a square, and goes with the last of them', async () => {
  const { gm, ann, tracker } = await openFight();
  expect(tracker().files).toEqual([]);
  await ann.type('/encounter move square:C7');
  const [map] = tracker().files;
  expect([map?.name, map?.data.subarray(1, 4).toString()]).toEqual(['map.png', 'PNG']);
  await gm.type('/gm grant character:Ann spell:Flame Burst');
  await ann.type('/cast spell:Flame Burst target:G7');
  expect(tracker().files).toHaveLength(1);
  expect(tracker().files[0]?.data.equals(map!.data)).toBe(false);
  await ann.type('/encounter leave');
  expect(tracker().files).toEqual([]);
});

test('/encounter show moves the tracker down, and the old one loses its buttons', async () => {
  const { table, gm, ann, tracker } = await openFight();
  const old = tracker();
  const moved = await ann.type('/encounter show');
  expect(table.current(old).buttons).toEqual([]);
  await gm.press('Next turn', moved);
  expect(table.current(moved).text).toMatch(/Round 1: Ann/);
});

test('a deleted channel frees its combatants, and its open spells hit nobody', async () => {
  const { table, gm, ann, bo, next } = await openFight();
  const tavern = table.discord.servers.addChannel(table.server, 'tavern');
  await next();
  await gm.type('/cast spell:Fireball target:Bo as:Orc');
  await ann.type('/cast spell:Heal');
  table.dice(20);
  table.discord.servers.deleteChannel(gm.channel);
  await table.advance(60);
  expect(table.diceLeft).toEqual([20]);
  expect((await bo.in(tavern).type('/character show')).text).toContain('HP 40/40');
  expect(await ann.in(tavern).type('/rest')).toMatchObject({ private: false });
});
