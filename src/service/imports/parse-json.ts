import { tidyLine } from '../../rules/text.js';
import { UnreadableFile } from './packing.js';

const MOST_VALUES = 1_000_000;
const DEEPEST = 30;

/** Parsing makes an object of every two characters, so they are counted first. */
function requireModest(text: string): void {
  let [values, depth, inString] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (inString) {
      if (character === '\\') index++;
      else inString = character !== '"';
    } else if (character === '"') inString = true;
    else if (character === ',') values++;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      values++;
      if (++depth > DEEPEST) throw new UnreadableFile(`That file nests more than ${DEEPEST} levels deep.`);
    }
  }
  if (values > MOST_VALUES) throw new UnreadableFile('That file holds more than a million values.');
}

export function parseJson(text: string): unknown {
  requireModest(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const problem = tidyLine(error.message).replace(
      /at position (\d+).*/,
      (_, position: string) => `on line ${text.slice(0, Number(position)).split('\n').length}`,
    );
    throw new UnreadableFile(`That file is not valid JSON: ${problem}`);
  }
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
