import { newLoot } from '../../rules/bestiary/design.js';
import { formulaProblem } from '../../rules/dice/index.js';
import { BOOK_CAPACITY, defaultMinimum, POTION_ROUNDS } from '../../rules/items/new-item.js';
import { isStackable } from '../../rules/items/stacks.js';
import { LIMITS } from '../../rules/limits.js';
import { ATTACK_BONUS, REACH, type Weapon } from '../../rules/model/attack.js';
import { listBonuses } from '../../rules/model/bonuses.js';
import type { Loot } from '../../rules/model/creature.js';
import { spanAsDice } from '../../rules/model/formula.js';
import { itemSchema, type ItemKind, type Potion } from '../../rules/model/item.js';
import { findWord, quoted, readLiteral, splitOpening, Unreadable } from '../../rules/model/notation.js';
import { POOLS } from '../../rules/model/stats.js';
import { readDamage, weaponText } from '../../rules/sheet/attack-notation.js';
import { readName, signed, tidyLine } from '../../rules/text.js';
import { readWholeNumber } from '../../rules/typed-values.js';
import { readBonuses } from '../lookup/bonuses.js';
import { quote, splitDetails, splitList, unquote, withDetails } from './lists.js';
import type { SpellIndex } from './spell-notation.js';
import type { SpellRef } from '../lookup/creatures.js';

// What a creature carries: `2d6 gold pieces; Tonic (restores 2d8); Axe (damage 1d8+2, in hand); Tome of Heal`.

const COMMAND = '/bestiary edit';
const COUNTED = /^(\d*d\d+(?:[+-]\d+)?|\d+[-–]\d+|\d[\d,]*) ?(?:[x×] )?(?<=\s)(.+)$/i;
const WRITTEN = /^(tome|scroll|talisman) of (.+)$/i;

/** All that the brackets after a name can say. */
interface Details extends Partial<Pick<Loot, 'kind' | 'carried' | 'capacity' | 'minimum'>> {
  weapon: Partial<Weapon>;
  potion: Partial<Potion>;
  mp?: number;
  spells: SpellRef[];
  bonuses: string[];
  words: string[];
}

const whole = (text: string, range: readonly [number, number], what: string): number =>
  readWholeNumber(text, range, what, COMMAND);

function readRestoring(text: string): Partial<Potion> {
  const [, dice = text, word = 'hp'] = /^(.+) (hp|mp|stamina|resolve|sanity)$/i.exec(text) ?? [];
  const [pool, amount] = splitOpening(POOLS, text) ?? [findWord(POOLS, word), dice];
  const restores = spanAsDice(amount);
  const problem =
    restores.length > LIMITS.damageLength ? 'those dice are too long' : formulaProblem(restores);
  if (problem) throw new Unreadable(problem);
  return { restores, pool };
}

function readDetails(texts: string[], index: SpellIndex): Details {
  const read: Details = { weapon: {}, potion: {}, spells: [], bonuses: [], words: [] };
  for (const text of texts) {
    const after = (opening: string): string | undefined =>
      new RegExp(`^${opening} (.+)$`, 'i').exec(text)?.[1];
    const kind = findWord(itemSchema.shape.kind.options, text);
    let value;
    if (kind) read.kind = kind;
    else if (/^(?:in hand|worn)$/i.test(text)) read.carried = /hand/i.test(text) ? 'hand' : 'worn';
    else if ((value = readLiteral(text)) !== undefined) read.words.push(value);
    else if ((value = after('spell'))) read.spells.push(index.require(unquote(value)));
    else if (!/\d/.test(text)) read.words.push(text);
    else if ((value = after('(?:restores|heals?)'))) Object.assign(read.potion, readRestoring(value));
    else if ((value = /^for (\S+) rounds?$/i.exec(text)?.[1]))
      read.potion.rounds = whole(value, [1, LIMITS.longestRounds], 'A number of rounds');
    else if ((value = after('reach'))) read.weapon.reach = whole(value, REACH, 'Reach');
    else if ((value = /^(\S+) to hit$/i.exec(text)?.[1]))
      read.weapon.bonus = whole(value, ATTACK_BONUS, 'A bonus');
    else if ((value = after('mp'))) read.mp = whole(value, [0, 999], 'MP');
    else if ((value = after('capacity'))) read.capacity = whole(value, [1, LIMITS.spellsPerBook], 'Capacity');
    else if ((value = after('minimum'))) read.minimum = whole(value, [0, 999], 'The minimum');
    // With a sign, damage is a bonus like any other.
    else if ((value = after('damage(?! [+−-])') ?? /^\d*d\d.*/i.exec(text)?.[0]))
      read.weapon.damage = readDamage(value, COMMAND);
    else read.bonuses.push(text);
  }
  return read;
}

function kindOf({ kind, weapon, potion, spells, mp, bonuses }: Details): ItemKind {
  if (kind) return kind;
  if (Object.keys(weapon).length) return 'weapon';
  if (Object.keys(potion).length) return 'potion';
  if (spells.length) return 'spellbook';
  return mp || bonuses.length ? 'item' : 'plain';
}

function requireFitting(name: string, kind: ItemKind, { weapon, potion, spells, ...details }: Details): void {
  const holdsOne = kind === 'tome' || kind === 'scroll' || kind === 'talisman';
  const room = kind === 'spellbook' ? (details.capacity ?? LIMITS.spellsPerBook) : Number(holdsOne);
  const faults = [
    kind === 'weapon' && !weapon.damage && 'needs its damage, as in “damage 1d8”',
    kind !== 'weapon' && Object.keys(weapon).length > 0 && 'is no weapon',
    kind === 'potion' &&
      !potion.restores &&
      !details.bonuses.length &&
      'needs an effect, as in “restores 2d8”',
    kind !== 'potion' && Object.keys(potion).length > 0 && 'is no potion',
    holdsOne && !spells.length && 'needs its spell, as in “spell Fireball”',
    spells.length > room && 'cannot hold that many spells',
    isStackable({ kind }) && Boolean(details.mp) && 'cannot hold MP',
    kind === 'plain' && details.bonuses.length > 0 && 'is plain, and gives no bonus',
    details.words.join(', ').length > LIMITS.itemDescriptionLength &&
      `has a description of over ${LIMITS.itemDescriptionLength} characters`,
  ];
  const fault = faults.find(Boolean);
  if (fault) throw new Unreadable(`${quoted(name)} ${fault}`);
}

function readCount(text: string): Pick<Loot, 'count' | 'countDice'> {
  if (!/d/i.test(text)) {
    const count = whole(text.replace(/,(?=\d{3})/g, ''), [1, LIMITS.ofOneThing], 'A count');
    return count > 1 ? { count } : {};
  }
  const problem = formulaProblem(text);
  if (problem) throw new Unreadable(problem);
  return { countDice: text };
}

function readPiece(entry: string, index: SpellIndex): Loot {
  const { head, details: texts } = splitDetails(entry);
  const [, count = '1', typedName = head] = COUNTED.exec(head) ?? [];
  const name = readName(unquote(typedName), COMMAND);
  const details = readDetails(texts, index);
  const [, medium = '', title = ''] = WRITTEN.exec(name) ?? [];
  const titled = index.find(title);
  if (titled && !details.kind) {
    details.kind = findWord(itemSchema.shape.kind.options, medium);
    if (!details.spells.length) details.spells = [titled];
  }
  const kind = kindOf(details);
  requireFitting(name, kind, details);
  const counts = readCount(spanAsDice(count));
  if (Object.keys(counts).length && !isStackable({ kind }))
    throw new Unreadable(
      `only plain things and potions take a count, so list each ${quoted(name)} by itself`,
    );
  const { weapon, potion, spells, mp = 0, words } = details;
  const bonuses = readBonuses(details.bonuses.join(), COMMAND);
  const [spell] = spells;
  return newLoot(kind, name, {
    ...counts,
    carried: details.carried ?? 'pack',
    spellIds: [...new Set(spells.map(({ id }) => id))],
    ...(kind === 'spellbook'
      ? { capacity: details.capacity ?? Math.max(BOOK_CAPACITY, spells.length) }
      : spell && { minimum: details.minimum ?? defaultMinimum(spell) }),
    mp,
    maxMp: mp,
    ...(kind === 'potion'
      ? { potion: { restores: null, pool: 'hp', rounds: POTION_ROUNDS, ...potion, bonuses } }
      : { bonuses }),
    ...(weapon.damage && { weapon: { reach: 1, bonus: 0, ...weapon, damage: weapon.damage } }),
    ...(words.length > 0 && { description: tidyLine(words.join(', ')) }),
  });
}

export function readLoot(text: string, index: SpellIndex): Loot[] {
  const entries = splitList(text);
  if (entries.length > LIMITS.itemsPerCharacter)
    throw new Unreadable(`a creature carries at most ${LIMITS.itemsPerCharacter} items`);
  return entries.map((entry) => readPiece(entry, index));
}

function writePiece(item: Loot, index: SpellIndex): string {
  const { kind, name, weapon, potion, description, carried } = item;
  const count = item.countDice ?? item.count ?? 1;
  const given = potion?.bonuses ?? item.bonuses;
  const bonuses = listBonuses(given).map(
    ({ stat, amount, scope }) =>
      `${stat.replace('resist-', '')} ${signed(amount)}${scope ? ` for ${scope}` : ''}`,
  );
  const spells = item.spellIds.flatMap((id) => index.nameOf(id) ?? []);
  const goesWithoutSaying =
    !WRITTEN.test(name) && (kind === 'plain' || weapon !== undefined || potion !== undefined);
  const head = /^d\d/i.test(name) ? JSON.stringify(name) : quote(name);
  return withDetails(count === 1 ? head : `${count} ${/^[x×] /i.test(head) ? '× ' : ''}${head}`, [
    !goesWithoutSaying && kind,
    weapon && `damage ${weaponText(weapon).replace(/^[+−-]/, '0$&')}`,
    potion?.restores ? `restores ${potion.restores}${potion.pool === 'hp' ? '' : ` ${potion.pool}`}` : false,
    ...spells.map((spell) => `spell ${quote(spell)}`),
    kind === 'spellbook' ? `capacity ${item.capacity}` : spells.length > 0 && `minimum ${item.minimum}`,
    item.maxMp > 0 && `mp ${item.maxMp}`,
    ...bonuses,
    potion && bonuses.length > 0 && `for ${potion.rounds} rounds`,
    carried !== 'pack' && (carried === 'hand' ? 'in hand' : 'worn'),
    description && JSON.stringify(description),
  ]);
}

export const writeLoot = (items: readonly Loot[], index: SpellIndex, separator = '; '): string =>
  items.map((item) => writePiece(item, index)).join(separator);
