import { cooldownSlots } from './cooldowns.js';
import type { RulesContext } from '../context.js';
import { who, type Character } from '../model/character.js';
import { MAX_LEVEL } from '../model/stats.js';
import { awaitApproval } from '../scene/party.js';
import { Refusal } from '../refusal.js';
import { requireDowntime } from '../sheet/conditions.js';
import {
  maxOf,
  primaryScore,
  rankOf,
  secondaryScore,
  starDefense,
  statOf,
  baseStatOf,
} from '../sheet/figures.js';
import { grow } from '../sheet/growth.js';
import { titleCase } from '../text.js';
import { memorySlots } from './memory.js';
import { offerNewLevel, tellOffers } from './offers.js';
import { allowance } from './picks.js';

export function levelUp(game: RulesContext, character: Character, { mage }: { mage: boolean }): void {
  requireDowntime(character, 'level up');
  if (mage) game.requireOn('dabbling');
  const hasOffers = !mage && game.on('memory');
  if (hasOffers && tellOffers(game, character)) return;
  const stat = mage ? 'mage-level' : 'level';
  const level = baseStatOf(character, stat) + 1;
  if (level > MAX_LEVEL) {
    if (hasOffers && tellOffers(game, character, { passed: true })) return;
    throw new Refusal(`${character.name} is at the cap, ${titleCase(stat)} ${MAX_LEVEL}.`, '/character show');
  }
  awaitApproval(game, `${character.name} wants to reach ${titleCase(stat)} ${level}.`);
  const old = figuresOf(game, character);
  character.stats[stat] = level;
  if (!mage && game.settings.growth) growInto(character, level);
  const changes = [...figuresOf(game, character)].flatMap(([name, after]) => {
    const before = old.get(name) ?? after;
    return before === after ? [] : [{ name, before, after }];
  });
  game.emit({ type: 'levelled', who: who(character), level, mage, changes });
  if (hasOffers) offerNewLevel(game, character);
}

/** What a maximum gains comes filled, so a level leaves nobody looking wounded. */
function growInto(character: Character, level: number): void {
  const maximums = (['hp', 'mp'] as const).map((pool) => [pool, maxOf(character, pool)] as const);
  grow(character, level - 1, level);
  for (const [pool, old] of maximums) character.pools[pool] += maxOf(character, pool) - old;
}

/** All that a level can change under the rules in force. */
function figuresOf(game: RulesContext, character: Character): Map<string, number> {
  const { settings } = game;
  const stars = starDefense(character);
  const figures: [string, number | false][] = [
    ['Max HP', maxOf(character, 'hp')],
    ['Max MP', game.on('mana') && maxOf(character, 'mp')],
    [`${titleCase(character.caster ? character.primary : 'reason')} (primary)`, primaryScore(character)],
    [`${titleCase(character.secondary)} (secondary)`, secondaryScore(character)],
    ['Defense', statOf(character, 'defense')],
    ['Attack', statOf(character, 'attack')],
    ['Stars', game.on('stars') && stars !== 'infinite' && stars],
    ['Rank', game.on('stars') && rankOf(character)],
    ['Memory slots', game.on('memory') && memorySlots(character, settings)],
    ['Cooldown slots', game.on('cooldowns') && cooldownSlots(character, settings)],
    ['Lore', statOf(character, 'lore')],
    ['Spell picks', allowance(character, 'pick', settings).of],
  ];
  return new Map(figures.flatMap(([name, value]) => (value === false ? [] : [[name, value]])));
}
