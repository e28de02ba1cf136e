import type { RulesContext } from '../context.js';
import type { Character } from '../model/character.js';
import { statShown, type Stat } from '../model/stats.js';
import { Refusal } from '../refusal.js';
import { spellsInPlay } from '../spells/catalog.js';
import { nameKey } from '../text.js';
import { editSheet, readField } from './fields.js';
import { baseStatOf } from '../sheet/figures.js';

// The facets, traits and talents that the games name. Each is a value of one of the sheet's fields.

export interface Talent {
  id: string;
  name: string;
  does: string;
  has: boolean;
}

/** The name and meaning of each grade of a facet, from the first. */
const FACETS = {
  'facet-slots': [
    ['Extra memory slot', 'Keep one more spell ready for a fight'],
    ['Two extra memory slots', 'Keep two more spells ready for a fight'],
  ],
  'facet-hands': [
    ['One-handed book', 'Hold a book, and something else in the other hand'],
    ['Two books', 'Hold a book in each hand'],
  ],
  'facet-focus': [
    ['Ignore an interrupt', 'The first hit does not break off a spell that you are reading out'],
    ['Ignore 2 interrupts', 'It takes a third hit to break off a spell that you are reading out'],
    ['Ignore 3 interrupts', 'It takes a fourth hit to break off a spell that you are reading out'],
  ],
  'facet-scaling': [['Full-strength spells', 'Your spells grow with your level, not your mage level']],
} as const satisfies Partial<Record<Stat, readonly (readonly [string, string])[]>>;
type Facet = keyof typeof FACETS;

export const isFacet = (field: string): field is Facet => Object.hasOwn(FACETS, field);
export const COUNTER_TALENT = 'Counterspell talent';

/** Only ignoring interrupts has grades past those on the menu. */
export const facetName = (facet: Facet, grade: number): string =>
  FACETS[facet][grade - 1]?.[0] ?? `Ignore ${grade} interrupts`;

/** So that the whole list fits one menu. */
const MOST_FAVORS = 15;

const facetsInPlay = ({ settings }: RulesContext): Facet[] =>
  Object.keys(FACETS)
    .filter(isFacet)
    .filter((facet) => statShown(facet, settings));

/** M9: a group's Favor opens it to any occupation. */
function favors(game: RulesContext, character: Character): Talent[] {
  if (game.settings['powers-by-occupation']) return [];
  const groups = new Map(spellsInPlay(game).flatMap(({ group }) => (group ? [[nameKey(group), group]] : [])));
  for (const own of character.groups) groups.delete(nameKey(own));
  return [...groups.values()].slice(0, MOST_FAVORS).map((group) => ({
    id: `${group} Favor`,
    name: `${group} Favor`,
    does: `Learn ${group} powers, whatever your occupation`,
    has: character.traits.some((trait) => nameKey(trait) === nameKey(`${group} Favor`)),
  }));
}

/** C1: a spellcaster can counter without it. */
const counterTalent = (game: RulesContext, { caster, counterTalent: has }: Character): Talent[] =>
  game.on('counterspell') && !caster
    ? [
        {
          id: 'counter-talent',
          name: COUNTER_TALENT,
          does: 'Spend MP to counter spells, though you cast none',
          has,
        },
      ]
    : [];

/** Those that mean something for this character under these rules. */
export const talentsFor = (game: RulesContext, character: Character): Talent[] => [
  ...facetsInPlay(game).flatMap((facet) =>
    FACETS[facet].map(([name, does], index, { length }) => ({
      id: `${facet} ${index + 1}`,
      name,
      does,
      has: Math.min(length, baseStatOf(character, facet)) === index + 1,
    })),
  ),
  ...favors(game, character),
  ...counterTalent(game, character),
];

/** Gives the character these, and none of the others on offer. Of two grades of a facet, the new one counts. */
export function chooseTalents(game: RulesContext, character: Character, ids: string[]): void {
  const offered = talentsFor(game, character);
  const added = offered.filter(({ id, has }) => !has && ids.includes(id)).map(({ id }) => id);
  const dropped = offered.filter(({ id, has }) => has && !ids.includes(id)).map(({ id }) => id);
  if (!added.length && !dropped.length) throw new Refusal(`${character.name} has just those already.`);
  const set = (field: string, value: string): void => {
    if (value !== readField(character, field)) editSheet(game, character, field, value);
  };
  for (const facet of facetsInPlay(game)) {
    const gradeIn = (some: string[]): number =>
      FACETS[facet].findLastIndex((_, index) => some.includes(`${facet} ${index + 1}`)) + 1;
    if (gradeIn(added) || gradeIn(dropped)) set(facet, String(gradeIn(added)));
  }
  const traits = [
    ...character.traits.filter((trait) => !dropped.some((id) => nameKey(id) === nameKey(trait))),
    ...favors(game, character).flatMap(({ id }) => (added.includes(id) ? [id] : [])),
  ];
  set('traits', traits.join(', ') || 'none');
  if (counterTalent(game, character).length)
    set('counter-talent', ids.includes('counter-talent') ? 'yes' : 'no');
}
