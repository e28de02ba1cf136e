import { expect, test } from 'vitest';
import { plainForm } from '../../commands/homebrew/effect-parts.js';
import { PARTS } from '../../commands/homebrew/parts.js';
import { EFFECT_KINDS, EFFECT_RULES } from '../../src/rules/model/spell-effects.js';

test('any kind of effect could do without a form of its own', () => {
  expect(plainForm('push')).toMatchObject({
    label: 'Push',
    description: 'Pushes 2 squares away',
    fields: [{ id: 'rest', value: '2' }],
  });
  for (const kind of EFFECT_KINDS) {
    const { fields, write } = plainForm(kind);
    const untouched = Object.fromEntries(fields.map(({ id, value }) => [id, value]));
    expect(`${kind} ${write(untouched)}`.trim()).toBe(EFFECT_RULES[kind].example);
  }
  // One menu offers them all.
  expect(PARTS.size).toBeLessThanOrEqual(25);
});
