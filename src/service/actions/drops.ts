import { z } from 'zod';
import { LIMITS, requireWithin } from '../../rules/limits.js';
import { claim, drop, randomSpells, writtenSpell, withdrawDrops } from '../../rules/items/drops.js';
import type { Item } from '../../rules/model/item.js';
import { Refusal } from '../../rules/refusal.js';
import type { Character } from '../../rules/model/character.js';
import { SCHOOLS } from '../../rules/model/spell.js';
import { readName } from '../../rules/text.js';
import { readList } from '../../rules/typed-values.js';
import { readBonuses } from '../lookup/bonuses.js';
import { actingCharacter, findCharacter } from '../lookup/characters.js';
import { findListedSpell } from '../lookup/things.js';
import type { ActionContext } from '../context.js';
import { newItem } from '../../rules/items/new-item.js';
import { id, names, noArgs, RANGES, text, wholeNumber } from './args.js';
import { anyone, defineAction, gmOnly } from './define.js';

const BOOK_CAPACITY = 8;
const RANDOM_SPELLS_IN_A_BOOK = 2;

const dropping = { to: text().optional() };
const randomBy = { school: z.enum(SCHOOLS).optional(), level: wholeNumber(RANGES.spellLevel).optional() };

function dropAs(
  game: ActionContext,
  to: string | undefined,
  make: (receiver: Character | undefined) => Item,
): string {
  const receiver = to === undefined ? undefined : findCharacter(game, to);
  const item = make(receiver);
  drop(game, item, receiver);
  return receiver ? `${receiver.name} receives ${item.name}` : `${item.name} is dropped`;
}

export const dropActions = {
  dropRecord: defineAction({
    args: z.object({
      ...dropping,
      ...randomBy,
      kind: z.enum(['tome', 'scroll', 'talisman']),
      spell: text().optional(),
      minimum: wholeNumber(RANGES.difficulty).optional(),
    }),
    who: gmOnly('drop treasure'),
    run(game, args) {
      return dropAs(game, args.to, (receiver) => {
        const [spell] =
          args.spell === undefined
            ? randomSpells(game, args, 1, receiver)
            : [findListedSpell(game, args.spell)];
        if (!spell) throw new Refusal('There is no spell to drop.', '/spell list');
        return writtenSpell(game, args.kind, spell, args.minimum);
      });
    },
  }),

  dropSpellbook: defineAction({
    args: z.object({
      ...dropping,
      ...randomBy,
      name: text().optional(),
      spells: names.optional(),
      random: wholeNumber(RANGES.spellsInBook).optional(),
      capacity: wholeNumber(RANGES.bookCapacity).optional(),
    }),
    who: gmOnly('drop treasure'),
    run(game, args) {
      return dropAs(game, args.to, (receiver) => {
        const named = readList(args.spells ?? '').map((name) => findListedSpell(game, name));
        const byChance =
          args.random ??
          (args.spells === undefined ? Math.min(RANDOM_SPELLS_IN_A_BOOK, args.capacity ?? BOOK_CAPACITY) : 0);
        const drawn = randomSpells(game, { ...args, except: named }, byChance, receiver);
        const spellIds = [...new Set([...named, ...drawn].map(({ id }) => id))];
        const capacity =
          args.capacity ?? Math.min(LIMITS.spellsPerBook, Math.max(BOOK_CAPACITY, spellIds.length));
        requireWithin(
          spellIds.length,
          capacity,
          'spells that this book has room for',
          '/drop spellbook capacity:',
        );
        return newItem(game, 'spellbook', readName(args.name ?? 'Worn Spellbook', '/drop spellbook'), {
          spellIds,
          capacity,
        });
      });
    },
  }),

  dropItem: defineAction({
    args: z.object({
      ...dropping,
      name: text().optional(),
      mp: wholeNumber(RANGES.mp).optional(),
      bonuses: text(300).optional(),
    }),
    who: gmOnly('drop treasure'),
    run(game, { name = 'Charm', mp, bonuses, to }) {
      return dropAs(game, to, () => {
        if (mp) game.requireOn('mana');
        // With nothing said about it, an item is still worth finding.
        const plain = mp === undefined && bonuses === undefined;
        const pool = mp ?? (plain && game.on('mana') ? 10 : 0);
        const gives = readBonuses(bonuses ?? (plain && !pool ? 'genesis 10' : ''), '/drop item');
        return newItem(game, 'item', readName(name, '/drop item'), { mp: pool, maxMp: pool, bonuses: gives });
      });
    },
  }),

  withdrawDrops: defineAction({
    args: noArgs,
    who: gmOnly('withdraw drops'),
    run(game) {
      withdrawDrops(game);
      return 'Unclaimed drops are withdrawn';
    },
  }),

  claim: defineAction({
    args: z.object({ dropId: id }),
    who: anyone,
    run(game, { dropId }) {
      const found = game.records.drop.get(dropId);
      if (!found) throw new Refusal('Too late: that has been claimed or withdrawn.', '/log');
      const character = actingCharacter(game);
      claim(game, found, character);
      return `${character.name} claims ${found.item.name}`;
    },
  }),
};
