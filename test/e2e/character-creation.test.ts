import { describe, expect, test } from 'vitest';
import { fieldsOf } from '../../src/practice/stand-in/index.js';
import { PRESET_NAMES } from '../../src/rules/model/settings.js';
import { openTable, type Reply } from '../support/table.js';

const menusOf = ({ form }: Reply) =>
  (form ? fieldsOf(form) : []).flatMap(({ label, component }) =>
    'options' in component ? { label, options: component.options } : [],
  );
const optionsOf = (reply: Reply) => menusOf(reply).flatMap(({ options }) => options);
const ticked = (reply: Reply) => optionsOf(reply).flatMap((option) => (option.default ? option.label : []));

describe.each(PRESET_NAMES)('under %s', (preset) => {
  async function open() {
    const table = await openTable();
    await table.gm.type(`/settings preset name:${preset}`);
    const posted = () => table.bo.sees.slice(1).map(({ text }) => text);
    return { table, ann: table.ann, bo: table.bo, posted };
  }

  test('a default character and a first cast take 2 commands', async () => {
    const { table, ann, posted } = await open();
    await ann.type('/character create name:Ada');
    table.dice(2, 3, 4, 5);
    await ann.type('/cast spell:Fireball target:the door');
    expect(posted()).toEqual([
      expect.stringContaining('Ada joins the table'),
      expect.stringMatching(/Ada casts Fireball/),
    ]);
    expect(table.diceLeft).toEqual([]);
  });

  test('a mage with four spells of one’s own choice takes 1 command and 2 presses, and one public message', async () => {
    const { ann, posted } = await open();
    await ann.type('/character create');
    await ann.press('Mage');
    await ann.submit({
      Name: 'Ada',
      Attacks: ['Frost Lance', 'Mind Spike'],
      'Hindering foes': ['Dazzle'],
      'Healing and help': ['Sidestep'],
    });
    const [sheet, ...others] = posted();
    expect(others).toEqual([]);
    for (const spell of ['Frost Lance', 'Mind Spike', 'Dazzle', 'Sidestep']) expect(sheet).toContain(spell);
    expect(sheet).not.toMatch(/Fireball|Heal|Mage Armor/);
    expect((await ann.type('/cast spell:Mind Spike target:the door')).text).toContain('Ada casts Mind Spike');
  });

  test('each occupation has a line, and its form, sent as it opens, gives the quick command’s sheet', async () => {
    const { ann, bo } = await open();
    const card = await ann.type('/character create');
    expect(card).toMatchObject({
      private: true,
      buttons: ['Mage', 'Priest', 'Druid', 'Endo-Mage', 'Exo-Mage', 'Auramancer', 'Fighter', 'Commoner'],
    });
    const body = ({ shown }: Reply) =>
      shown
        .at(-1)
        ?.text.split('\n')
        .slice(2)
        .map((line) => line.split(/[ ,]+/).sort());
    for (const name of card.buttons) {
      expect(card.text).toMatch(new RegExp(`^${name}: \\w.+\\.$`, 'm'));
      await ann.press(name, await ann.type('/character create'));
      const guided = await ann.submit({ Name: `A ${name}` });
      expect(body(guided), name).toEqual(
        body(await bo.type(`/character create name:B ${name} template:${name}`)),
      );
    }
  });
});

test('the form has the template’s spells ticked, each with its cost and effect first', async () => {
  const { ann, gm } = await openTable();
  await gm.type('/homebrew hide spell:Gust');
  const form = await ann.type('/character create template:mage');
  expect(ticked(form)).toEqual(['Fireball', 'Heal', 'Mage Armor']);
  const offered = new Map(optionsOf(form).map(({ label, description }) => [label, description]));
  expect(offered.get('Fireball')).toMatch(/^3 MP · 4d8\+P damage/);
  // Hidden, too high a level, the wrong proficiency, and a Divine power.
  for (const spell of ['Gust', 'Call Back', 'Stone Shard', 'Smite']) expect(offered.has(spell)).toBe(false);
  expect(ticked(await ann.type('/character create template:druid'))).toEqual([
    'Thorn Whip',
    'Barkskin',
    'Rockfall',
    'Heal',
  ]);
});

test('a form that is refused loses nothing, even over a restart', async () => {
  const table = await openTable();
  const { ann, bo } = table;
  await bo.type('/character create name:Ada');
  await ann.type('/character create template:mage level:9');
  const greedy = await ann.submit({
    Name: 'Ada',
    Attacks: ['Gust', 'Frost Lance', 'Mind Spike', 'Fireball'],
  });
  expect(greedy.text).toContain('Ada can start with 5 spells. Untick 1 spell.');
  await table.restart();
  expect(ticked(await ann.press('Back to the form'))).toHaveLength(6);
  expect((await ann.submit({ 'Healing and help': ['Heal'] })).text).toContain(
    'already has a character called Ada',
  );
  await ann.press('Back to the form');
  const { allText } = await ann.submit({ Name: 'Bea' });
  expect(allText).toMatch(/Level 9 Mage[^]*Frost Lance/);
  expect(allText).not.toContain('Mage Armor');
});

test('/help and the refusal for having no character offer Create a character', async () => {
  const { ann, gm } = await openTable();
  for (const [seat, line] of [
    [ann, '/help'],
    [gm, '/help'],
    [ann, '/rest'],
    [ann, '/character list'],
  ] as const)
    expect((await seat.press('Create a character', await seat.type(line))).buttons, line).toContain('Druid');
});

test('with gm-only-sheets, a level is refused before the form is filled in', async () => {
  const { ann, gm } = await openTable();
  await gm.type('/settings set setting:gm-only-sheets value:on');
  expect(await ann.type('/character create template:mage level:20')).toMatchObject({
    form: undefined,
    refused: true,
  });
});
