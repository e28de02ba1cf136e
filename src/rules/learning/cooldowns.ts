import type { Settings } from '../model/settings.js';
import { who, type Character } from '../model/character.js';
import { rankOf } from '../sheet/figures.js';
import type { Spell } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { unrevealedSpellIds } from '../spells/catalog.js';
import { allOf, counted } from '../text.js';
import type { Obstacle } from './obstacle.js';
import { countUse, limitObstacles } from './use-limits.js';

/** D2: with this many spells cooling, a character cannot cast. */
export const cooldownSlots = (character: Character, settings: Settings): number =>
  settings['cooldown-slots'] + rankOf(character);

export function cooldownObstacles(game: RulesContext, caster: Character, spell: Spell): Obstacle[] {
  if (!game.on('cooldowns')) return [];
  const obstacles: Obstacle[] = [];
  const cooling = caster.cooldowns.find(({ spellId }) => spellId === spell.id);
  if (cooling) {
    const rounds = counted(cooling.rounds, 'more round');
    obstacles.push({
      kind: 'cooldown',
      brief: `cooling for ${rounds}`,
      reason: `${spell.name} is on cooldown for ${rounds}.`,
      command: '/encounter show',
    });
  } else if (caster.cooldowns.length >= cooldownSlots(caster, game.settings)) {
    obstacles.push({
      kind: 'cooldown',
      brief: 'cooldown slots full',
      reason: `${caster.name}’s cooldown slots are full (${allOf(caster.cooldowns.map(({ name }) => name))}). No spell can be cast until one is ready.`,
      command: '/encounter show',
    });
  }
  return [...obstacles, ...limitObstacles(caster, spell)];
}

/** D1, K5: a cooldown starts when the spell is declared, and only in combat. */
export function startCooldown(game: RulesContext, caster: Character, spell: Spell): void {
  if (!game.on('cooldowns')) return;
  countUse(caster, spell);
  if (!spell.cooldown || !caster.encounterId) return;
  caster.cooldowns.push({ spellId: spell.id, name: spell.name, rounds: spell.cooldown });
  game.emit({ type: 'cooldown', who: who(caster), spell: spell.name, rounds: spell.cooldown });
}

export function coolDown(game: RulesContext, character: Character): void {
  for (const cooldown of character.cooldowns) {
    if (--cooldown.rounds > 0) continue;
    // S5: it may have been cast in the fog, before its caster came into sight.
    const unseen = unrevealedSpellIds(game).has(cooldown.spellId) && { unseen: true };
    game.emit({ type: 'ready', who: who(character), spell: cooldown.name, ...unseen });
  }
  character.cooldowns = character.cooldowns.filter(({ rounds }) => rounds > 0);
}
