import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/index.js';
import { PRESET_NAMES } from '../../src/rules/model/settings.js';
import { isHostile } from '../../src/rules/spells/catalog.js';
import { SPELL_TYPES } from '../../src/rules/model/spell.js';
import { openStudy } from '../rules/learning/study-room.js';

const CASTERS = ['mage', 'priest', 'druid', 'endo-mage', 'exo-mage', 'auramancer'];
const spellsOf = (ids: string[]) => ids.flatMap((id) => CONTENT.spells.get(id) ?? []);

test.each([
  ['mage', 'physical mystical effect', 'change dark death earth fire force holy life light mind water wind'],
  ['endo-mage', 'physical mystical effect', 'change dark death holy life light mind'],
  ['exo-mage', 'physical effect elemental', 'earth fire water wind'],
  ['auramancer', 'effect aura', 'change life light mind'],
])('the %s has proficiency 5 in %s, and the schools %s', async (template, types, schools) => {
  const character = await (await openStudy({ template })).sheet('Ann');
  const held = SPELL_TYPES.filter((type) => character.stats[type]);
  expect(held.map((type) => [type, character.stats[type]])).toEqual(
    types.split(' ').map((type) => [type, 5]),
  );
  expect([...character.schools].sort().join(' ')).toBe(schools);
});

test.each([
  ['priest', { groups: ['Divine'], stats: { spellcasting: 5 } }],
  ['druid', { groups: ['Nature'], stats: { spellcasting: 5, 'spells-known': 3, 'spell-powers': 2 } }],
  ['fighter', { caster: false, pools: { hp: 60 }, items: [{ name: 'Sword', carried: 'hand' }] }],
  ['monster', { attacks: [{ name: 'Claws', damage: '2d6+2', reach: 1, bonus: 4 }] }],
  ['commoner', { caster: false, spells: [], pools: { mp: 13 } }],
])('the %s has the games’ figures', async (template, figures) => {
  expect(await (await openStudy({ template })).sheet('Ann')).toMatchObject(figures);
});

test.each(CASTERS)('the %s has 23 MP, two spells in memory, and the rest in a book', async (template) => {
  const { sheet, memorized, written, known } = await openStudy({ template });
  const inMemory = await memorized();
  expect((await sheet('Ann')).pools.mp).toBe(23);
  expect(inMemory).toHaveLength(2);
  expect(spellsOf(inMemory).some((spell) => isHostile(spell) && spell.cooldown === 0)).toBe(true);
  expect([...inMemory, ...((await written()) ?? [])].sort()).toEqual((await known()).sort());
});

test.each([
  ['priest', 'Divine'],
  ['druid', 'Nature'],
])('the %s can learn every %s power', async (template, group) => {
  const { ann, set, known } = await openStudy({ template, level: 24 });
  await set('Ann', { 'spell-powers': 20 });
  const powers = [...CONTENT.spells.values()].filter((spell) => spell.group === group).map(({ id }) => id);
  const had = await known();
  for (const spell of powers.filter((id) => !had.includes(id))) await ann.do('learn', { spell });
  expect(await known()).toEqual(expect.arrayContaining(powers));
});

const STARTS = CASTERS.flatMap((template) =>
  PRESET_NAMES.flatMap((preset) => [1, 6].map((level) => ({ template, preset, level }))),
);

test.each(STARTS)(
  'a level $level $template helps and harms, in and out of combat, under $preset',
  async (start) => {
    const { ann, gm, known, dice, sheet } = await openStudy(start);
    const spells = spellsOf(await known());
    await gm.do('createNpcs', { name: 'Ogre', template: 'monster', hp: 500 });
    const helpful = spells.filter((spell) => !isHostile(spell) && spell.effects.length);
    expect(helpful).not.toEqual([]);
    for (const { id } of spells)
      expect((await ann.do('cast', { spell: id })).of('cast-ended')).toMatchObject([{ how: 'landed' }]);
    await ann.do('rest', { length: 'long' });

    await gm.do('startEncounter');
    dice(20, 1);
    await gm.do('join', { as: 'Ann, Ogre' });
    await gm.do('nextTurn');
    for (const spell of spells) {
      const before = (await sheet('Ogre')).pools.hp;
      if (isHostile(spell) && (spell.types.includes('physical') || start.preset === 'fourth-crusade'))
        dice(20);
      const turns = [
        await ann.do('cast', { spell: spell.id, target: isHostile(spell) ? 'Ogre' : undefined }),
        await gm.do('nextTurn'),
        await gm.do('nextTurn'),
      ];
      expect(turns.flatMap((turn) => turn.of('cast-ended'))).toMatchObject([{ how: 'landed' }]);
      expect((await sheet('Ogre')).pools.hp < before).toBe(isHostile(spell));
    }
  },
);
