import type { Item, Potion } from '../../rules/model/item.js';
import type { Character } from '../../rules/model/character.js';
import { GEAR_STATS, statMatters, bonusText } from '../../rules/model/stats.js';
import { findSpells } from '../../rules/spells/catalog.js';
import type { Card } from '../card.js';
import { bold, joined, md, subtext, type Text } from '../markdown.js';
import { spellBrief } from './spell.js';
import { COLOURS, roundsText } from './style.js';
import { weaponText } from '../../rules/sheet/attack-notation.js';
import { allOf, titleCase } from '../../rules/text.js';
import { itemLabel } from '../../rules/items/stacks.js';
import type { SeenGame } from '../../service/viewer/index.js';

export const PLACES = { hand: 'in hand', worn: 'worn', pack: 'in the pack' };

function potionFigures({ restores, pool, bonuses, rounds }: Potion): string[] {
  const gives = GEAR_STATS.flatMap((stat) => (bonuses[stat] ? bonusText(stat, bonuses[stat]) : []));
  return [
    ...(restores === null ? [] : [`restores ${restores} ${titleCase(pool)}`]),
    ...(gives.length ? [`${allOf(gives)} for ${roundsText(rounds)}`] : []),
  ];
}

/** An item's own figures, as plain text. */
export function itemFigures(game: SeenGame, item: Item): string[] {
  const byKind = {
    tome: [`minimum check ${item.minimum}`],
    scroll: [`difficulty ${item.minimum} to copy`],
    spellbook: [`${item.spellIds.length}/${item.capacity} spells`],
    talisman: [],
    item: [],
    plain: [],
    potion: item.potion ? potionFigures(item.potion) : [],
    weapon: item.weapon ? [weaponText(item.weapon)] : [],
  };
  const bonuses = GEAR_STATS.filter((stat) => item.bonuses[stat] && statMatters(stat, game.settings)).map(
    (stat) => bonusText(stat, item.bonuses[stat] ?? 0),
  );
  return [
    ...byKind[item.kind],
    ...(item.maxMp && game.on('mana') ? [`MP ${item.mp}/${item.maxMp}`] : []),
    ...bonuses,
  ];
}

export function itemDetails(game: SeenGame, item: Item): Text[] {
  const spells = findSpells(game, item.spellIds);
  const [only] = spells;
  const figures = itemFigures(game, item).join(' · ');
  return [
    ...(item.kind !== 'spellbook' && only?.description ? [only.description] : []),
    ...(item.description ? [item.description] : []),
    ...spells.map((spell) => md`${bold(spell.name)} · ${spellBrief(game, spell)}`),
    ...(figures ? [figures.charAt(0).toUpperCase() + figures.slice(1)] : []),
  ];
}

/** `empty` is what to say when there are none. */
export function inventoryCard(
  game: SeenGame,
  character: Character,
  { title, items, empty }: { title: string; items: Item[]; empty: string },
): Card {
  const lines = items.flatMap((item) => {
    const contents =
      item.kind === 'spellbook'
        ? findSpells(game, item.spellIds)
            .map(({ name }) => name)
            .join(', ')
        : '';
    return [
      joined([bold(itemLabel(item)), PLACES[item.carried], ...itemFigures(game, item)]),
      ...[contents, item.description].flatMap((text) => (text ? subtext(text) : [])),
    ];
  });
  return {
    title: `${character.name}’s ${title}`,
    colour: COLOURS.treasure,
    lines: lines.length ? lines : [empty],
    private: true,
  };
}
