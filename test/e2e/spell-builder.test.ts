import { expect, test } from 'vitest';
import { cellsForForms } from '../../commands/homebrew/forms.js';
import { PARTS } from '../../commands/homebrew/parts.js';
import { STARTER_SPELLS } from '../../src/content/spells/index.js';
import { EFFECT_KINDS } from '../../src/rules/model/spell-effects.js';
import { spellDesignSchema } from '../../src/rules/model/spell.js';
import { spellFromCells, writeEffect } from '../../src/service/spell-files/index.js';
import { trySpell } from '../../src/service/lookup/spell-trial.js';
import { openGame } from '../support/game.js';
import { openTable } from '../support/table.js';

/** What a part's form sends when nothing in it is touched. */
const untouched = (key, cells) =>
  Object.fromEntries(
    PARTS.get(key)
      .fields(cells)
      .map((field) => [field.id, field.options?.find(({ selected }) => selected).value ?? field.value]),
  );
const build = (key, entered, cells = {}) =>
  PARTS.get(key).apply({ ...untouched(key, cells), ...entered }, cells);

const BUILT = [
  [
    'damage',
    { amount: '2d6', growth: 'P, levels, boost', timing: 'each round' },
    'damage (2+L/2+X)d6+P each round',
  ],
  ['heal', { growth: 'dealt/2', applies: '|on caster' }, 'heal dealt/2 on caster'],
  ['drain', { amount: '1d4', pool: 'stamina' }, 'drain stamina 1d4'],
  ['modify', { amount: '2' }, 'modify defense +2'],
  ['modify', { amount: '-1', growth: 'boost', other: 'athletics' }, 'modify Athletics -(1+X)'],
  ['condition', { condition: 'slowed', applies: 'if missed:|' }, 'if missed: condition slowed'],
  ['cure', { other: 'invisible' }, 'cure Invisible'],
  ['save', { amount: '10', growth: 'P' }, 'save drive vs 10+P'],
  ['shield', { amount: '1d4+4' }, 'shield 1d4+4'],
  ...['push', 'pull', 'teleport', 'wall'].map((kind) => [kind, { amount: '3' }, `${kind} 3`]),
  ['summon', { creature: 'Monster' }, 'summon 1 Monster'],
  ['summon', { creature: 'Monster', amount: '1d2', growth: 'boost' }, 'summon ((1+X)d2) Monster'],
  ['mark', { label: 'Invisible' }, 'mark Invisible'],
  ...['interrupt', 'dispel', 'anti-magic'].map((kind) => [kind, {}, kind]),
];

test('the menus build every kind of effect', () => {
  for (const [kind, entered, written] of BUILT) {
    const read = spellFromCells({ name: 'Zap', ...build(kind, entered) });
    expect(read.spell?.effects.map(writeEffect) ?? read).toEqual([written]);
  }
  expect(new Set(BUILT.map(([kind]) => kind))).toEqual(new Set(EFFECT_KINDS));
});

test('the menus open on what a spell has, and can rebuild every starter’s reach, duration and price', () => {
  const BY_MENU = [
    'area',
    'zone',
    'range',
    'targets',
    'chain',
    'duration',
    'concentration',
    'boost',
    'ritual',
    'limit',
  ];
  for (const spell of STARTER_SPELLS) {
    const cells = cellsForForms(spell);
    const rebuilt = { ...cells, ...Object.fromEntries(BY_MENU.map((column) => [column, ''])) };
    for (const key of [spell.area ? 'area' : 'targets', 'lasting', 'paying', 'arranging'])
      Object.assign(rebuilt, build(key, {}, cells));
    expect(spellFromCells(rebuilt)).toEqual({ spell: spellDesignSchema.parse(spell) });
  }
});

test.each(['blended', 'mage-wars', 'fourth-crusade'])(
  'every starter lands on a dummy under %s',
  async (name) => {
    const game = await openGame();
    if (name !== 'blended') await game.gm.do('preset', { name });
    const state = await game.state();
    const unlanded = STARTER_SPELLS.filter(
      (spell) =>
        !trySpell(state, spell).events.some(({ type, how }) => type === 'cast-ended' && how === 'landed'),
    );
    expect(unlanded.map((spell) => spell.name)).toEqual([]);
  },
);

test('a GM builds a spell from menus, tries it and saves it, and a player asks for its odds', async () => {
  const table = await openTable();
  const { gm, ann } = table;
  const part = async (label, fields) => {
    await gm.pick(label);
    return gm.submit(fields);
  };
  await gm.type('/homebrew create');
  await gm.submit({ name: 'Bloom', school: ['fire'] });
  const early = await part('Add: Damage', { amount: '20', timing: ['half if saved'] });
  expect(early.text).toContain('need a save');
  await part('Add: Save', { amount: '9', growth: ['P'] });
  await part('Add: Dispel');
  await part('Add: Push', { amount: '2', applies: ['if failed:|'] });
  await part('Remove or reorder effects', { remove: ['3. dispel'] });
  await part('Area or zone', { shape: ['cone'], size: ['3'] });

  const { text, private: isPrivate } = await gm.press('Try on a dummy');
  expect(isPrivate).toBe(true);
  for (const told of ['Caster casts Bloom', 'Dummy 3', 'damage']) expect(text).toContain(told);
  expect((await gm.type('/character list')).text).not.toContain('Dummy');
  await gm.press('Save');
  const [saved] = JSON.parse((await gm.type('/homebrew export format:json')).files[0].data.toString());
  expect(saved).toMatchObject({
    area: 'cone 3, everyone',
    effects: ['save drive vs 9+P', 'damage 20 half if saved', 'if failed: push 2'],
  });

  await ann.type('/character create name:Ann');
  await gm.type('/gm grant character:Ann spell:Bloom');
  await gm.type('/gm npc name:Orc');
  const seen = async () => [
    (await ann.type('/odds spell spell:Bloom target:Orc')).text,
    (await ann.type('/odds spell spell:Fireball target:Orc')).text,
  ];
  const before = await seen();
  expect(before[0]).toMatch(/an equal[^]*save fails: 50%[^]*Expected damage: 15\n/);
  for (const [field, value] of Object.entries({ defense: 16, drive: 8, 'resist-ruby': 50 }))
    await gm.type(`/character set field:${field} value:${value} as:Orc`);
  expect(await seen()).toEqual(before);
  expect((await gm.type('/odds spell spell:Bloom target:Orc as:Ann')).text).toMatch(
    /fails: 25%[^]*damage: 6.25\n/,
  );
  expect((await gm.type('/odds spell spell:Fireball target:Orc as:Ann')).text).toMatch(
    /Lands: 50%[^]*damage: 5.63\n/,
  );

  for (const name of ['Ann', 'Orc']) await gm.type(`/gm damage character:${name} amount:99 pool:resolve`);
  expect((await gm.type('/odds spell spell:Fireball target:Orc as:Ann')).text).toContain('Lands: 40%');
  expect((await gm.type('/odds spell spell:Bloom target:Orc as:Ann')).text).toContain('fails: 35%');
});
