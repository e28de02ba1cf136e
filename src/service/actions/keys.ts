import { z } from 'zod';
import { designAt, resetKey, setKey } from '../../rules/exploring/key-edits.js';
import { LIMITS } from '../../rules/limits.js';
import { readSquare } from '../../rules/maps/board.js';
import { squareName } from '../../rules/model/grid.js';
import { blankEntry, keyDesignSchema, isEmpty } from '../../rules/model/key.js';
import { title } from '../../rules/model/title.js';
import { Refusal } from '../../rules/refusal.js';
import { counted } from '../../rules/text.js';
import { SpellIndex } from '../creature-files/spell-notation.js';
import { COLUMNS, keyFromCells, keyToCells } from '../key-files/cells.js';
import { spellRefsOf } from '../lookup/creatures.js';
import { mapOrChannels } from '../lookup/maps.js';
import { flag, text } from './args.js';
import { defineAction, gmOnly } from './define.js';

const COMMAND = '/map key';
const prepares = gmOnly('change a map’s key');
/** Without one, it is the channel's. */
const map = text().optional();

export const keyActions = {
  /** `cells` change what the square has, and leave the rest. */
  keySquare: defineAction({
    args: z.object({
      map,
      square: text(10),
      cells: z.partialRecord(z.enum(COLUMNS), z.string().max(4000).optional()),
      remove: flag,
    }),
    who: prepares,
    isPrivate: true,
    run(game, { cells, remove, ...args }) {
      const keyed = mapOrChannels(game, args.map);
      const square = readSquare(keyed, args.square, COMMAND);
      const [old, name] = [designAt(game, keyed.id, square), squareName(square)];
      const index = new SpellIndex(spellRefsOf(game));
      const given = Object.entries<unknown>(cells).filter(
        (entry): entry is [string, string] => typeof entry[1] === 'string',
      );
      const read = remove
        ? { design: blankEntry(square) }
        : keyFromCells({ ...keyToCells(old, index), ...Object.fromEntries(given), name }, keyed, index);
      if ('problems' in read) {
        const problems = read.problems.map(({ column, message }) => `The ${column} will not do: ${message}.`);
        throw new Refusal(problems.join(' '), COMMAND);
      }
      if (isEmpty(old) && isEmpty(read.design))
        throw new Refusal(
          `${name} has nothing in the key. Give it a text, a note, a trap or treasure.`,
          COMMAND,
        );
      setKey(game, keyed, [read.design]);
      return title`${keyed.name}: ${name} is ${isEmpty(read.design) ? 'cleared' : 'keyed'}`;
    },
  }),

  importKey: defineAction({
    args: z.object({
      map,
      designs: z.array(keyDesignSchema).max(LIMITS.keyedSquares),
    }),
    who: prepares,
    isPrivate: true,
    addsInBulk: true,
    run(game, { designs, ...args }) {
      const keyed = mapOrChannels(game, args.map);
      setKey(game, keyed, designs);
      return title`${keyed.name}: ${counted(designs.length, 'square')} keyed`;
    },
  }),

  resetKey: defineAction({
    args: z.object({ map }),
    who: prepares,
    isPrivate: true,
    run(game, args) {
      const keyed = mapOrChannels(game, args.map);
      resetKey(game, keyed);
      return title`${keyed.name}: the key is reset`;
    },
  }),
};
