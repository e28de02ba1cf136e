import { endCastsBy } from '../open-casts/ending.js';
import type { RulesContext } from '../context.js';
import { addCondition } from '../effects/effect-list.js';
import { who, type Character } from '../model/character.js';
import { awaitApproval } from '../scene/party.js';
import { Refusal } from '../refusal.js';
import { isDead, requireDowntime } from '../sheet/conditions.js';
import { maxOf } from '../sheet/figures.js';
import { raisePool, setPool } from '../effects/pools.js';
import { requireRoomForMp } from './spending.js';

export const mpForSacrifice = (character: Character): number => Math.floor(maxOf(character, 'mp') / 4);

export function requireMaySacrifice(game: RulesContext, character: Character): void {
  game.requireOn('mana');
  if (!game.settings.sacrifice)
    throw new Refusal(
      'The sacrifice setting is off in this campaign.',
      '/settings set setting:sacrifice value:on',
    );
  requireDowntime(character, 'make a sacrifice');
  requireRoomForMp(game, character);
}

/** R3: a sacrifice restores a quarter of maximum MP, and is impossible in combat. */
export function sacrifice(game: RulesContext, character: Character, victim: Character | string | null): void {
  requireMaySacrifice(game, character);
  if (victim === null || typeof victim === 'string') {
    awaitApproval(game, `${character.name} wants to sacrifice ${victim ?? 'a living creature'}.`);
    game.emit({ type: 'sacrificed', who: who(character), victim });
  } else slay(game, character, victim);
  raisePool(game, character, 'mp', mpForSacrifice(character));
}

/** R10: a victim who is a character takes a GM's approval, and dies. */
function slay(game: RulesContext, character: Character, victim: Character): void {
  if (victim.id === character.id)
    throw new Refusal(`${character.name} needs someone else to sacrifice.`, '/sacrifice');
  if (isDead(victim))
    throw new Refusal(`${victim.name} is already dead, and a sacrifice must be living.`, '/sacrifice');
  if (victim.encounterId)
    throw new Refusal(
      `${victim.name} is in combat, where there is no time for a sacrifice.`,
      '/encounter show',
    );
  game.confirm({
    key: `sacrifice:${character.id}:${victim.id}`,
    title: game.isGm ? `Sacrifice ${victim.name}?` : 'Waiting for a GM',
    lines: [`${character.name} wants to sacrifice ${victim.name}, who will die.`],
    accept: 'Approve',
    decline: 'Deny',
    ...(!game.isGm && { askedOf: 'gm' }),
  });
  game.emit({ type: 'sacrificed', who: who(character), victim: victim.name });
  endCastsBy(game, victim, { why: 'caster-unable', by: 'dead' });
  setPool(game, victim, 'hp', 0);
  addCondition(game, victim, 'dead');
}
