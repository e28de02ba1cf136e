import { CONTENT } from '../../src/content/index.js';
import { draftCreature } from '../../src/rules/bestiary/sheets.js';
import { applyPreset } from '../../src/rules/change-settings.js';
import { fillPools } from '../../src/rules/roster.js';
import { draftCharacter } from '../../src/rules/roster.js';
import { combatantOf, fighters } from '../../src/rules/scene/encounter.js';
import type { RulesContext } from '../../src/rules/context.js';
import type { RollDie } from '../../src/rules/dice/index.js';
import type { Character } from '../../src/rules/model/character.js';
import { PRESET_NAMES, type PresetName } from '../../src/rules/model/settings.js';
import { hasFallen } from '../../src/rules/sheet/conditions.js';
import { beginTurn, playTurn, seat, settle, type Ground } from './arena.js';
import { takeRandomTurn } from './random-turn.js';
import { openTable, seededDice } from './table.js';

/** The tactician must win at least this share of all the fights. */
export const LEAST_WON = 0.85;
/** A fight that lasts longer counts as lost. */
const MOST_ROUNDS = 40;

/** By the names of templates and starter creatures. Both sides of a fight are the same. */
export const SIDES = {
  'One mage': ['Mage'],
  Party: ['Fighter', 'Mage', 'Priest', 'Druid'],
  Goblins: ['Goblin', 'Goblin', 'Goblin Hexer', 'Wolf'],
  Coven: ['Orc Raider', 'Cult Adept', 'Hedge Witch'],
  Masters: ['Oathless Knight', 'Storm Caller', 'Bone Collector'],
};
export const CONTEST_GROUNDS: Ground[] = ['no map', 'grid', 'walls'];

/** A template or a starter creature, at full strength. */
export function recruit(
  game: RulesContext,
  kind: string,
  name: string,
  ownerId: string | null = null,
): Character {
  const mould = [...CONTENT.templates, ...CONTENT.creatures].find((each) => each.name === kind);
  if (!mould) throw new Error(`There is no ${kind}.`);
  const origin = { name, ownerId };
  const sheet = 'items' in mould ? draftCreature(game, mould, origin) : draftCharacter(game, mould, origin);
  fillPools(sheet);
  return sheet;
}

function tacticianWins(
  preset: PresetName,
  kinds: string[],
  ground: Ground,
  own: number,
  rollDie: RollDie,
): boolean {
  const act = openTable(rollDie);
  const encounter = act((game) => {
    applyPreset(game, preset);
    const sides = ['Blue', 'Red'].map((side) =>
      kinds.map((kind, at) => recruit(game, kind, `${side} ${at + 1}`)),
    );
    return seat(game, sides, ground);
  });
  const isOwn = (game: RulesContext, each: Character): boolean => combatantOf(game, each)?.side === own;
  while (encounter.round <= MOST_ROUNDS) {
    const standing = act((game) =>
      fighters(game, encounter).flatMap((each) => (hasFallen(each) ? [] : isOwn(game, each))),
    );
    if (new Set(standing).size < 2) return standing.includes(true);
    const actor = beginTurn(act, encounter);
    if (!actor) continue;
    if (act((game) => isOwn(game, actor))) playTurn(act, actor);
    else {
      act((game) => {
        takeRandomTurn(game, encounter, actor);
        settle(game);
      });
    }
  }
  return false;
}

export interface Tally {
  preset: PresetName;
  side: string;
  /** The share that the tactician won on each of CONTEST_GROUNDS. */
  won: number[];
}

/** The tactician against a random player, who take each side in turn. */
export function contest(fights: number, seed: number): { tallies: Tally[]; won: number } {
  const rollDie = seededDice(seed);
  let played = 0;
  const tallies = PRESET_NAMES.flatMap((preset) =>
    Object.entries(SIDES).map(([side, kinds]) => ({
      preset,
      side,
      won: CONTEST_GROUNDS.map((ground) => {
        const results = Array.from({ length: fights }, () =>
          tacticianWins(preset, kinds, ground, played++ % 2, rollDie),
        );
        return results.filter(Boolean).length / fights;
      }),
    })),
  );
  const shares = tallies.flatMap(({ won }) => won);
  return { tallies, won: shares.reduce((sum, share) => sum + share, 0) / shares.length };
}
