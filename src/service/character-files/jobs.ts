import { z } from 'zod';
import { LIMITS } from '../../rules/limits.js';
import type { Character } from '../../rules/model/character.js';
import { Refusal } from '../../rules/refusal.js';
import { characterFileSchema, FORMAT, MOST_USES_IN_FILE, VERSION, type CharacterFile } from './format.js';
import { decode } from '../imports/encodings.js';
import type { UploadedFile } from '../imports/format.js';
import { pack, unpack, UnreadableFile } from '../imports/packing.js';
import { parseJson } from '../imports/parse-json.js';

// The long work on character files, which commands run in a worker.

const COMMAND = '/character export';
const MOST_PROBLEMS_SHOWN = 10;
const LONGEST_PROBLEM = 200;
const HOW_TO_SAVE = 'Open it in a text editor and save it with the encoding UTF-8.';

const LONG_LISTS = new Map<string, number>([
  ['homebrew', LIMITS.homebrewSpells + LIMITS.retiredSpells],
  ['character.offers', LIMITS.homebrewSpells],
  ['character.pastOffers', 2 * LIMITS.homebrewSpells],
  ['character.uses', MOST_USES_IN_FILE],
]);
/** No other list or object of a valid file is this long. */
const MOST_MEMBERS = 2 * LIMITS.spellsPerCharacter;

const pathTo = (path: string, key: string): string => (path ? `${path}.${key}` : key);

/** The schema would report on every member of an overlong list before it reported on the length. */
function* overlong(value: unknown, path: string): Generator<string> {
  if (typeof value !== 'object' || !value) return;
  const most = LONG_LISTS.get(path) ?? MOST_MEMBERS;
  const { length } = Array.isArray(value) ? value : Object.keys(value);
  if (length > most) yield `${path || 'the file'}: has too many entries (${length})`;
  else for (const [key, inner] of Object.entries(value)) yield* overlong(inner, pathTo(path, key));
}

/** What parsing dropped. A misspelt field would otherwise take its default in silence. */
function* strayFields(given: unknown, kept: unknown, path: string): Generator<string> {
  if (typeof given !== 'object' || typeof kept !== 'object' || !given || !kept) return;
  for (const [key, value] of Object.entries(given)) {
    if (Object.hasOwn(kept, key)) yield* strayFields(value, Reflect.get(kept, key), pathTo(path, key));
    else yield `${pathTo(path, key)}: is not a field that a character file has`;
  }
}

function* issuesOf({ issues }: z.ZodError): Generator<string> {
  for (const { path, message } of issues) yield `${path.join('.') || 'the file'}: ${message}`;
}

/** Stops looking once it has enough to show. */
function refuseAny(problems: Iterable<string>): void {
  const lines: string[] = [];
  for (const problem of problems) {
    const isFull = lines.length === MOST_PROBLEMS_SHOWN;
    lines.push(isFull ? '…and more.' : problem.slice(0, LONGEST_PROBLEM));
    if (isFull) break;
  }
  if (lines.length) throw new Refusal(['That character file has problems:', ...lines].join('\n'), COMMAND);
}

function jsonIn(file: UploadedFile): unknown {
  try {
    const text = decode(unpack(file).bytes);
    if (text === undefined) throw new UnreadableFile(`That file is not UTF-8 text. ${HOW_TO_SAVE}`);
    return parseJson(text);
  } catch (error) {
    throw error instanceof UnreadableFile ? new Refusal(error.message, COMMAND) : error;
  }
}

export function readCharacterFile(upload: UploadedFile): CharacterFile {
  const json = jsonIn(upload);
  const header = z.object({ format: z.literal(FORMAT), version: z.int() }).safeParse(json);
  if (!header.success)
    throw new Refusal(
      `That is not a character file: it lacks "format": "${FORMAT}" and a whole-number "version".`,
      COMMAND,
    );
  if (header.data.version > VERSION) {
    throw new Refusal(
      `That file is version ${header.data.version}, from a newer Tomekeeper. This one reads up to version ${VERSION}.`,
      COMMAND,
    );
  }
  refuseAny(overlong(json, ''));
  const file = characterFileSchema.safeParse(json, {
    error: ({ input }) => (input === undefined ? 'is missing' : undefined),
  });
  refuseAny(file.success ? strayFields(json, file.data, '') : issuesOf(file.error));
  if (!file.success) throw file.error;
  file.data.character.uses = latestUses(file.data.character.uses);
  return file.data;
}

/** Spares the main thread those that an import would drop. One more is left, so that it says so. */
function latestUses(uses: Character['uses']): Character['uses'] {
  const counts = new Map<string, number>();
  const isKept = ({ spellId, day }: Character['uses'][number]): boolean => {
    const key = `${day} ${spellId}`;
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    return count <= LIMITS.importedUses;
  };
  return uses.toReversed().filter(isKept).reverse();
}

export function writeCharacterFile(file: CharacterFile): UploadedFile {
  const stem =
    file.character.name
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'character';
  return pack(`${stem}.json`, `${JSON.stringify(file, null, 1)}\n`);
}
