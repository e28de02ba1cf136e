import { LIMITS, requireWithin } from '../limits.js';
import { party } from '../scene/party.js';
import { Refusal } from '../refusal.js';
import type { Character } from '../model/character.js';
import { spellsInPlay } from '../spells/catalog.js';
import type { School, Spell } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import type { Drop } from '../model/records.js';
import { counted, titleCase } from '../text.js';
import { receiveItem } from './inventory.js';
import type { Item } from '../model/item.js';
import { knowledgeOf } from '../learning/memory.js';
import { unmetForLearning } from '../learning/picks.js';
import { tomeCheck } from './tomes.js';
import { defaultMinimum, newItem } from './new-item.js';
import { itemLabel } from './stacks.js';

/** A tome, scroll or talisman. */
export function writtenSpell(
  game: RulesContext,
  kind: 'tome' | 'scroll' | 'talisman',
  spell: Spell,
  minimum = defaultMinimum(spell),
): Item {
  return newItem(game, kind, `${titleCase(kind)} of ${spell.name}`, { spellIds: [spell.id], minimum });
}

export interface SpellFilter {
  school?: School;
  level?: number;
  except?: Spell[];
}

/** Random spells, all different, favouring those that the finders could learn and do not know. */
export function randomSpells(
  game: RulesContext,
  { school, level, except = [] }: SpellFilter,
  count: number,
  finder?: Character,
): Spell[] {
  if (!count) return [];
  const matching = spellsInPlay(game).filter(
    (spell) => (!school || spell.school === school) && (level === undefined || spell.level === level),
  );
  if (!matching.length)
    throw new Refusal('No spell in this campaign has that school and level.', '/spell list');
  const finders = finder ? [finder] : party(game);
  const suits =
    (spell: Spell) =>
    (character: Character): boolean =>
      !knowledgeOf(character, spell.id) &&
      tomeCheck(character, game.settings).total >= defaultMinimum(spell) &&
      !unmetForLearning(game, character, spell).length;
  const fresh = matching.filter((spell) => !except.some(({ id }) => id === spell.id));
  const suitable = new Set(fresh.filter((spell) => finders.some(suits(spell))));
  const drawn: Spell[] = [];
  for (const hat of [[...suitable], fresh.filter((spell) => !suitable.has(spell))]) {
    while (hat.length && drawn.length < count) drawn.push(...hat.splice(game.draw(hat.length), 1));
  }
  return drawn;
}

/** Without a receiver, the item waits for the first to claim it. */
export function drop(game: RulesContext, item: Item, receiver?: Character): void {
  if (receiver) {
    receiveItem(game, receiver, item, 'received');
    return;
  }
  requireWithin(
    game.records.drop.peekAll().length + 1,
    LIMITS.openDropsPerCampaign,
    'unclaimed drops in a campaign',
    '/drop clear',
  );
  const { id } = game.records.drop.put({ id: game.newId(), channelId: game.channelId, item });
  game.emit({ type: 'dropped', item: itemLabel(item), about: id });
}

export function claim(game: RulesContext, { id, item }: Drop, character: Character): void {
  game.records.drop.delete(id);
  game.within({ id, story: [] }, () => {
    receiveItem(game, character, item, 'claimed');
  });
}

export function withdrawDrops(game: RulesContext): void {
  const drops = game.records.drop.peekAll();
  const piles = game.records.loot.peekAll();
  const items = [...drops.map(({ item }) => item), ...piles.flatMap((pile) => pile.items)];
  if (!items.length) throw new Refusal('Nothing in this campaign is waiting to be claimed.', '/drop tome');
  game.confirm({
    key: `withdraw:${items.length}`,
    title: `Withdraw ${counted(items.length, 'unclaimed drop')}?`,
    lines: items.map(itemLabel),
    accept: 'Withdraw',
  });
  for (const { id, item } of drops) {
    game.records.drop.delete(id);
    game.emit({ type: 'withdrawn', item: itemLabel(item), about: id });
  }
  for (const pile of piles) {
    game.records.loot.delete(pile.id);
    for (const item of pile.items) game.emit({ type: 'withdrawn', item: itemLabel(item), about: pile.id });
  }
}
