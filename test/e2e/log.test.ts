import { expect, test } from 'vitest';
import { openTable, type Shown } from '../support/table.js';

async function twoMages() {
  const table = await openTable();
  await table.ann.type('/character create name:Ann');
  await table.bo.type('/character create name:Bo');
  return table;
}

const textsOf = ({ files }: Shown) => files.map(({ data }) => String(data));
const numbersIn = ({ text }: Shown) => [...text.matchAll(/^#(\d+)/gm)].map(([, number]) => Number(number));

test('the log shows every die, and each pool before and after', async () => {
  const table = await twoMages();
  await table.ann.type('/cast spell:Fireball target:Bo');
  table.dice(3, 17, 19, 2, 4, 6, 8);
  await table.bo.type('/counterspell');
  const log = await table.cy.type('/log');
  expect(log.private).toBe(true);
  for (const figures of [/⟨3⟩/, /⟨17⟩/, /⟨19⟩/, /2, 4, 6, 8/, /40 → 15|15\/40 \(was 40\)/, /90 days/])
    expect(log.text).toMatch(figures);
});

test('Older and Newest page through the history, whatever happens meanwhile', async () => {
  const { ann, bo } = await twoMages();
  for (let rolls = 0; rolls < 8; rolls++) await ann.type('/roll dice:1d6');
  const first = await ann.type('/log');
  expect(first.buttons).toEqual(['Older']);
  await bo.type('/roll dice:1d6');
  const second = await ann.press('Older');
  expect(second.buttons).toEqual(['Newest']);
  expect(new Set([...numbersIn(first), ...numbersIn(second)]).size).toBe(10);
  expect(numbersIn(await ann.press('Newest')).slice(1)).toEqual(numbersIn(first).slice(0, 4));
});

test('the log says who acted, and pings nobody', async () => {
  const { cy, ann } = await twoMages();
  await cy.type('/roll dice:1d6');
  const log = await ann.type('/log');
  expect(log.text).toContain('@cy');
  expect(log.pings).toEqual([]);
});

test('a roll to oneself is seen by its roller and, in the log, by a GM', async () => {
  const table = await twoMages();
  const { gm, ann, bo } = table;
  table.dice(777);
  expect(await ann.type('/roll dice:1d1000 pickpocket secret:self')).toMatchObject({
    private: true,
    text: expect.stringContaining('777'),
  });
  for (const seat of [ann, gm]) expect((await seat.type('/log')).text).toContain('777');
  await bo.type('/log');
  await bo.type('/log character:Ann');
  expect(bo.sees.map(({ text }) => text).join()).not.toMatch(/777|pickpocket/);
});

test('a blind roll opens only for a GM, even after a restart', async () => {
  const table = await twoMages();
  const { gm, ann } = table;
  table.dice(777);
  const roll = await ann.type('/roll dice:1d1000 secret:blind');
  expect(roll.private).toBe(false);
  await table.restart();
  await ann.press(roll.buttons[0]!);
  await ann.type('/log');
  await ann.type('/log character:Ann');
  expect(await gm.press(roll.buttons[0]!)).toMatchObject({
    private: true,
    text: expect.stringContaining('777'),
  });
  expect(ann.sees.map(({ text }) => text).join()).not.toContain('777');
});

test('an NPC’s pools, Defense and stars are in the GM’s log alone', async () => {
  const table = await twoMages();
  const { gm, ann } = table;
  await gm.type('/gm npc name:Ogre template:Monster hp:777 defense:23 stars:87');
  await gm.type('/gm damage character:Ogre amount:10');
  table.dice(20);
  await gm.type('/cast spell:Fireball target:Ogre as:Bo');
  await table.advance(20);
  const secrets = /777|767|Defense 23|87/;
  expect((await gm.type('/log character:Ogre')).text).toMatch(/767[^]*777|777[^]*767/);
  for (const line of ['/log', '/log character:Ogre']) {
    const { text } = await ann.type(line);
    expect(text).toContain('Ogre');
    expect(text).not.toMatch(secrets);
  }
  expect(textsOf(await gm.type('/log recap:true')).join()).not.toMatch(secrets);
});

test('the recap is a Markdown file without secrets, even a GM’s, and names stay plain', async () => {
  const table = await twoMages();
  const { gm, ann, cy } = table;
  await cy.type('/character create name:[a](https://b.c)');
  table.dice(444, 777, 888);
  await ann.type('/roll dice:1d1000');
  await gm.type('/roll dice:1d1000 secret:self');
  await ann.type('/roll dice:1d1000 secret:blind');
  const recap = await gm.type('/log recap:true');
  expect(recap.files.map(({ name }) => name)).toEqual(['recap.md', 'log.md']);
  const [story, log] = textsOf(recap);
  expect(story).toContain('\\[a\\](https\\://b.c)');
  expect(log).toMatch(/^# [^]*^## .*Ann[^]*^## .*Bo[^]*444/m);
  expect(story + log).not.toMatch(/777|888|\[a\]\(|^- -#/m);
});

test('another server sees none of it', async () => {
  const { elsewhere } = await twoMages();
  expect(numbersIn(await elsewhere.ann.type('/log'))).toEqual([]);
});
