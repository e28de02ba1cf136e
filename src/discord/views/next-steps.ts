import { unmetRequirements } from '../../rules/spells/requirements.js';
import { bestSource, repertoire } from '../../rules/casting/sources.js';
import { LONG_REST } from '../../rules/mana/recovery.js';
import { obstacleToRest } from '../../rules/mana/rest.js';
import { isNpc, type Character, type Who } from '../../rules/model/character.js';
import type { EventOf } from '../../rules/model/events.js';
import type { OpenTask } from '../../rules/model/grimoire.js';
import type { Item } from '../../rules/model/item.js';
import { roomIn } from '../../rules/effects/pools.js';
import { findSpells } from '../../rules/spells/catalog.js';
import { couldLearnFrom, itemTasks, spellTasks } from '../../service/lookup/open-tasks.js';
import type { SeenGame } from '../../service/viewer/index.js';
import type { Button } from '../card.js';
import { bookmarkOf, castButton, grimoireButton, taskButton } from './grimoire/buttons.js';
import { itemNamed } from './items.js';

// The buttons that a result offers its player, for what they are likely to do next with their magic.

/** An NPC's results get none: its sheet is a secret, and a GM has its grimoire. */
const playerCharacter = (game: SeenGame, who: Who): Character | undefined =>
  isNpc(who) ? undefined : game.records.character.peek(who.id);

/** A long rest, when one is possible and MP is below `wanted`. */
export function restButton(game: SeenGame, who: Who, wanted = Infinity): Button[] {
  const character = playerCharacter(game, who);
  const isShort = character && game.on('mana') && roomIn(character, 'mp') > 0 && character.pools.mp < wanted;
  return isShort && !obstacleToRest(game, character) ? [taskButton(bookmarkOf(character), LONG_REST)] : [];
}

export function afterLearning({ who, spell: name, how }: EventOf<'spell'>, game: SeenGame): Button[] {
  const character = playerCharacter(game, who);
  const isNew = ['picked', 'power', 'granted', 'gained', 'learned', 'memorized'].includes(how);
  const spell = character && isNew && repertoire(game, character).find((each) => each.name === name);
  if (!spell) return [];
  return [
    ...(bestSource(game, character, spell).obstacles.length ? [] : [castButton(character, spell.id)]),
    ...spellTasks(game, character, spell)
      .filter(({ task }) => task === 'memorize')
      .map((task) => taskButton(bookmarkOf(character, 'spell', spell.id), task)),
    grimoireButton(character),
  ];
}

/** Study is offered in a fight too, since the message stays when the fight is over. */
function firstUses(game: SeenGame, holder: Character, item: Item): OpenTask[] {
  if (item.kind === 'tome' && couldLearnFrom(game, holder, item))
    return [{ task: 'study', on: item.id, label: `Study ${item.name}` }];
  const spells = findSpells(game, item.spellIds);
  const isWorthHolding =
    !spells.length ||
    spells.some((spell) => !unmetRequirements(game, holder, spell, { written: true }).length);
  return itemTasks(game, holder, item).filter(({ task }) =>
    task === 'hold' ? isWorthHolding : task === 'wear' || task === 'copy',
  );
}

export function afterHandling(event: EventOf<'item'>, game: SeenGame): Button[] {
  const { holder, item } = (!isNpc(event.who) && itemNamed(game, event)) || {};
  if (!holder || !item) return [];
  const [spell, another] = findSpells(game, item.spellIds);
  const only = another ? undefined : spell;
  if (event.how === 'held')
    return only && !bestSource(game, holder, only).obstacles.length ? [castButton(holder, only.id)] : [];
  if (event.how !== 'claimed' && event.how !== 'received' && event.how !== 'bound') return [];
  const bookmark = only ? bookmarkOf(holder, 'spell', only.id) : bookmarkOf(holder);
  return [
    ...firstUses(game, holder, item).map((task, index): Button => ({
      ...taskButton(bookmark, task),
      ...(!index && { style: 'primary' }),
    })),
    ...(item.kind === 'spellbook' ? [grimoireButton(holder, 'books')] : []),
  ];
}

/** B4: a tome that cannot be learned can still be cast from. */
export function afterFailedStudy(
  { who, item, total, minimum }: EventOf<'tome-check'>,
  game: SeenGame,
): Button[] {
  const holder = total < minimum ? playerCharacter(game, who) : undefined;
  const tome = holder?.items.find(({ name, minimum: its }) => name === item && its === minimum);
  if (!holder || !tome) return [];
  return firstUses(game, holder, tome).map((task) =>
    taskButton(bookmarkOf(holder), { ...task, label: 'Hold it to cast from' }),
  );
}
