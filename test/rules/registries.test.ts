import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CONDITIONS } from '../../src/rules/model/conditions.js';

const filesIn = (folder: string) =>
  readdirSync(join(import.meta.dirname, '../../src/rules/model', folder)).map((file) =>
    file.replace('.ts', ''),
  );

test('every file in conditions/ is registered', () => {
  expect(filesIn('conditions').sort()).toEqual([...CONDITIONS, 'rules'].sort());
});
