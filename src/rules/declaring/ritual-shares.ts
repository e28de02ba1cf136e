import type { RulesContext } from '../context.js';
import { who, type Character } from '../model/character.js';
import { stillNeeded, type Ritual } from '../model/ritual.js';
import { notePlaying } from '../scene/party-edits.js';
import { party } from '../scene/party.js';
import { Refusal } from '../refusal.js';
import { reveal } from '../secrecy.js';
import { requireDowntime } from '../sheet/conditions.js';
import { lowerPool } from '../effects/pools.js';
import { declareCast } from './declare.js';
import { closeRitual } from '../mana/rituals.js';
import { sourcesOf } from '../casting/sources.js';
import { requireOwnMp } from '../sheet/summoned.js';

function requireCaster(game: RulesContext, { casterId, spell }: Ritual): Character {
  const caster = game.records.character.get(casterId);
  if (!caster) throw new Refusal(`Nobody is left to lead ${spell.name}.`, '/ritual cancel');
  requireDowntime(caster, `lead ${spell.name}`);
  return caster;
}

/** A3, M4: the most that a character can put in. Anyone in the party may, caster or not, and nobody overcasts. */
export function mostShare(game: RulesContext, ritual: Ritual, character: Character): number {
  game.requireOn('mana');
  requireDowntime(character, 'help with a ritual');
  requireOwnMp(game, character);
  const caster = requireCaster(game, ritual);
  // This may be the first thing that the player does here, which is how a character joins the party.
  notePlaying(game);
  if (!game.isGm && character !== caster && !party(game).includes(character))
    throw new Refusal(`${character.name} is not in the party, so cannot help with its ritual.`, '/party add');
  if (character.pools.mp < 1) throw new Refusal(`${character.name} has no MP to put in.`, '/ritual cancel');
  return Math.min(character.pools.mp, stillNeeded(ritual));
}

/** The spell is cast as soon as its cost is met, and no more is taken than that. */
export function putIn(game: RulesContext, ritual: Ritual, character: Character, offered: number): void {
  const most = mostShare(game, ritual, character);
  const mp = Math.min(offered, stillNeeded(ritual));
  if (mp > most)
    throw new Refusal(
      `${character.name} has ${most} MP, and nobody overcasts for a ritual.`,
      `/ritual join mp:${most}`,
    );
  reveal(game, character);
  const share = ritual.shares.find(({ characterId }) => characterId === character.id);
  if (share) share.mp += mp;
  else ritual.shares.push({ characterId: character.id, mp });
  const needed = stillNeeded(ritual);
  game.emit({ type: 'ritual-share', who: who(character), spell: ritual.spell.name, mp, needed });
  lowerPool(game, character, 'mp', mp);
  if (!needed) complete(game, ritual);
}

function complete(game: RulesContext, ritual: Ritual): void {
  const { spell, boost, cost, itemId, targetIds, scenery, squares } = ritual;
  const caster = requireCaster(game, ritual);
  const targets = game.records.character.getMany(targetIds);
  if (targetIds.length && !targets.length)
    throw new Refusal(`The target of ${spell.name} is gone.`, '/ritual cancel');
  const sources = sourcesOf(game, caster, spell).filter(
    (source) => ('item' in source ? source.item.id : null) === itemId,
  );
  closeRitual(game, ritual, 'complete');
  declareCast(game, caster, { spell, aim: { targets, scenery, squares }, sources, boost, pooled: cost });
}
