import { expect, test } from 'vitest';
import { CASTERS, survey } from '../../scripts/balance/survey.js';
import { openTable } from '../../scripts/balance/table.js';
import { applyPreset } from '../../src/rules/change-settings.js';
import { levelUp } from '../../src/rules/learning/level-up.js';
import { draftCharacter } from '../../src/rules/roster.js';

test('no caster needs over twice the actions of another to drop an equal', () => {
  const rows = survey(10, 1);
  expect(rows).toHaveLength(24);
  expect(rows.filter(({ spread }) => !(spread <= 2))).toEqual([]);
});

test.each(['blended', 'mage-wars'] as const)(
  'L4 under %s every progression level offers each caster something',
  (preset) => {
    for (const template of CASTERS) {
      const offeredAt = openTable(() => 1)((game) => {
        applyPreset(game, preset);
        const character = draftCharacter(game, template, { name: 'Ann', ownerId: 'ann', level: 1 });
        const levels = [];
        for (let level = 2; level <= 24; level++) {
          levelUp(game, character, { mage: false });
          if (character.offers.splice(0).length) levels.push(level);
        }
        return levels;
      });
      expect(offeredAt, template.name).toEqual([3, 5, 6, 9, 10, 12, 15, 18, 20, 21, 23]);
    }
  },
);
