import { z } from 'zod';
import { LIMITS, requireWithin } from '../../rules/limits.js';
import { claim, drop, randomSpells, writtenSpell, withdrawDrops } from '../../rules/items/drops.js';
import { putOnSale } from '../../rules/items/shops.js';
import type { Item } from '../../rules/model/item.js';
import { Refusal } from '../../rules/refusal.js';
import type { Character } from '../../rules/model/character.js';
import { SCHOOLS } from '../../rules/model/spell.js';
import { readName, tidyLine, titleCase } from '../../rules/text.js';
import { readList } from '../../rules/typed-values.js';
import { readBonuses, requireScopes } from '../lookup/bonuses.js';
import { findCharacter, chooseInHand, ownCharacter } from '../lookup/characters.js';
import { findListedSpell } from '../lookup/things.js';
import type { ActionContext } from '../state/context.js';
import {
  BOOK_CAPACITY,
  newItem,
  newPlainThing,
  newWeapon,
  POTION_ROUNDS,
} from '../../rules/items/new-item.js';
import { id, names, noArgs, RANGES, text, wholeNumber } from './args.js';
import { anyone, defineAction, gmOnly } from './define.js';
import { awardActions } from './awards.js';
import { treasureActions } from './treasure.js';
import { itemLabel } from '../../rules/items/stacks.js';
import { POOLS, type Pool } from '../../rules/model/stats.js';
import { spanAsDice } from '../../rules/model/formula.js';
import { formulaProblem } from '../../rules/dice/index.js';
import { ATTACK_BONUS, REACH } from '../../rules/model/attack.js';
import { readDamage } from '../../rules/sheet/attack-notation.js';
import { title, type Title } from '../../rules/model/title.js';

const RANDOM_SPELLS_IN_A_BOOK = 2;

const POTION_DICE = '2d8+2';
const POTION_NAMES: Partial<Record<Pool, string>> = { hp: 'Healing', mp: 'Mana' };

const dropping = { to: text().optional(), price: wholeNumber(RANGES.things).optional() };
const described = {
  count: wholeNumber(RANGES.things).optional(),
  description: text(LIMITS.itemDescriptionLength).optional(),
};
const randomBy = { school: z.enum(SCHOOLS).optional(), level: wholeNumber(RANGES.spellLevel).optional() };

function dropAs(
  game: ActionContext,
  { to, price }: { to?: string | undefined; price?: number | undefined },
  make: (receiver: Character | undefined) => Item,
): Title {
  if (price !== undefined) {
    if (to !== undefined)
      throw new Refusal('Something with a price is for anyone to buy. Leave out “to” or “price”.');
    const ware = make(undefined);
    putOnSale(game, ware, price);
    return title`For sale: ${itemLabel(ware)}`;
  }
  const receiver = to === undefined ? undefined : findCharacter(game, to);
  const item = make(receiver);
  drop(game, item, receiver);
  return receiver ? title`${receiver} receives ${itemLabel(item)}` : title`${itemLabel(item)} is dropped`;
}

export const dropActions = {
  ...treasureActions,
  ...awardActions,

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
      return dropAs(game, args, (receiver) => {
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
      return dropAs(game, args, (receiver) => {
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
      ...described,
    }),
    who: gmOnly('drop treasure'),
    run(game, { name, mp, bonuses, count, description, ...args }) {
      return dropAs(game, args, () => {
        const isMagical = Boolean(mp) || bonuses !== undefined;
        if (name !== undefined && !isMagical)
          return newPlainThing(game, { name, count, description }, '/drop item');
        if (mp) game.requireOn('mana');
        if ((count ?? 1) > 1)
          throw new Refusal(
            'A magic item is dropped by itself. Only plain things and potions take a count.',
            '/drop item',
          );
        // With nothing said about it, an item is still worth finding.
        const unsaid = mp === undefined && bonuses === undefined;
        const pool = mp ?? (unsaid && game.on('mana') ? 10 : 0);
        const gives = readBonuses(bonuses ?? (unsaid && !pool ? 'genesis 10' : ''), '/drop item');
        requireScopes(game, gives);
        return {
          ...newPlainThing(game, { name: name ?? 'Charm', count: 1, description }, '/drop item'),
          kind: 'item',
          mp: pool,
          maxMp: pool,
          bonuses: gives,
        };
      });
    },
  }),

  dropPotion: defineAction({
    args: z.object({
      ...dropping,
      ...described,
      name: text().optional(),
      restores: text(LIMITS.damageLength).optional(),
      pool: z.enum(POOLS).optional(),
      bonuses: text(300).optional(),
      rounds: wholeNumber(RANGES.rounds).optional(),
    }),
    who: gmOnly('drop treasure'),
    run(game, { pool = 'hp', rounds = POTION_ROUNDS, ...args }) {
      if (pool === 'mp') game.requireOn('mana');
      const bonuses = readBonuses(args.bonuses ?? '', '/drop potion');
      requireScopes(game, bonuses);
      const givesBonus = Object.values(bonuses).some(Boolean);
      const restores =
        args.restores === undefined ? (givesBonus ? null : POTION_DICE) : spanAsDice(tidyLine(args.restores));
      const problem = restores !== null && formulaProblem(restores);
      if (problem) throw new Refusal(`What it restores cannot be rolled: ${problem}.`, '/drop potion');
      const name = args.name ?? (restores ? `${POTION_NAMES[pool] ?? titleCase(pool)} Potion` : 'Potion');
      return dropAs(game, args, () => ({
        ...newPlainThing(game, { ...args, name }, '/drop potion'),
        kind: 'potion',
        potion: { restores, pool, bonuses, rounds: givesBonus ? rounds : POTION_ROUNDS },
      }));
    },
  }),

  dropWeapon: defineAction({
    args: z.object({
      ...dropping,
      name: text(),
      damage: text(),
      reach: wholeNumber(REACH).optional(),
      bonus: wholeNumber(ATTACK_BONUS).optional(),
    }),
    who: gmOnly('drop treasure'),
    run(game, { reach = 1, bonus = 0, ...args }) {
      const [name, damage] = [readName(args.name, '/drop weapon'), readDamage(args.damage, '/drop weapon')];
      return dropAs(game, args, () => newWeapon(game, { name, damage, reach, bonus }));
    },
  }),

  withdrawDrops: defineAction({
    args: noArgs,
    who: gmOnly('withdraw drops'),
    run(game) {
      withdrawDrops(game);
      return title`Unclaimed drops are withdrawn`;
    },
  }),

  claim: defineAction({
    args: z.object({ dropId: id }),
    who: anyone,
    run(game, { dropId }) {
      const found = game.records.drop.get(dropId);
      if (!found) throw new Refusal('Too late: that has been claimed or withdrawn.', '/log');
      const character = chooseInHand(game, 'Who claims it?') ?? ownCharacter(game);
      claim(game, found, character);
      return title`${character} claims ${itemLabel(found.item)}`;
    },
  }),
};
