import type { Item } from '../model/item.js';
import { isMemorized, knowledgeOf } from '../learning/memory.js';
import { holdStep } from '../learning/item-steps.js';
import { Refusal } from '../refusal.js';
import type { Character } from '../model/character.js';
import { findSpells } from '../spells/catalog.js';
import type { Spell } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { allOf } from '../text.js';
import { cooldownObstacles } from '../learning/cooldowns.js';
import { unmetRequirements } from '../spells/requirements.js';
import type { Obstacle } from '../learning/obstacle.js';

/** L1: a spell is cast from memory, after meditation, or from an item that it is written in. */
export type Source = { kind: 'granted' | 'memorized' | 'known' } | { kind: 'written'; item: Item };

/** Every spell that the character knows or carries in writing. */
export function repertoire(game: RulesContext, character: Character): Spell[] {
  const ids = [
    ...character.spells.map(({ spellId }) => spellId),
    ...character.items.flatMap(({ spellIds }) => spellIds),
  ];
  return findSpells(game, [...new Set(ids)]);
}

/** Best first: the mind, then what is in hand, and a scroll only when nothing else will do. */
export function sourcesOf(game: RulesContext, character: Character, spell: Spell): Source[] {
  const drawback = (item: Item): number =>
    Number(item.carried !== 'hand') * 2 + Number(item.kind === 'scroll');
  const writings = character.items
    .filter((item) => item.spellIds.includes(spell.id))
    .sort((a, b) => drawback(a) - drawback(b))
    .map((item): Source => ({ kind: 'written', item }));
  const known = knowledgeOf(character, spell.id);
  if (!known) return writings;
  if (known.origin === 'granted') return [{ kind: 'granted' }, ...writings];
  return [{ kind: isMemorized(character, spell.id, game.settings) ? 'memorized' : 'known' }, ...writings];
}

function obstaclesTo(
  game: RulesContext,
  caster: Character,
  spell: Spell,
  source: Source,
  inCombat: boolean,
): Obstacle[] {
  const obstacles: Obstacle[] = [];
  const unmet =
    source.kind === 'granted'
      ? []
      : unmetRequirements(game, caster, spell, { written: source.kind === 'written' });
  if (unmet.length) {
    obstacles.push({
      kind: 'requirement',
      brief: `needs ${allOf(unmet)}`,
      reason: `To cast ${spell.name}, ${caster.name} needs ${allOf(unmet)}.`,
      command: '/character show',
    });
  }
  if (source.kind === 'known' && inCombat) {
    const book = caster.items.find(({ spellIds }) => spellIds.includes(spell.id));
    obstacles.push({
      kind: 'not-memorized',
      brief: 'not memorized',
      reason: `${spell.name} is known but not memorized, and there is no time to meditate in combat.${book ? ` It can be read from ${book.name}, in hand.` : ''}`,
      command: book ? holdStep(caster, book) : '/cast',
    });
  }
  if (source.kind === 'written' && source.item.carried !== 'hand') {
    obstacles.push({
      kind: 'not-in-hand',
      brief: `${source.item.name} not in hand`,
      reason: `${source.item.name} must be in hand to cast from.`,
      command: holdStep(caster, source.item),
    });
  }
  return [...obstacles, ...cooldownObstacles(game, caster, spell)];
}

/** The first source that works; failing that, the one that comes nearest, with what stands in its way. */
export function bestSource(
  game: RulesContext,
  caster: Character,
  spell: Spell,
  sources = sourcesOf(game, caster, spell),
  inCombat = caster.encounterId !== null,
): { source: Source; obstacles: Obstacle[] } {
  const judged = sources.map((source) => ({
    source,
    obstacles: obstaclesTo(game, caster, spell, source, inCombat),
  }));
  const [best] = judged.sort((a, b) => a.obstacles.length - b.obstacles.length);
  if (!best)
    throw new Refusal(
      `${caster.name} does not know ${spell.name}, and carries nothing that holds it.`,
      '/grimoire',
    );
  return best;
}

export function requireSource(
  game: RulesContext,
  caster: Character,
  spell: Spell,
  sources?: Source[],
  inCombat?: boolean,
): Source {
  const { source, obstacles } = bestSource(game, caster, spell, sources, inCombat);
  const [first] = obstacles;
  if (first) throw new Refusal(obstacles.map(({ reason }) => reason).join('\n'), first.command);
  return source;
}
