import type { RulesContext } from '../context.js';
import type { Character } from '../model/character.js';
import type { Spell } from '../model/spell.js';
import { findSpell } from '../spells/catalog.js';
import { counted } from '../text.js';
import type { Obstacle } from './obstacle.js';

// D3: spells that can be cast only so often. Uses older than a week are dropped as each day starts.

const LONG_REST = { cure: 'A long rest starts the next day.', command: '/rest length:long' } as const;
const SPANS = {
  day: { each: 'a day', brief: 'for the day', ...LONG_REST },
  week: { each: 'a week', brief: 'for the week', ...LONG_REST },
  rest: { each: 'between rests', brief: 'until a rest', cure: 'Any rest brings it back.', command: '/rest' },
  fight: {
    each: 'a fight',
    brief: 'for this fight',
    cure: 'It comes back when the fight ends.',
    command: '/encounter show',
  },
} as const;

export function limitObstacles(caster: Character, { id, name, limit }: Spell): Obstacle[] {
  const used = caster.uses.filter(
    ({ spellId, day }) => spellId === id && (limit?.per !== 'day' || day === caster.day),
  );
  if (!limit || used.length < limit.uses) return [];
  const { each, brief, cure, command } = SPANS[limit.per];
  return [
    {
      kind: 'cooldown',
      brief: `used up ${brief}`,
      reason: `${name} can be cast ${counted(limit.uses, 'time')} ${each}, and ${caster.name} has none left. ${cure}`,
      command,
    },
  ];
}

/** A limit for each fight does not count outside one. */
export function countUse(caster: Character, { id, limit }: Spell): void {
  if (limit && (limit.per !== 'fight' || caster.encounterId))
    caster.uses.push({ spellId: id, day: caster.day });
}

export function renewUses(game: RulesContext, character: Character, per: 'rest' | 'fight'): void {
  character.uses = character.uses.filter(({ spellId }) => findSpell(game, spellId)?.limit?.per !== per);
}
