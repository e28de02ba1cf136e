import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { openTable, type Table } from '../support/table.js';

const RUNNABLES = COMMANDS.flatMap(
  (command) =>
    'subcommands' in command
      ? command.subcommands.map(({ name, options }) => ({ path: `${command.name} ${name}`, options }))
      : [{ path: command.name, options: command.options }],
  // No undo takes back a change to the campaigns.
).sort((a, b) => Number(a.path.startsWith('campaign')) - Number(b.path.startsWith('campaign')));

/** Played by the GM. It must leave every option with something to suggest. */
const SCENE = [
  '/character create name:Gil',
  '/gm npc name:Ogre',
  '/gm grant character:Gil spell:Gust',
  '/drop tome spell:Frost Lance to:Gil',
  '/drop scroll spell:Gust to:Gil',
  '/drop item name:Ring mp:9 to:Gil',
  '/inventory wear item:Ring',
  '/drop item name:Cloak mp:10 to:Gil',
  '/cast spell:Mage Armor',
  '/gm effect character:Gil effect:slowed',
  '/homebrew hide spell:Earthquake',
  '/homebrew import file:spells.csv',
  '/gm grant character:Ann spell:Shared Bread',
  '/cast spell:Shared Bread as:Ann',
  '/character stat name:Athletics value:3',
  '/inventory add name:Rope',
  '/roll dice:2d6 save-as:Sword',
  '/bestiary save character:Ogre name:Brute',
  '/cast spell:Fireball target:Ann',
];

/** The same, in a channel of its own, since a fight would refuse most commands. */
const SCENE_ELSEWHERE = ['/encounter start', '/gm npc name:Troll', '/encounter save name:Lair'];

/** Options on whose value another's suggestions depend. */
const GIVEN = { 'character set': { field: 'auto-counter' } };

async function openScene() {
  const table = await openTable();
  await table.ann.type('/character create name:Ann');
  for (const line of SCENE) await table.gm.type(line, { 'spells.csv': 'name\nFizz\n' });
  const gm = table.gm.in(table.addChannel('lair'));
  for (const line of SCENE_ELSEWHERE) await gm.type(line);
  await gm.type('/map draw name:Cellar');
  await gm.submit({ plan: '....\n....' });
  return table;
}

function filler({ type, choices, min_value }) {
  if (type === OptionType.Attachment) return { name: 'empty.txt', data: Buffer.from(' ') };
  if (type === OptionType.Integer) return Math.max(1, min_value);
  return type === OptionType.Boolean || (choices?.[0].value ?? '1');
}

/** Runs a command with one option picked, sent as its value or its label, and then takes it back. */
async function runPicking(table: Table, { path, options }, picked: string, sent: 'value' | 'name') {
  const { gm, discord } = table;
  const values = {};
  for (const [name, { definition, suggest }] of options) {
    if (name !== picked && !definition.required) continue;
    if (name !== picked && GIVEN[path]?.[name]) {
      values[name] = GIVEN[path][name];
      continue;
    }
    if (!suggest) {
      values[name] = definition.type === OptionType.User ? table.ann.id : filler(definition);
      continue;
    }
    const asked = await table.reply(discord.people.autocomplete(gm, path, { ...values, [name]: '' }, name));
    const choices = asked.exchange.choices ?? [];
    const choice = choices.find((each) => each.name.startsWith('Gil')) ?? choices[0];
    if (!choice && name === picked) return undefined;
    values[name] = choice?.[name === picked ? sent : 'value'] ?? '1';
  }
  const [latest] = await gm.suggest('/undo action:');
  const { allText, form } = await table.reply(discord.people.command(gm, path, values));
  if ((await gm.suggest('/undo action:'))[0]?.name !== latest?.name) {
    await gm.type('/undo');
    await gm.press('Undo');
  }
  // The two tables open at different times of day.
  return form?.title ?? allText.replace(/\d+:\d\d(:\d\d)?/g, '');
}

test('every option with suggestions does the same with a label as with its value', async () => {
  const [byValue, byLabel] = [await openScene(), await openScene()];
  const untried = [];
  for (const runnable of RUNNABLES) {
    for (const [name] of [...runnable.options].filter(([, { suggest }]) => suggest)) {
      const option = `/${runnable.path} ${name}`;
      const expected = await runPicking(byValue, runnable, name, 'value');
      expect(await runPicking(byLabel, runnable, name, 'name'), option).toBe(expected);
      if (expected === undefined) untried.push(option);
    }
  }
  expect(untried, 'SCENE gives these nothing to suggest').toEqual([]);
});

test('a label still counts when its details are stale, in a list, and beside a name with the same mark', async () => {
  const { gm, ann, bo } = await openTable();
  await ann.type('/character create name:Ann');
  await bo.type('/character create name:Bo, the Bold');
  for (const name of ['Ugg', 'Ugg · Chief']) await gm.type(`/character create name:${name}`);
  const hurt = async (names: string) =>
    [...(await gm.type(`/gm damage amount:1 character:${names}`)).text.matchAll(/^\W*(.+) takes 1/gm)].map(
      ([, name]) => name,
    );

  expect(await hurt('Ann · level 6 Mage · HP 2/40')).toEqual(['Ann']);
  expect(await hurt('Ann · level 6 Mage · HP 40/40 · MP 23/23, Ugg')).toEqual(['Ann', 'Ugg']);
  expect(await hurt('Ugg · level 6 Mage, Ann · level 6 Mage')).toEqual(['Ugg', 'Ann']);
  expect(await hurt('Bo, the Bold · level 6 Mage')).toEqual(['Bo, the Bold']);
  expect(await hurt('Ugg · Chief')).toEqual(['Ugg · Chief']);
  expect(await hurt('Ugg · Chief · level 1')).toEqual(['Ugg · Chief']);

  await gm.type('/gm effect character:Ann effect:helpless · condition');
  expect((await ann.type('/cast spell:Fireball')).text).toContain('Ann is helpless and cannot cast');
  const [next] = await gm.suggest('/gm damage character:Ann · level 6 Mage, Ug');
  expect(next?.name).toMatch(/^Ann, Ugg · /);
});

test('the label of a target who is no longer suggested is asked about, and costs nothing', async () => {
  const { gm, ann, bo } = await openTable();
  await ann.type('/character create name:Ann');
  await bo.type('/character create name:Bo');
  await gm.type('/gm npc name:Ogre');
  await bo.type('/character delete name:Bo');
  await bo.press('Delete');

  const unmet = await ann.type('/cast spell:Fireball target:Ogre · NPC · unhurt');
  const deleted = await ann.type('/cast spell:Fireball target:Bo · level 6 Mage');

  expect(unmet.buttons).toEqual(['Ogre', 'It is scenery', 'Cancel']);
  expect(deleted.buttons).toEqual(['It is scenery', 'Cancel']);
  expect((await ann.type('/character show')).text).toContain('MP 23/23');
});

test('one caster’s two Fireballs are told apart by their targets, and never guessed between', async () => {
  const table = await openTable();
  const { ann, bo, cy } = table;
  await ann.type('/character create name:Ann');
  await bo.type('/character create name:Bo');
  await cy.type('/character create name:Cy');
  await ann.type('/cast spell:Fireball target:Bo');
  await ann.type('/cast spell:Fireball target:Cy');

  expect((await bo.suggest('/counterspell cast:')).map(({ name }) => name)).toEqual([
    'Ann’s Fireball · at Cy · 3 MP · 23 left',
    'Ann’s Fireball · at Bo · 3 MP · 23 left',
  ]);
  expect((await bo.type('/counterspell cast:Ann’s Fireball · 3 MP')).text).toContain('Which did you mean?');
  const { allText } = await bo.type('/counterspell cast:Ann’s Fireball · at Bo · 3 MP · 23 left');
  expect(allText).toContain('Ann casts Fireball at Bo');
});
