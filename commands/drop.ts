import {
  choice,
  command,
  integer,
  required,
  text,
  type Controls,
  type Family,
  type Runnable,
} from '../src/discord/command.js';
import { prospectsCard } from '../src/discord/views/prospects.js';
import { ownCharacter } from '../src/service/lookup/characters.js';
import { LIMITS } from '../src/rules/limits.js';
import { RANGES } from '../src/service/actions/args.js';
import {
  anyCharacter,
  school,
  severalCharacters,
  spellLevel,
  suggestSeveral,
  suggestSpells,
} from './options.js';
import { POOLS } from '../src/rules/model/stats.js';
import { titleCase } from '../src/rules/text.js';
import { ATTACK_BONUS, REACH } from '../src/rules/model/attack.js';
import { isNpc } from '../src/rules/model/character.js';
import { isDead } from '../src/rules/sheet/conditions.js';
import { countForm } from '../src/discord/views/sharing.js';
import { findPile } from '../src/service/lookup/piles.js';
import { itemsIn } from '../src/rules/items/piles.js';

const to = anyCharacter('Who gets it; by default, the first to press Claim');
const price = integer('Puts it in this channel’s shop, at this many gold pieces each', ...RANGES.things);
const randomBy = {
  school: school('The school of a random spell'),
  level: spellLevel('The level of a random spell'),
};
const spell = text('Which spell; by default, a random one that suits the party', {
  suggest: suggestSpells(),
});
const count = integer('How many', ...RANGES.things);
const description = text('A line about it', { longest: LIMITS.itemDescriptionLength });
const name = text('What it is called', { longest: LIMITS.nameLength });

const dropWithCheck = (kind: 'tome' | 'scroll', description: string, minimum: string): Runnable =>
  command({
    name: kind,
    description,
    options: {
      spell,
      minimum: integer(`${minimum}; 9 + the spell’s level by default`, ...RANGES.difficulty),
      to,
      ...randomBy,
      price,
    },
    run: (context, options) => context.act('dropRecord', { kind, ...options }),
  });

export const drop = {
  name: 'drop',
  description: 'Drop treasure (GM)',
  subcommands: [
    dropWithCheck(
      'tome',
      'Drop a tome, which teaches its spell and is never used up',
      'The check needed to study it',
    ),
    dropWithCheck('scroll', 'Drop a scroll, to be cast once or copied', 'The difficulty of copying it'),
    command({
      name: 'talisman',
      description: 'Drop a talisman, which casts its spell while in hand',
      options: { spell, to, ...randomBy, price },
      run: (context, options) => context.act('dropRecord', { kind: 'talisman', ...options }),
    }),
    command({
      name: 'spellbook',
      description: 'Drop a spellbook',
      options: {
        name,
        spells: text('The spells in it, separated by commas, or “none”', {
          suggest: suggestSeveral(suggestSpells()),
          longest: 1000,
        }),
        capacity: integer('How many spells it can hold; 8 by default', ...RANGES.bookCapacity),
        random: integer('How many random spells it holds; 2 unless you name some', ...RANGES.spellsInBook),
        to,
        ...randomBy,
        price,
      },
      run: (context, options) => context.act('dropSpellbook', options),
    }),
    command({
      name: 'item',
      description: 'Drop coins or any plain thing, or a magic item with mana, bonuses or resistances',
      options: {
        name,
        mp: integer('The MP that it holds', ...RANGES.mp),
        bonuses: text('What it gives while worn or held, as in “ruby 15, defense +2”', { longest: 300 }),
        to,
        count,
        description,
        price,
      },
      run: (context, options) => context.act('dropItem', options),
    }),
    command({
      name: 'potion',
      description: 'Drop a potion, which heals or gives a bonus when it is used',
      options: {
        name,
        restores: text('Dice for what it gives back; 2d8+2 unless it has bonuses', {
          longest: LIMITS.damageLength,
        }),
        pool: choice('Which pool it restores; HP by default', POOLS, titleCase),
        bonuses: text('What it gives for a while, as in “ruby 50, speed +3”', { longest: 300 }),
        rounds: integer('How long the bonuses last; 10 by default', ...RANGES.rounds),
        to,
        count,
        description,
        price,
      },
      run: (context, options) => context.act('dropPotion', options),
    }),
    command({
      name: 'weapon',
      description: 'Drop a weapon',
      options: {
        name: required(name),
        damage: required(text('Its dice, such as 1d8+2')),
        reach: integer('How many squares it reaches; 1 by default', ...REACH),
        bonus: integer('What it adds to the roll to hit', ...ATTACK_BONUS),
        to,
        price,
      },
      run: (context, options) => context.act('dropWeapon', options),
    }),
    command({
      name: 'loot',
      description: 'Drop all that an NPC or a dead character carries, to be claimed piece by piece',
      options: {
        character: required(
          severalCharacters('Whose', (each) => (isNpc(each) || isDead(each)) && each.items.length > 0),
        ),
      },
      run: (context, options) => context.act('offerLoot', options),
    }),
    command({
      name: 'clear',
      description: 'Withdraw everything that is still unclaimed or unsold in this campaign',
      run: (context) => context.act('withdrawDrops', {}),
    }),
  ],
} satisfies Family;

export const dropControls = {
  claim: (context, { dropId }) => context.act('claim', { dropId }),
  'claim-loot': (context, { lootId }) => context.act('claimLoot', { lootId }),
  split: (context, { pileId }) => context.act('split', { pileId }),
  some: (context, { pileId }) =>
    context.read(
      (game) => ({ kind: 'form', form: countForm(findPile(game, pileId), ownCharacter(game)) }) as const,
    ),
  'some-count': (context, { pileId, itemId }) =>
    context.act('takeSome', {
      pileId,
      itemId: context.entered.item ?? itemId,
      count: context.entered.count ?? '',
    }),
  buy: (context, { shopId, itemId }) => context.act('buy', { shopId, itemId }),
  'close-shop': (context, { shopId }) => context.act('closeShop', { shopId }),
  prospects: (context, { id }) =>
    context.read((game) => prospectsCard(game, ownCharacter(game), itemsIn(findPile(game, id)))),
  loot: (context, { character }) => context.act('offerLoot', { character }),
} satisfies Controls;
