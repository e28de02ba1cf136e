import { recruit } from '../../../scripts/balance/contest.js';
import { openTable, seededDice } from '../../../scripts/balance/table.js';
import { applyPreset } from '../../../src/rules/change-settings.js';
import { joinEncounter, startEncounter } from '../../../src/rules/combat/join-and-leave.js';
import { addMap, useMap } from '../../../src/rules/map-edits/library.js';
import { readPlan } from '../../../src/rules/maps/plan.js';
import type { Character } from '../../../src/rules/model/character.js';
import { BLANK_GRID, parseSquare, squareName } from '../../../src/rules/model/grid.js';
import type { PresetName } from '../../../src/rules/model/settings.js';
import { spellSchema, type SpellDesignInput } from '../../../src/rules/model/spell.js';
import { nextStep } from '../../../src/rules/tactics/tactician.js';
import { takeTurnStep } from '../../../src/rules/tactics/take-step.js';
import { readEffect } from '../../../src/service/spell-files/effect-notation.js';

export interface Entrant extends Partial<Omit<Character, 'spells'>> {
  kind?: string;
  at?: string;
  side?: number;
  hp?: number;
  /** Granted, in place of its own. */
  spells?: string[];
}

export const granted = (spellId: string) => ({ spellId, origin: 'granted' as const, memorized: false });

/** A fight on the rules alone, in which the first who is named has the turn. That one is on side 0, and the rest on 1. */
export function skirmish(
  entrants: Record<string, Entrant>,
  { preset = 'blended' as PresetName, plan = '', fog = false } = {},
) {
  const act = openTable(seededDice(1));
  const sheets = new Map<string, Character>();
  const encounter = act(
    (game) => {
      applyPreset(game, preset);
      if (plan) useMap(game, addMap(game, 'Map', readPlan(plan), null), fog);
      const fight = startEncounter(game);
      for (const [name, entrant] of Object.entries(entrants)) {
        const {
          kind = 'Mage',
          at,
          side = Number(sheets.size > 0),
          hp,
          spells,
          stats,
          hidden,
          ...rest
        } = entrant;
        const sheet = Object.assign(recruit(game, kind, name), { id: name, autoCounter: 'never' }, rest);
        Object.assign(sheet.stats, stats);
        if (spells) Object.assign(sheet, { spells: spells.map(granted), items: rest.items ?? [] });
        sheet.pools.hp = hp ?? sheet.stats['max-hp'] ?? 1;
        sheets.set(name, game.records.character.put(sheet));
        const token = joinEncounter(game, fight, sheet, side, { unseen: hidden ?? false });
        token.square = parseSquare(at ?? '', BLANK_GRID) ?? null;
      }
      return Object.assign(fight, { round: 1, turnCount: 1, turnId: [...sheets.keys()][0] });
    },
    { player: Object.values(entrants)[0]?.ownerId ?? null },
  );
  const sheet = (name: string) => sheets.get(name) as Character;

  /** Takes the turn, and tells it in a few words a step. */
  function play(name = [...sheets.keys()][0] ?? '', player: string | null = null): string[] {
    Object.assign(encounter, { turnId: name, turnCount: encounter.turnCount + 1 });
    return playOn(name, player);
  }

  function playOn(name: string, player: string | null = null): string[] {
    const step = act((game) => nextStep(game, sheet(name)), { player });
    if (!step) return [];
    act(
      (game) => {
        takeTurnStep(game, sheet(name), step);
      },
      { player },
    );
    const words =
      step.kind === 'cast'
        ? [
            step.spellId,
            step.boost > 0 && `+${step.boost}`,
            ...step.targetIds,
            step.square && squareName(step.square),
          ]
        : [step.kind, step.kind === 'move' && squareName(step.to), step.kind === 'attack' && step.targetId];
    return [words.filter(Boolean).join(' '), ...playOn(name, player)];
  }

  const brew = (id: string, effects: string[], design: Partial<SpellDesignInput> = {}) =>
    act((game) =>
      game.records.spell.put(
        spellSchema.parse({ id, name: id, effects: effects.map(readEffect), ...design }),
      ),
    );
  return { act, encounter, sheet, play, playOn, brew };
}
