import type { RulesContext } from '../context.js';
import type { SpellDesign, Spell } from '../model/spell.js';
import type { Template } from '../model/template.js';
import { Refusal } from '../refusal.js';
import { nameKey } from '../text.js';
import type { Creature } from '../model/creature.js';
import { namesOneSpell } from '../model/scope.js';
import { everySpell } from './catalog.js';
import type { EventOf } from '../model/events.js';

const PLURALS = [
  [/s$/i, ''],
  [/es$/i, ''],
  [/ves$/i, 'f'],
  [/ies$/i, 'y'],
  [/men$/i, 'man'],
] as const;

/** A spell may say `summon 2 Wolves`. */
const keysOf = (name: string): string[] =>
  [name, ...PLURALS.map(([ending, singular]) => name.replace(ending, singular))].map(nameKey);

/** The bestiary's entries and the templates by name, each taking the place of an earlier namesake. */
const summonable = (
  { content, records }: RulesContext,
  withBestiary: boolean,
): Map<string, Template | Creature> =>
  new Map(
    [...content.templates, ...content.creatures, ...(withBestiary ? records.creature.peekAll() : [])].map(
      (each) => [nameKey(each.name), each],
    ),
  );

/** Only a spell that a GM has listed reaches the GM's creatures. One that came with a player's character does not. */
const reachesBestiary = (spell: Spell | undefined): boolean =>
  spell !== undefined && (!spell.retired || spell.wasListed === true);

export function findCreature(
  game: RulesContext,
  spell: Spell | undefined,
  name: string,
): Template | Creature | undefined {
  const known = summonable(game, reachesBestiary(spell));
  return keysOf(name).flatMap((key) => known.get(key) ?? [])[0];
}

const MOST_REPORTED = 5;

export type MissingName = EventOf<'names-missing'>['missing'][number];

export const missingText = ({ spell, kind, name }: MissingName): string =>
  kind === 'creature'
    ? `${spell} summons ${name}, and there is no such creature.`
    : `${spell} gives a bonus for ${name}, which is no school, type or spell.`;

/** The first few effects that name a creature or a spell which the campaign lacks. */
export function missingNames(
  game: RulesContext,
  spells: readonly SpellDesign[],
  withBestiary = true,
): MissingName[] {
  let known: ReturnType<typeof summonable> | undefined;
  const isKnown = (key: string): boolean => (known ??= summonable(game, withBestiary)).has(key);
  let spellNames: Set<string> | undefined;
  const isSpell = (name: string): boolean =>
    (spellNames ??= new Set([...everySpell(game), ...spells].map((spell) => nameKey(spell.name)))).has(
      nameKey(name),
    );
  const problems: MissingName[] = [];
  for (const { name, effects } of spells) {
    for (const effect of effects) {
      if (problems.length >= MOST_REPORTED) return problems;
      const scope = 'scope' in effect ? effect.scope : undefined;
      if (scope !== undefined && namesOneSpell(scope) && !isSpell(scope))
        problems.push({ spell: name, kind: 'spell', name: scope });
      if ('creature' in effect && !keysOf(effect.creature).some(isKnown))
        problems.push({ spell: name, kind: 'creature', name: effect.creature });
    }
  }
  return problems;
}

/** A spell that would summon or strengthen nothing is refused before it is paid for. */
export function requireCreatures(game: RulesContext, spell: Spell): void {
  const [problem] = missingNames(game, [spell], reachesBestiary(spell));
  if (problem) throw new Refusal(missingText(problem), '/homebrew edit');
}
