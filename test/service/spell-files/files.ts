import { readSpellFile } from '../../../src/service/spell-files/index.js';

export const read = (text, filename = 'spells.csv') =>
  readSpellFile(filename, new TextEncoder().encode(text));
export const readJson = (value) => read(JSON.stringify(value), 'spells.json');
