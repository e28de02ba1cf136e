import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';
import { prepareBarrow } from './dungeon.js';

/** Ann is lent to Bo's player. */
async function openLoan() {
  const table = await openTable();
  const { gm, ann, bo, cy } = table;
  await ann.type('/character create name:Ann');
  await bo.type('/character create name:Bo');
  await cy.type('/character create name:Cy');
  await gm.type('/settings set setting:pace value:slow');
  const lent = await gm.type('/gm assign character:Ann player:@bo');
  return { table, gm, ann, bo, cy, lent };
}

async function startFight(table) {
  table.dice(20, 15, 10, 1);
  await table.gm.type('/encounter start party:true');
  await table.gm.type('/gm npc name:Witch template:mage');
  return table.gm.type('/encounter next');
}

const plays = async (seat, name = 'Ann') => !(await seat.type(`/grimoire as:${name}`)).refused;

test('both players are told of a loan, both can play, and either can end it', async () => {
  const { table, gm, ann, bo, cy, lent } = await openLoan();
  expect(lent.pings).toEqual([bo.id, ann.id]);
  expect((await cy.type('/party show')).text).toContain('@ann, lent to @bo');
  expect([await plays(ann), await plays(bo), await plays(cy)]).toEqual([true, true, false]);
  expect((await bo.type('/character show')).text).toMatch(/^Bo/);
  await bo.type('/grimoire');
  expect((await bo.press('Ann’s grimoire')).text).toMatch(/^Ann’s grimoire/);

  expect((await cy.press('Take back', lent)).refused).toBe(true);
  expect((await bo.type('/gm assign character:Ann player:@cy')).refused).toBe(true);
  await table.restart();
  expect((await ann.press('Take back', lent)).pings).toEqual([bo.id]);
  expect((await ann.press('Take back', lent)).text).toContain('already with their own player');
  expect(await plays(bo)).toBe(false);

  await gm.type('/gm assign character:Ann player:@bo');
  expect((await gm.type('/gm assign character:Ann player:@cy')).pings).toEqual([cy.id, bo.id, ann.id]);
  await cy.type('/character show name:Ann');
  expect((await cy.press('Take back')).pings).toEqual([ann.id]);
  expect((await cy.type('/undo')).refused).toBe(true);
});

test('the borrower gets the turn and its ping, and their own turn is their own', async () => {
  const { table, bo } = await openLoan();
  const turn = (await startFight(table)).shown.find(({ buttons }) => buttons.includes('Attack'));
  expect(turn.pings).toEqual([bo.id]);
  expect((await bo.press('Attack', turn)).text).toMatch(/^Ann/);
  expect((await bo.type('/attack target:Witch')).text).toContain('Ann swings Spellbook');
  await bo.type('/encounter next');
  expect((await bo.type('/attack target:Witch')).text).toContain('Bo swings Spellbook');
});

test('C7: a lent character has a try of its own, which its owner does not get again', async () => {
  const { table, gm, ann, bo } = await openLoan();
  await gm.type('/gm npc name:Witch template:mage');
  const cast = await gm.type('/cast spell:Fireball target:Ann as:Witch');
  expect(cast.pings).toEqual([bo.id, table.cy.id]);
  expect((await bo.press('Counter', cast)).options).toEqual(['Ann', 'Bo']);
  table.dice(1, 20, 1, 20);
  await bo.pick('Bo');
  await bo.type('/counterspell');
  expect(table.current(cast).text).toMatch(/Ann[^]*Can counter for \d+ MP: Cy$/);
  await ann.press('Take back');
  expect((await ann.press('Counter', cast)).text).toContain('your one try');
});

test('one press passes or rolls for both, and the owner’s covers only their own', async () => {
  const { table, gm, ann, bo } = await openLoan();
  await gm.type('/gm npc name:Witch template:mage');
  const first = await gm.type('/cast spell:Fireball target:Cy as:Witch');
  await bo.press('Pass', first);
  expect(table.current(first).text).toMatch(/MP: Cy$/);
  const second = await gm.type('/cast spell:Fireball target:Cy as:Witch');
  await ann.press('Pass', second);
  expect(table.current(second).text).toMatch(/MP: Cy and Bo$/);

  const check = await gm.type('/check stat:Lore party:true');
  expect(check.pings).toEqual([bo.id, table.cy.id]);
  await bo.press('Roll', check);
  expect(table.current(check).text).toContain('Waiting for Cy.');
});

test('the borrower cannot remake the character or take it away, and the owner still can', async () => {
  const { gm, ann, bo } = await openLoan();
  for (const line of [
    '/character delete name:Ann',
    '/character export name:Ann',
    '/character use name:Ann',
    '/character set field:name value:Mine as:Ann',
    '/character set field:lore value:0 as:Ann',
    '/character stat name:gold value:5 as:Ann',
    '/character edit as:Ann',
    '/character portrait remove:true as:Ann',
    '/character level-up as:Ann',
    '/character set field:auto-turn value:always as:Ann',
    '/character set field:auto-counter value:never as:Ann',
    '/inventory add name:Rock as:Ann',
    '/inventory discard item:Spellbook as:Ann',
    '/spell learn spell:Gust as:Ann',
    '/spell forget spell:Fireball as:Ann',
    '/spellbook erase spell:Fireball as:Ann',
  ])
    expect((await bo.type(line)).text, line).toContain('Ann is only lent to you');
  expect((await bo.type('/character set field:hp value:-3 as:Ann')).refused).toBe(false);
  expect((await bo.type('/inventory give item:Spellbook to:Cy as:Ann')).text).toContain('Waiting for a GM');
  expect((await bo.press('Approve')).refused).toBe(true);
  expect((await gm.press('Approve')).allText).toContain('Spellbook');

  const data = JSON.parse((await bo.type('/data export')).files[0].data.toString());
  expect(data).toMatchObject({
    activeCharacter: 'Bo',
    borrowed: ['Ann'],
    npcsRun: [],
    characters: [{ owner: bo.id }],
  });
  expect((await ann.type('/character export')).files[0].data.toString()).not.toContain(bo.id);
  await ann.type('/character delete name:Ann');
  expect((await ann.press('Delete')).allText).toContain('Ann is gone');
});

test('a borrower’s grimoire offers nothing that lasts, and the owner’s buttons refuse them', async () => {
  const { ann, bo } = await openLoan();
  const offered = async (seat) => {
    const { buttons } = await seat.type('/grimoire as:Ann');
    return [...buttons, ...(await seat.pick('Fireball')).buttons].join();
  };
  expect(await offered(ann)).toMatch(/Choose more spells.*Forget.*Take back pick/);
  expect(await offered(bo)).not.toMatch(/Learn|Choose|Forget|Erase|Take back/);

  const sheet = await ann.type('/character show');
  expect((await bo.press('Choose more spells', sheet)).text).toContain('Ann is only lent to you');
});

test('a borrower makes room in memory only with a spell that stays known', async () => {
  const { gm, ann, bo } = await openLoan();
  const names = ['Aa', 'Bb', 'Cc', 'Dd', 'Ee', 'Ff', 'Gg', 'Hh'];
  await gm.type('/homebrew import file:s.csv', {
    's.csv': `name,mp\n${names.map((name) => `${name},1`).join('\n')}`,
  });
  const study = async (name) => {
    await gm.type(`/drop tome spell:${name} minimum:1 to:Ann`);
    await ann.type('/rest length:long');
    return bo.type(`/tome study tome:${name} as:Ann`);
  };
  let [reply, asked] = [undefined, 0];
  for (const name of names) {
    reply = await study(name);
    if (!reply.text.includes('Memory is full')) continue;
    expect(reply.options.join()).not.toMatch(new RegExp(names.join('|')));
    await bo.pick(reply.options[0]);
    asked++;
  }
  expect(asked).toBeGreaterThan(0);
  expect(reply.allText).toContain('Ann now knows Hh');
  expect(reply.allText).not.toContain('memorizes');
  expect((await bo.type('/spell memorize spell:Fireball as:Ann')).text).toContain('Ann is only lent to you');
});

test('a borrower spends the owner’s gold only with a GM’s consent', async () => {
  const { table, gm, ann, bo } = await openLoan();
  await ann.type('/inventory add name:gold count:30');
  const shop = await gm.type('/drop potion count:5 price:25');
  await bo.press('Buy');
  expect((await bo.press('Ann')).allText).toContain('spend 25 gold pieces of theirs');
  expect(table.current(shop).text).not.toContain('Ann buys');
  await gm.press('Approve');
  expect(table.current(shop).text).toContain('Ann buys');
});

test('a borrower’s wish not to be asked covers the loan, and does not outlast it', async () => {
  const { gm, ann, bo, cy } = await openLoan();
  await gm.type('/gm npc name:Witch template:mage');
  const cast = () => gm.type('/cast spell:Fireball target:Ann as:Witch');
  const first = await cast();
  await bo.press("Don't ask me about spells this cheap", first);
  await cy.press('Pass', first);
  const second = await cast();
  expect(second.pings).toEqual([cy.id]);
  await cy.press('Pass', second);
  await ann.press('Take back');
  expect((await cast()).pings).toEqual([ann.id, cy.id]);
});

test('playing a borrowed character brings it back to the party, and not the borrower’s own', async () => {
  const { table, gm, bo } = await openLoan();
  const names = async () => (await gm.type('/party show')).text.match(/^(Ann|Bo|Cy)/gm);
  await gm.type('/party remove character:Ann, Bo');
  await bo.type('/check stat:Lore as:Ann');
  expect(await names()).toEqual(['Ann', 'Cy']);

  await gm.type('/gm assign character:Ann player:@di');
  expect((await table.di.type('/check stat:Lore')).text).toContain('Ann checks Lore');
  await gm.type('/gm assign character:Ann');
  expect((await table.di.type('/check stat:Lore')).text).toContain('You have no character');
  expect(await names()).toEqual(['Ann', 'Cy']);
});

test('a GM can undo a loan, and a borrower their own play while it lasts', async () => {
  const { gm, ann, bo } = await openLoan();
  expect((await gm.type('/undo')).text).toContain('a borrower → their own player');
  await gm.press('Undo');
  expect(await plays(bo)).toBe(false);

  await gm.type('/gm assign character:Ann player:@bo');
  for (const seat of [bo, ann]) {
    await seat.type('/spend amount:3 as:Ann');
    await seat.type('/undo');
    expect((await seat.press('Undo')).allText).toContain('MP 20 → 23');
  }
  await bo.type('/cast spell:Mage Armor as:Ann');
  await gm.type('/gm npc name:Orc');
  await gm.type('/attack target:Ann as:Orc');
  expect((await bo.type('/undo')).refused).toBe(true);
});

test('erasing the borrower ends the loan and leaves the character in all that waits for it', async () => {
  const { table, gm, ann, bo } = await openLoan();
  await gm.type('/gm npc name:Witch template:mage');
  const cast = await gm.type('/cast spell:Fireball target:Ann as:Witch');
  const check = await gm.type('/check stat:Lore party:true');
  await bo.type('/spend amount:1 as:Ann');
  await bo.type('/data erase');
  await bo.press('Erase for good');
  expect((await gm.type('/data export scope:server')).files[0].data.toString()).not.toContain(bo.id);
  expect(table.current(check).text).toContain('Waiting for Ann and Cy');
  await table.cy.press('Pass', cast);
  expect(table.current(cast).text).toMatch(/Fireball at Ann[^]*MP: Ann$/);
  expect([await plays(ann), await plays(bo)]).toEqual([true, false]);
});

test('erasing the owner takes the character, and leaves the borrower’s own', async () => {
  const { gm, ann, bo } = await openLoan();
  await bo.type('/spend amount:1 as:Ann');
  await ann.type('/data erase');
  await ann.press('Erase for good');
  expect((await gm.type('/data export scope:server')).files[0].data.toString()).not.toContain(ann.id);
  expect([await plays(bo), await plays(bo, 'Bo')]).toEqual([false, true]);
});

test('a loan moves with its campaign', async () => {
  const { table, gm } = await openLoan();
  await gm.type('/gm assign character:Cy player:@ann');
  const files = { 'c.gz': (await gm.type('/campaign export')).files[0].data };
  const { elsewhere } = table;
  await elsewhere.gm.type('/campaign import file:c.gz name:Moved', files);
  expect(await plays(elsewhere.ann, 'Cy')).toBe(true);
  await elsewhere.gm.type('/character show name:Cy');
  await elsewhere.gm.press('Take back');
  expect([await plays(elsewhere.ann, 'Cy'), await plays(table.ann, 'Cy')]).toEqual([false, true]);
});

test('what the character has summoned changes hands with it', async () => {
  const { gm, ann, bo } = await openLoan();
  await gm.type('/homebrew import file:s.csv', {
    's.csv': 'name,mp,effects,duration\nCall,1,summon 1 Wolf,5',
  });
  await gm.type('/gm grant character:Ann spell:Call');
  await bo.type('/cast spell:Call as:Ann');
  const wolf = 'Wolf 1';
  expect(await plays(bo, wolf)).toBe(true);
  await ann.press('Take back');
  expect([await plays(ann, wolf), await plays(bo, wolf)]).toEqual([true, false]);
});

test('the map’s buttons and Claim ask a borrower whom they mean', async () => {
  const { gm, bo, cy } = await prepareBarrow();
  await gm.type('/gm panel');
  await gm.pick('Explore Barrow');
  await gm.type('/gm assign character:Ann player:@bo');
  expect((await bo.press('Search')).buttons).toEqual(['Bo', 'Ann', 'Cancel']);
  expect((await bo.press('Ann')).allText).toContain('Ann searches');
  expect((await cy.press('Search')).allText).toContain('Cy searches');
  await bo.press('Move alone');
  expect((await bo.press('Move Ann')).text).toContain('Ann: Move alone');
  await bo.press('Rest');
  expect((await bo.press('Ann rests 1 hour')).allText).toContain('Ann rests for 1 hour');
  await gm.type('/drop tome spell:Gust');
  await bo.press('Claim');
  expect((await bo.press('Ann')).allText).toMatch(/Ann claims/);

  await gm.type('/gm damage character:Bo amount:999');
  expect((await bo.type('/party move square:D3')).refused).toBe(false);
});

test('a second press of Lend says that the character is lent, when nobody else could take it', async () => {
  const table = await openTable();
  const { gm, ann, bo } = table;
  await ann.type('/character create name:Ann');
  await bo.type('/character create name:Bo');
  await gm.type('/gm assign character:Ann player:@bo');
  const [{ value: id = '' } = {}] = await gm.suggest('/gm assign character:Ann');
  expect((await gm.forge(`lend:${id}`)).text).toContain('Ann is already lent');
});
