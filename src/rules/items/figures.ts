import type { RulesContext } from '../context.js';
import type { Item, Potion } from '../model/item.js';
import { describeBonus, listBonuses } from '../model/bonuses.js';
import { statMatters } from '../model/stats.js';
import { weaponText } from '../sheet/attack-notation.js';
import { roundsText } from '../spells/summary.js';
import { allOf, titleCase } from '../text.js';

export const PLACES = { hand: 'in hand', worn: 'worn', pack: 'in the pack' };

function potionFigures({ restores, pool, bonuses, rounds }: Potion): string[] {
  const gives = listBonuses(bonuses).map(describeBonus);
  return [
    ...(restores === null ? [] : [`restores ${restores} ${titleCase(pool)}`]),
    ...(gives.length ? [`${allOf(gives)} for ${roundsText(rounds)}`] : []),
  ];
}

/** An item's own figures, as plain text. */
export function itemFigures(game: RulesContext, item: Item): string[] {
  const byKind = {
    tome: [`minimum check ${item.minimum} (Lore + Intelligence)`],
    scroll: [`difficulty ${item.minimum} to copy`],
    spellbook: [`${item.spellIds.length}/${item.capacity} spells`],
    talisman: [],
    item: [],
    plain: [],
    potion: item.potion ? potionFigures(item.potion) : [],
    weapon: item.weapon ? [weaponText(item.weapon)] : [],
  };
  const bonuses = listBonuses(item.bonuses)
    .filter(({ stat }) => statMatters(stat, game.settings))
    .map(describeBonus);
  return [
    ...byKind[item.kind],
    ...(item.maxMp && game.on('mana') ? [`MP ${item.mp}/${item.maxMp}`] : []),
    ...bonuses,
  ];
}

/** Where it is carried, and its figures. */
export const itemBrief = (game: RulesContext, item: Item): string =>
  [...(item.count ? [`×${item.count}`] : []), PLACES[item.carried], ...itemFigures(game, item)].join(' · ');
