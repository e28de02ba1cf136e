import { expect, test } from 'vitest';
import type { SpellDesignInput } from '../../../src/rules/model/spell.js';
import { openUnopposed } from './mages.js';

const TRIAL = { spell: 'Trial', target: 'Bo' };
const ELEMENTAL = { school: 'fire', types: ['elemental', 'physical'] } satisfies Partial<SpellDesignInput>;

/** Cy holds a tome of a homebrew spell called Trial. */
async function openTrial(design: Partial<SpellDesignInput>, template = 'mage') {
  const game = await openUnopposed();
  await game.cy.do('createCharacter', { name: 'Cy', template });
  await game.homebrew({ name: 'Trial', effects: [{ kind: 'damage', dice: '1' }], ...design });
  await game.gm.do('dropRecord', { kind: 'tome', spell: 'Trial', minimum: 0, to: 'Cy' });
  await game.cy.do('hold', { item: 'Trial' });
  return {
    ...game,
    /** The total of an attack whose die shows 10. */
    async attack() {
      game.dice(10);
      return (await game.cy.do('cast', TRIAL)).of('attack')[0]?.check.total;
    },
    casts: async () => (await game.cy.do('cast', TRIAL)).of('declared').length === 1,
  };
}

test('Q1 an Auramancer casts a Life spell and no Dark one', async () => {
  const { cy } = await openTrial({ school: 'dark' }, 'auramancer');
  expect((await cy.do('cast', { spell: 'Heal' })).of('restored')).toHaveLength(1);
  expect(await cy.refused('cast', TRIAL)).toMatch(/Dark/);
});

test('Q1 a refusal names every unmet requirement at once', async () => {
  const { cy } = await openTrial({ school: 'dark', types: ['mystical'], level: 7 }, 'auramancer');
  expect(await cy.refused('cast', TRIAL)).toMatch(/Mystical.*Dark.*level 7/);
});

test('Q1 exactly the minimum level will do', async () => {
  const { cy, set, casts } = await openTrial({ level: 7 });
  expect(await cy.refused('cast', TRIAL)).toMatch(/level 7/);
  await set('Cy', { level: 7 });
  expect(await casts()).toBe(true);
});

test('Q1 a Granted spell needs none of them, and no memory slot', async () => {
  const { gm, sheet, casts } = await openTrial({ ...ELEMENTAL, level: 24 }, 'auramancer');
  await gm.do('grant', { character: 'Cy', spell: 'Trial' });
  expect(await casts()).toBe(true);
  expect((await sheet('Cy')).spells.filter(({ memorized }) => memorized)).toHaveLength(2);
});

test('Q1 nothing is required with the switch off', async () => {
  const { setting, casts } = await openTrial({ ...ELEMENTAL, level: 24 }, 'auramancer');
  await setting('requirements', 'off');
  expect(await casts()).toBe(true);
});

test('Q2 the highest matching proficiency counts, and one is enough', async () => {
  const { set, attack } = await openTrial({ types: ['physical', 'effect'] });
  await set('Cy', { physical: 2, effect: 7, mystical: 9 });
  expect(await attack()).toBe(17);
  await set('Cy', { effect: 0 });
  expect(await attack()).toBe(12);
});

test.each([
  ['Elemental', ELEMENTAL],
  ['Aura', { types: ['aura', 'effect'] }],
] as [string, Partial<SpellDesignInput>][])(
  'Q2 an %s spell needs that very proficiency',
  async (type, design) => {
    const { cy, set, casts } = await openTrial(design);
    expect(await cy.refused('cast', TRIAL)).toContain(type);
    await set('Cy', { [type]: 1 });
    expect(await casts()).toBe(true);
  },
);

test('Q3 Magic reads any type when level and Magic + Comprehension both reach the minimum', async () => {
  const { cy, set, casts } = await openTrial({ ...ELEMENTAL, level: 6 }, 'auramancer');
  await set('Cy', { magic: 4, comprehension: 1 });
  expect(await cy.refused('cast', TRIAL)).toMatch(/Elemental/);
  await set('Cy', { comprehension: 2 });
  expect(await casts()).toBe(true);
  await set('Cy', { level: 5 });
  expect(await cy.refused('cast', TRIAL)).toMatch(/level 6/);
  await set('Cy', { level: 6, magic: 0, comprehension: 6 });
  expect(await cy.refused('cast', TRIAL)).toMatch(/Elemental/);
});

test.each(['earth', 'death', 'holy'] as const)('Q3 Magic does not read %s spells', async (school) => {
  const { cy, set } = await openTrial({ school }, 'auramancer');
  await set('Cy', { magic: 20 });
  expect(await cy.refused('cast', TRIAL)).toMatch(new RegExp(school, 'i'));
});

test('Q3 Magic casts only what is written', async () => {
  const { ann, set } = await openUnopposed();
  await set('Ann', { effect: 0, magic: 5 });
  expect(await ann.refused('cast', { spell: 'Heal', from: 'memory' })).toMatch(/Effect/);
  expect((await ann.do('cast', { spell: 'Heal' })).of('declared')).toMatchObject([{ item: 'Spellbook' }]);
});

test('Q3 under mage-wars Magic lets even a commoner read, and aim with it', async () => {
  const { gm, set, setting, attack } = await openTrial({ types: ['physical'] }, 'commoner');
  await gm.do('preset', { name: 'mage-wars' });
  await setting('attacks-start-combat', 'off');
  await set('Cy', { magic: 3 });
  expect(await attack()).toBe(13);
});
