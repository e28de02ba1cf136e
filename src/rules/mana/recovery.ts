import { encounterOf } from '../scene/encounter.js';
import type { RulesContext } from '../context.js';
import { requireDrinkable } from '../items/inventory.js';
import { whyBlocked } from '../maps/sight.js';
import { isNpc, type Character } from '../model/character.js';
import type { OpenTask } from '../model/grimoire.js';
import { partyIds } from '../scene/party.js';
import { Refusal } from '../refusal.js';
import { refusalOf, resultOrRefusal } from '../refusal-of.js';
import { roomIn } from '../effects/pools.js';
import { LONG_REST_HOURS, mpPerHour, obstacleToRest } from './rest.js';
import { mpForSacrifice, requireMaySacrifice } from './sacrifice.js';
import { requireAllySource, requireItemSource, requireLeylineSource, type Source } from './siphon.js';

export const LONG_REST: OpenTask = {
  task: 'long-rest',
  on: '',
  label: 'Long rest',
  description: `${LONG_REST_HOURS} hours: all MP`,
};

function rests(game: RulesContext, character: Character): OpenTask[] {
  if (obstacleToRest(game, character)) return [];
  const description = `1 hour: ${mpPerHour(character)} MP`;
  return [LONG_REST, { task: 'short-rest', on: '', label: 'Short rest', description }];
}

function siphon(way: OpenTask, check: () => Source): OpenTask[] {
  const source = resultOrRefusal(check);
  return source instanceof Refusal
    ? []
    : [{ ...way, description: `${source.dice} MP for ${source.stamina} Stamina` }];
}

function potions(game: RulesContext, character: Character): OpenTask[] {
  return character.items.flatMap((item) => {
    const { id, name, potion } = item;
    if (potion?.pool !== 'mp' || !potion.restores) return [];
    const isBarred = refusalOf(() => {
      requireDrinkable(game, character, item);
    });
    return isBarred
      ? []
      : { task: 'drink', on: id, label: `Drink ${name}`, description: `${potion.restores} MP` };
  });
}

/** An NPC is left out for a player, since being offered would tell that it has MP. */
function allies(game: RulesContext, character: Character): Character[] {
  const near = encounterOf(game, character)?.combatants.map(({ id }) => id) ?? partyIds(game);
  return near
    .flatMap((id) => game.records.character.peek(id) ?? [])
    .filter((ally) => (game.isGm || !isNpc(ally)) && !whyBlocked(game, character, ally));
}

/** R1–R6: each way to get MP back that would work now. Those that need nobody else come first. */
export function waysToRecover(game: RulesContext, character: Character): OpenTask[] {
  if (!game.on('mana') || !roomIn(character, 'mp')) return [];
  const maySacrifice = !refusalOf(() => {
    requireMaySacrifice(game, character);
  });
  const description = `Kill an animal for ${mpForSacrifice(character)} MP`;
  return [
    ...rests(game, character),
    ...potions(game, character),
    ...siphon({ task: 'siphon-leyline', on: '', label: 'Siphon the leyline' }, () =>
      requireLeylineSource(game, character),
    ),
    ...character.items.flatMap((item) =>
      siphon({ task: 'siphon-item', on: item.id, label: `Siphon ${item.name}` }, () =>
        requireItemSource(game, character, item),
      ),
    ),
    ...allies(game, character).flatMap((ally) =>
      siphon({ task: 'siphon-ally', on: ally.id, label: `Siphon ${ally.name}` }, () =>
        requireAllySource(game, character, ally),
      ),
    ),
    ...(maySacrifice ? [{ task: 'sacrifice', on: '', label: 'Sacrifice', description } as const] : []),
  ];
}
