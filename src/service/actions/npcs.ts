import { z } from 'zod';
import { creatureNamed } from '../../rules/bestiary/catalog.js';
import { readAutoCounter } from '../../rules/characters/auto-counter.js';
import { encounterIn } from '../../rules/scene/encounter.js';
import { joinEncounter } from '../../rules/combat/join-and-leave.js';
import { move } from '../../rules/movement.js';
import { createNpcs, isCreature, type Mould } from '../../rules/bestiary/npcs.js';
import { freeSquareNear } from '../../rules/scene/placing.js';
import { LIMITS, requireWithin } from '../../rules/limits.js';
import { boardIn, requireSquare } from '../../rules/maps/board.js';
import type { Character } from '../../rules/model/character.js';
import { ENEMY_SIDE, type Stage } from '../../rules/model/encounter.js';
import type { Square } from '../../rules/model/grid.js';
import { withinRange } from '../../rules/model/stats.js';
import { Refusal } from '../../rules/refusal.js';
import { numberedNames, numberedName } from '../../rules/characters/names.js';
import { counted, readName, nameKey } from '../../rules/text.js';
import { readStars } from '../../rules/typed-values.js';
import type { ActionContext } from '../state/context.js';
import { readBonuses } from '../lookup/bonuses.js';
import { findEntry } from '../lookup/creatures.js';
import { findTemplate } from '../lookup/things.js';
import { flag, RANGES, text, wholeNumber } from './args.js';
import { defineAction, gmOnly } from './define.js';
import { title } from '../../rules/model/title.js';
import { listBonuses } from '../../rules/model/bonuses.js';
import { isKnownTo } from '../../rules/scene/known-characters.js';
import { EVERYONE } from '../../rules/model/viewer.js';
import { hasMetPlayers, makeWay } from '../../rules/characters/copies.js';
import { addBystander, openStage } from '../../rules/maps/stage.js';

const COMMAND = '/gm npc';

const npcArgs = z.object({
  name: text(),
  template: text().optional(),
  creature: text().optional(),
  count: wholeNumber(RANGES.npcs).optional(),
  squares: text(300).optional(),
  level: wholeNumber(RANGES.level).optional(),
  hp: wholeNumber(RANGES.hp).optional(),
  defense: wholeNumber(RANGES.score).optional(),
  stars: text(10).optional(),
  resistances: text(300).optional(),
  autoCounter: text().optional(),
  autoTurn: z.enum(['ask', 'always']).optional(),
  join: flag,
  hidden: flag,
});
type NpcArgs = z.infer<typeof npcArgs>;

function mouldFor(game: ActionContext, { name, template, creature }: NpcArgs): Mould {
  if (creature === undefined)
    return (template === undefined ? creatureNamed(game, name) : undefined) ?? findTemplate(game, template);
  if (template !== undefined) throw new Refusal('Give a creature or a template, not both.', COMMAND);
  return findEntry(game, creature);
}

function statsFor(mould: Mould, { hp, defense, resistances = '' }: NpcArgs): Character['stats'] {
  const stats: Character['stats'] = {
    ...(hp !== undefined && { 'max-hp': hp }),
    ...(defense !== undefined && { defense }),
  };
  for (const { stat, amount, scope } of listBonuses(readBonuses(resistances, COMMAND))) {
    if (scope) throw new Refusal('A bonus for certain spells goes on an item or in an effect.', '/drop item');
    stats[stat] = withinRange(stat, (stats[stat] ?? mould.stats[stat] ?? 0) + amount);
  }
  return stats;
}

function readSquares(game: ActionContext, typed = ''): Square[] {
  const names = typed.split(/[,;]|(?<=\d)\s/).filter((name) => name.trim());
  requireWithin(names.length, LIMITS.combatants, 'squares', COMMAND);
  return names.map((name) => requireSquare(game, game.channelId, name.trim(), COMMAND));
}

/** Those for whom no square is left gather around the last one. */
function place(game: ActionContext, stage: Stage, npcs: Character[], squares: Square[]): void {
  for (const [index, npc] of npcs.entries()) {
    const square = squares[index] ?? freeSquareNear(game, stage, squares.at(-1) ?? null, npc);
    if (!square) continue;
    if (!npc.encounterId) addBystander(stage, npc, ENEMY_SIDE);
    move(game, npc, square);
  }
}

/** Whether one more of a creature goes without a number. An open one does when the players know of no other. */
function takeBareName(
  game: ActionContext,
  name: string,
  { hidden, count }: { hidden: boolean; count: number },
): boolean {
  const keys = [name, numberedName(name, 1)].map(nameKey);
  const others = game.records.character.peekAll().filter((other) => keys.includes(nameKey(other.name)));
  const isSecret = (other: Character): boolean =>
    !isKnownTo(game, other, EVERYONE) && !hasMetPlayers(game, other);
  if (count > 1 || others.some((other) => hidden || !isSecret(other))) return false;
  makeWay(game, name);
  return true;
}

export const npcActions = {
  createNpcs: defineAction({
    args: npcArgs,
    who: gmOnly('make NPCs'),
    isPrivate: true,
    run(game, args) {
      const { join = true, hidden = !join, level } = args;
      const name = readName(args.name, COMMAND);
      const mould = mouldFor(game, args);
      const encounter = join ? encounterIn(game, game.channelId) : undefined;
      const squares = readSquares(game, args.squares);
      const count = args.count ?? Math.max(1, squares.length);
      if (squares.length && !encounter && !boardIn(game, game.channelId))
        throw new Refusal(
          'Squares are places on this channel’s map, or in its encounter, which the NPCs must join.',
          '/encounter start',
        );
      if (squares.length > count)
        throw new Refusal(`That is ${squares.length} squares for ${counted(count, 'NPC')}.`, COMMAND);
      // One more of a creature is another copy, where any other name in use is a slip.
      const isCopy = isCreature(mould) && !takeBareName(game, name, { hidden, count });
      const names = count > 1 || isCopy ? numberedNames(game, name, count) : [name];
      const stars = args.stars === undefined ? undefined : readStars(args.stars, COMMAND);
      const npcs = createNpcs(
        game,
        mould,
        names,
        { level, stars, stats: statsFor(mould, args), hidden },
        'created',
      );
      for (const npc of npcs) {
        if (npc.name === name) delete npc.isCopy;
        if (args.autoCounter !== undefined) npc.autoCounter = readAutoCounter(args.autoCounter, COMMAND);
        npc.autoTurn = args.autoTurn ?? npc.autoTurn;
        if (encounter) joinEncounter(game, encounter, npc, undefined, { unseen: hidden });
      }
      if (squares.length) place(game, openStage(game), npcs, squares);
      return count > 1 ? title`${count} new NPCs: ${name}` : title`A new NPC: ${npcs}`;
    },
  }),
};
