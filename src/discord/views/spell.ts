import { effectsInForce, isHostile } from '../../rules/spells/catalog.js';
import { combatTypeOf, type Spell, type SpellDesign, type SpellEffect } from '../../rules/model/spell.js';
import type { RulesContext } from '../../rules/context.js';
import { counted, titleCase } from '../../rules/text.js';
import type { Card } from '../card.js';
import { bold, joined, md, subtext, type Text } from '../markdown.js';
import { COLOURS, paged, roundsText, SCHOOL_COLOURS, starsText } from './style.js';
import { statName } from '../../rules/model/stats.js';

const SPELLS_PER_PAGE = 20;

function effectSummary(effect: SpellEffect): string {
  const repeats = 'eachRound' in effect && effect.eachRound ? ' a round' : '';
  switch (effect.kind) {
    case 'damage':
      return `${effect.dice} damage${repeats}`;
    case 'heal':
      return `restores ${effect.dice} ${titleCase(effect.pool)}${repeats}`;
    case 'drain':
      return `drains ${effect.dice} ${titleCase(effect.pool)}${repeats}`;
    case 'modify':
      return `${effect.dice.replace(/^-/, '−').replace(/^(?![+−])/, '+')}${effect.stat.startsWith('resist-') ? '%' : ''} ${statName(effect.stat)}`;
    case 'condition':
      return effect.condition.replace('-', ' ');
    case 'cure':
      return effect.condition === 'dead' ? 'revives the dead' : `ends ${effect.condition.replace('-', ' ')}`;
    case 'interrupt':
      return 'interrupts a slow cast';
    case 'anti-magic':
      return 'breaks off casts from books nearby';
    case 'dispel':
      return 'ends lasting spells';
  }
}

export const whatItDoes = (game: RulesContext, spell: SpellDesign): string =>
  effectsInForce(spell, game.settings).map(effectSummary).join(', ') || 'as described';

/** The few figures that tell spells apart in a list. Each shows only while its rule is on. */
export function spellBrief(game: RulesContext, spell: SpellDesign): string {
  const parts = [
    game.on('mana') && `${spell.mp} MP`,
    game.on('requirements') && `level ${spell.level} ${titleCase(spell.school)}`,
    spell.group,
    spell.area && 'area',
    whatItDoes(game, spell),
  ];
  return parts.filter(Boolean).join(' · ');
}

function areaText({ radius, range, reaches }: NonNullable<SpellDesign['area']>): string {
  return `${titleCase(reaches)} within ${counted(radius, 'square')} of ${range ? `a point up to ${range} away` : 'the caster'}`;
}

export function spellCard(game: RulesContext, spell: SpellDesign): Card {
  const { area, limit, duration } = spell;
  const fact = (name: string, value: Text | false | null): Text[] =>
    value === false || value === null || value === '' ? [] : [md`${bold(name)} ${value}`];
  const timing =
    game.on('cooldowns') &&
    [spell.cooldown && counted(spell.cooldown, 'round'), limit && `${limit.uses} a ${limit.per}`]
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
      ...(spell.description ? [spell.description] : []),
      '',
      ...fact('Effect', whatItDoes(game, spell)),
      ...fact('Cost', game.on('mana') && `${spell.mp} MP`),
      ...fact('Attack', isHostile(spell) && combatTypeOf(spell) === 'physical' && 'rolls against Defense'),
      ...fact('Area', area && areaText(area)),
      ...fact(
        'Lasts',
        duration === null ? spell.speed === 'weave' && 'until dismissed or dispelled' : roundsText(duration),
      ),
      ...fact('Stars', game.on('stars') && spell.stars !== null && starsText(spell.stars)),
      ...fact('Cooldown', timing),
      ...fact(
        'Minimum level',
        game.on('requirements') && !game.on('dabbling') && spell.level > 0 && spell.level,
      ),
      ...fact('Progression', game.on('memory') && spell.progression !== null && titleCase(spell.progression)),
    ],
  };
}

export function spellListCard(
  game: RulesContext,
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
    footer,
    buttons,
    private: true,
  };
}
