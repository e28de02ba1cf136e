import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CONDITIONS } from '../../src/rules/model/conditions.js';
import { EFFECT_KINDS, EFFECT_RULES } from '../../src/rules/model/spell-effects.js';
import { writeEffect } from '../../src/service/spell-files/index.js';
import { arena, written } from './notation/written.js';

const filesIn = (folder: string) =>
  readdirSync(join(import.meta.dirname, '../../src/rules/model', folder)).map((file) =>
    file.replace('.ts', ''),
  );

test('every file in conditions/ is registered', () => {
  expect(filesIn('conditions').sort()).toEqual([...CONDITIONS, 'rules'].sort());
});

test('every file in spell-effects/ is registered', () => {
  expect(filesIn('spell-effects').sort()).toEqual([...EFFECT_KINDS, 'impact', 'kind', 'parts'].sort());
});

test('the manual lists every kind of effect and every condition', () => {
  const manual = readFileSync(join(import.meta.dirname, '../../docs/homebrew.md'), 'utf8');
  expect(
    [...EFFECT_KINDS, ...CONDITIONS].filter(
      (word) => !new RegExp(`\`(cure |condition )?${word}\\b`).test(manual),
    ),
  ).toEqual([]);
});

test('the example of every kind of effect reads back, and does something when it is cast', async () => {
  const spells = EFFECT_KINDS.map((kind) => written(`Try ${kind}`, EFFECT_RULES[kind].example));
  expect(spells.map(({ effects }) => effects.map(writeEffect).join())).toEqual(
    EFFECT_KINDS.map((kind) => EFFECT_RULES[kind].example),
  );
  const { cast } = await arena({}, ...spells);
  for (const { name } of spells) {
    const { events } = await cast('Ann', name, 'Orc');
    const after = events.slice(events.findIndex(({ type }) => type === 'cast-ended') + 1);
    expect(
      after.filter(({ type }) => type !== 'amount'),
      name,
    ).not.toEqual([]);
  }
});
