import { effectsInForce, isHostile } from '../../rules/spells/catalog.js';
import type { Spell, SpellDesign } from '../../rules/model/spell.js';
import { levelMatters, spellBrief, whatItDoes } from '../../rules/spells/summary.js';
import { counted, titleCase } from '../../rules/text.js';
import type { Card } from '../card.js';
import { bold, joined, md, subtext, toMarkdown, type Text } from '../markdown.js';
import { controlId } from '../controls/index.js';
import { termsMenu } from './rules/cards.js';
import { COLOURS, paged, roundsText, SCHOOL_COLOURS } from './style.js';
import { namesUsedBy } from '../../rules/model/spell-effects.js';
import { BOOST, DEALT } from '../../rules/model/formula.js';
import { CONDITION_RULES } from '../../rules/model/conditions.js';
import { mageLevelFor } from '../../rules/spells/requirements.js';
import { rollsToAttack } from '../../rules/casting/reach.js';
import type { Area } from '../../rules/model/area.js';
import type { SeenGame } from '../../service/viewer/index.js';

const SPELLS_PER_PAGE = 7;

/** What the words in its formulas and conditions mean, where that is more than P, S and L. */
function glosses(game: SeenGame, spell: SpellDesign): string[] {
  const effects = effectsInForce(spell, game.settings);
  const meaningOf = (name: string): string => {
    if (name === BOOST) return 'the boost paid for, or 0';
    return name === DEALT ? 'what its damage and drains have really taken so far' : 'the caster’s own';
  };
  const conditions = effects.flatMap((effect) => (effect.kind === 'condition' ? [effect.condition] : []));
  return [
    ...[...new Set(effects.flatMap((effect) => namesUsedBy(effect)))].map(
      (name) => `${name} is ${meaningOf(name)}.`,
    ),
    ...conditions.map((condition) => `${titleCase(condition)}: ${CONDITION_RULES[condition].summary}.`),
    ...(effects.some(({ when }) => when === 'missed') && !rollsToAttack(game, spell)
      ? ['It makes no attack roll here, so it never misses.']
      : []),
  ];
}

export const spellLine = (game: SeenGame, spell: SpellDesign): Text =>
  joined([bold(spell.name), spellBrief(game, spell)]);

function areaText({ radius, range, reaches, shape }: Area): string {
  if (shape) return `${titleCase(reaches)} in a ${shape} of ${counted(radius, 'square')} from the caster`;
  return `${titleCase(reaches)} within ${counted(radius, 'square')} of ${range ? `a point up to ${range} away` : 'the caster'}`;
}

export function spellCard(game: SeenGame, spell: SpellDesign): Card {
  const { area, chain, limit, duration } = spell;
  const fact = (name: string, value: Text | false | null): Text[] =>
    value === false || value === null || value === '' ? [] : [md`${bold(name)} ${value}`];
  const timing =
    game.on('cooldowns') &&
    [
      spell.cooldown && counted(spell.cooldown, 'round'),
      limit && `${limit.uses} ${limit.per === 'day' || limit.per === 'week' ? 'a' : 'per'} ${limit.per}`,
    ]
      .filter(Boolean)
      .join(', ');
  const kind = joined([
    titleCase(spell.school),
    spell.types.map(titleCase).join(', '),
    game.on('speeds') && titleCase(spell.speed),
    spell.group !== null && `${spell.group} power`,
  ]);
  return {
    title: spell.name,
    colour: SCHOOL_COLOURS[spell.school],
    lines: [
      subtext(kind),
      ...fact('Secret', spell.secret && 'not on the spell list, and never learned with a pick'),
      ...fact('Cost', game.on('mana') && `${spell.mp} MP`),
      ...fact('Effect', whatItDoes(game, spell)),
      ...glosses(game, spell).map((line) => subtext(line)),
      ...fact(
        'Boost',
        game.on('mana') &&
          spell.boost !== null &&
          `${spell.boost} MP more for each step, up to ${spell.mostBoost ?? '3 + Rank'} steps`,
      ),
      ...fact(
        'Ritual',
        spell.ritual &&
          (game.on('mana') ? 'the party pays for it together, outside combat' : 'only outside combat'),
      ),
      ...fact('Attack', rollsToAttack(game, spell) && 'rolls against Defense'),
      ...fact('Targets', spell.targets > 1 && `up to ${spell.targets}, each rolled for separately`),
      ...fact('Range', spell.range !== null && counted(spell.range, 'square')),
      ...fact(
        'Chain',
        chain &&
          `jumps on to ${counted(chain.jumps, isHostile(spell) ? 'more opponent' : 'more ally', isHostile(spell) ? undefined : 'more allies')} at most, each within ${counted(chain.within, 'square')} of the last`,
      ),
      ...fact('Area', area && areaText(area)),
      ...fact(
        'Zone',
        spell.zone && 'the area stays, and acts once a round on whoever enters it or begins a turn in it',
      ),
      ...fact(
        'Concentration',
        spell.concentration && 'ends if the caster goes down, is helpless, or casts another such spell',
      ),
      ...fact(
        'Lasts',
        duration === null ? spell.speed === 'weave' && 'until dismissed or dispelled' : roundsText(duration),
      ),
      ...fact(
        'Stars',
        game.on('stars') &&
          spell.stars !== null &&
          `${spell.stars === 'infinite' ? '∞' : spell.stars}${isHostile(spell) ? ', which must reach the target’s' : ''}`,
      ),
      ...fact('Cooldown', timing),
      ...fact(
        game.on('requirements') ? 'Minimum level' : 'Level',
        levelMatters(game) &&
          spell.level > 0 &&
          `${spell.level}${game.on('requirements') ? '' : ', to learn it'}`,
      ),
      ...fact('Minimum mage level', game.on('dabbling') && mageLevelFor(spell)),
      ...fact(
        'Needs',
        spell.group !== null &&
          `an occupation with ${spell.group} powers${game.settings['powers-by-occupation'] ? '' : `, or ${spell.group} Favor`}`,
      ),
      ...fact(
        'Progression',
        game.on('memory') &&
          spell.progression !== null &&
          `${titleCase(spell.progression)}: offered on levelling up`,
      ),
      ...fact('Reminder', spell.reminder ?? null),
      ...(spell.description ? ['', spell.description] : []),
    ],
  };
}

/** For a card that is there to be read: each of the game's words on it is one pick from its rule. */
export function explainedSpellCard(game: SeenGame, spell: SpellDesign): Card {
  const card = spellCard(game, spell);
  // In the flavour text, a mark or a light is no term of the game's.
  const facts = card.lines.filter((line) => line !== spell.description).map(toMarkdown);
  return { ...card, menus: [termsMenu(controlId('explain'), facts.join(' '), game.settings)] };
}

export function spellListCard(
  game: SeenGame,
  title: string,
  spells: Spell[],
  page: number,
  idFor: (page: number) => string,
): Card {
  const { shown, buttons, footer } = paged(spells, page, SPELLS_PER_PAGE, idFor);
  const lines = shown.flatMap((spell) => [bold(spell.name), subtext(spellBrief(game, spell))]);
  return {
    title: `${title} (${spells.length})`,
    colour: COLOURS.plain,
    lines: lines.length ? lines : ['No spell matches.'],
    menus: [
      {
        id: controlId('spell-show'),
        placeholder: 'Read a spell…',
        options: shown.map(({ id, name }) => ({ value: id, label: name })),
      },
    ],
    footer,
    buttons,
    private: true,
  };
}
