import { expect, test } from 'vitest';
import { upgradePatch, upgradeRecords } from '../../src/store/upgrades.js';

const record = (kind: string, data: object) => ({
  kind,
  id: kind,
  stamp: 1,
  dueAt: null,
  data: JSON.stringify(data),
});

test.each([
  { who: 'a level 24 caster', caster: true, level: 24, lore: 3, growth: true, grown: 21 },
  {
    who: 'a caster under the default settings',
    caster: true,
    level: 7,
    lore: 3,
    growth: undefined,
    grown: 4,
  },
  { who: 'a level 6 caster', caster: true, level: 6, lore: 3, growth: true, grown: 3 },
  { who: 'a caster whose Lore was edited', caster: true, level: 24, lore: 5, growth: true, grown: 5 },
  { who: 'a fighter', caster: false, level: 24, lore: 3, growth: true, grown: 3 },
  { who: 'a caster with growth off', caster: true, level: 24, lore: 3, growth: false, grown: 3 },
])('B3 $who, stored in version 2, opens with Lore $grown', ({ caster, level, lore, growth, grown }) => {
  const stored = [
    record('character', { caster, stats: { level, lore, defense: 10 } }),
    ...(growth === undefined ? [] : [record('settings', { growth })]),
  ];
  const [character] = upgradeRecords(stored, 2);
  expect(JSON.parse(character.data)).toEqual({ caster, stats: { level, lore: grown, defense: 10 } });
  expect(upgradeRecords(stored, 3)).toEqual(stored);
});

test('B3 undoing a level-up from before the upgrade keeps the Lore of the lower level', () => {
  const side = (level: number) => ({ stats: { level, lore: 3, 'spells-known': 5 } });
  const patch = { kind: 'character', before: side(11), after: side(12), stampBefore: 1, stampAfter: 2 };
  expect(upgradePatch(patch, 2)).toMatchObject({
    before: { stats: { lore: 8 } },
    after: { stats: { lore: 9 } },
  });
});
