import { isStarter, levelOf } from '../../rules/bestiary/catalog.js';
import type { Creature, CreatureDesign, Loot } from '../../rules/model/creature.js';
import { bestiaryOf, spellRefsOf } from '../../service/lookup/creatures.js';
import type { Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { bold, joined, md, subtext, type Text } from '../markdown.js';
import { COLOURS, paged, starsInWords } from './style.js';
import { SpellIndex } from '../../service/creature-files/spell-notation.js';
import { creatureToCells, otherStats } from '../../service/creature-files/cells.js';
import { maxOf } from '../../rules/sheet/figures.js';
import { signed, titleCase } from '../../rules/text.js';
import { writeAttack } from '../../rules/sheet/attack-notation.js';
import { sheetFormButtons } from './sheet-forms.js';
import {
  statName,
  statRange,
  statShown,
  resistanceName,
  RESISTANCES,
  type Stat,
} from '../../rules/model/stats.js';
import type { SeenGame } from '../../service/viewer/index.js';
import { numberInFull } from '../../rules/characters/own-numbers.js';
import { facetName, isFacet } from '../../rules/characters/talents.js';
import { itemFigures, PLACES } from '../../rules/items/figures.js';
import { findSpells } from '../../rules/spells/catalog.js';
import { countedName } from '../../rules/items/stacks.js';

const PER_PAGE = 20;

/** As plain text, short enough for a phone. */
export const creatureBrief = (creature: CreatureDesign): string =>
  `level ${levelOf(creature)} · ${creature.stats['max-hp'] ?? 1} HP${creature.caster ? ' · caster' : ''}`;

/** The campaign's own come first, each part from the weakest up. */
export function bestiaryCard(game: SeenGame, page: number): Card {
  const all = bestiaryOf(game)
    .map((creature) => ({ creature, starter: isStarter(game, creature) }))
    .sort((a, b) => Number(a.starter) - Number(b.starter) || levelOf(a.creature) - levelOf(b.creature));
  const { shown, buttons, footer } = paged(all, page, PER_PAGE, (other) =>
    controlId('bestiary', { page: other }),
  );
  const lines = shown.flatMap(({ creature, starter }, index) => [
    ...(starter === shown[index - 1]?.starter
      ? []
      : [starter ? 'Starter creatures:' : 'This campaign’s own:']),
    joined([bold(creature.name), creatureBrief(creature)]),
  ]);
  const options = shown.map(({ creature }) => ({ value: creature.id, label: creature.name }));
  const menus = [{ id: controlId('creature-show'), placeholder: 'Open a creature…', options }];
  return { title: 'Bestiary', colour: COLOURS.plain, lines, menus, buttons, footer, private: true };
}

function counteringText({ autoCounter }: Creature): string {
  if (typeof autoCounter === 'number') return `counters spells of ${autoCounter} MP or more by itself`;
  if (typeof autoCounter === 'object')
    return `asks you about countering spells of ${autoCounter.askFrom} MP or more`;
  return { ask: 'asks you before it counters', never: 'never counters', always: 'counters by itself' }[
    autoCounter
  ];
}

/** `shown` are those that another row has. */
function numberTexts(game: SeenGame, creature: Creature, shown: Stat[]): string[] {
  const builtIn = otherStats(creature)
    .filter((stat) => !shown.includes(stat) && statShown(stat, game.settings))
    .map((stat) => {
      const value = creature.stats[stat] ?? 0;
      if (isFacet(stat)) return facetName(stat, value);
      return `${statName(stat)} ${statRange(stat)[0] < 0 ? signed(value) : value}`;
    });
  return [...builtIn, ...creature.numbers.map((number) => `${number.name} ${numberInFull(number)}`)];
}

function lootLine(game: SeenGame, loot: Loot): Text {
  const count = loot.countDice ?? loot.count;
  return joined([
    count === undefined ? loot.name : countedName(loot.name, count),
    loot.carried !== 'pack' && PLACES[loot.carried],
    ...itemFigures(game, { ...loot, id: '' }),
    ...findSpells(game, loot.spellIds).flatMap(({ name }) => (loot.name.includes(name) ? [] : name)),
  ]);
}

export function creatureCard(game: SeenGame, creature: Creature): Card {
  const cells = creatureToCells(creature, new SpellIndex(spellRefsOf(game)));
  const { stats, caster, primary, secondary, notes } = creature;
  const size = stats.size ?? 1;
  const row = (name: string, text: string | false): Text[] => (text ? [md`${bold(name)} ${text}`] : []);
  const casting = [
    game.on('mana') && `${maxOf({ ...creature, effects: [] }, 'mp')} MP`,
    caster &&
      `${titleCase(primary)} ${stats[primary] ?? 0} (primary), ${titleCase(secondary)} ${stats[secondary] ?? 0} (secondary)`,
    statShown('spellcasting', game.settings) && `Spellcasting ${signed(stats.spellcasting ?? 0)}`,
    game.on('counterspell') && creature.counterTalent && 'counterspell talent',
    game.on('counterspell') && counteringText(creature),
  ];
  const casts = caster || creature.counterTalent || creature.spells.length > 0;
  const inCasting: Stat[] = [
    ...(caster ? [primary, secondary] : []),
    ...(casts ? (['spellcasting'] as const) : []),
  ];
  const spells = creature.spells.flatMap(({ spellId, memorized }) =>
    findSpells(game, [spellId]).map(({ name }) =>
      memorized && game.on('memory') ? `${name} (memorized)` : name,
    ),
  );
  return {
    title: creature.name,
    colour: COLOURS.plain,
    lines: [
      subtext(
        joined([`Level ${cells.level} ${cells.occupation}`.trim(), isStarter(game, creature) && 'starter']),
      ),
      ...(notes ? [notes, ''] : []),
      joined([
        md`**${cells.hp}** HP`,
        md`Defense **${cells.defense}**`,
        game.on('stars') && starsInWords(creature.stars),
      ]),
      joined([
        `Speed ${signed(stats.speed ?? 0)}`,
        `Move ${cells.move}`,
        size > 1 && `${size} by ${size} squares`,
      ]),
      ...row('Casting', casts && casting.filter(Boolean).join(', ')),
      ...row(
        'Resists',
        game.on('resistance') &&
          RESISTANCES.flatMap((each) => (stats[each] ? `${resistanceName(each)} ${stats[each]}%` : [])).join(
            ', ',
          ),
      ),
      ...row('Numbers', numberTexts(game, creature, inCasting).join(', ')),
      ...row('Traits', cells.traits),
    ],
    fields: [
      { name: 'Attacks', lines: creature.attacks.map(writeAttack) },
      { name: 'Spells', lines: [spells.join(', ')] },
      { name: 'Loot', lines: creature.items.map((item) => lootLine(game, item)) },
    ],
    buttons: [
      {
        id: controlId('creature-play', { creatureId: creature.id }),
        label: 'Bring into play',
        style: 'primary',
      },
      ...sheetFormButtons('creature', creature.id),
    ],
    private: true,
  };
}
