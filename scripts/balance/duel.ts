import { mostOf } from '../../src/rules/effects/amounts.js';
import { applyPreset } from '../../src/rules/change-settings.js';
import type { RulesContext } from '../../src/rules/context.js';
import type { RollDie } from '../../src/rules/dice/index.js';
import { memorize } from '../../src/rules/learning/memorizing.js';
import { dailyActionsLeft } from '../../src/rules/learning/daily-actions.js';
import { inMemory, isMemorized, knowledgeOf, memorySlots } from '../../src/rules/learning/memory.js';
import { passedOffers, takeOffer } from '../../src/rules/learning/offers.js';
import { learnByPick, paymentFor, unmetForLearning } from '../../src/rules/learning/picks.js';
import type { Character } from '../../src/rules/model/character.js';
import type { PresetName } from '../../src/rules/model/settings.js';
import type { Spell } from '../../src/rules/model/spell.js';
import type { Template } from '../../src/rules/model/template.js';
import { isDown } from '../../src/rules/sheet/conditions.js';
import { draftCharacter } from '../../src/rules/roster.js';
import { spellsInPlay } from '../../src/rules/spells/catalog.js';
import { arsenalOf } from '../../src/rules/tactics/arsenal.js';
import { beginTurn, playTurn, seat } from './arena.js';
import { openTable, type Act } from './table.js';
import { BOOST, DEALT } from '../../src/rules/model/formula.js';
import { sheetVariables } from '../../src/rules/sheet/variables.js';

export interface Matchup {
  template: Template;
  level: number;
  preset: PresetName;
  /** Whether the caster first spends picks, offers and free slots on attacks. */
  prepared: boolean;
}

const MOST_ROUNDS = 100;

/** Those that deal damage outright, greatest first. */
function attacksAmong(game: RulesContext, caster: Character, spells: Spell[]): Spell[] {
  const variables = { ...sheetVariables(caster, game.settings), [BOOST]: 0, [DEALT]: 0 };
  const most = (spell: Spell): number =>
    spell.effects
      .flatMap((effect) =>
        effect.kind === 'damage' && !effect.onCaster && !effect.when ? [effect.dice] : [],
      )
      .reduce((sum, dice) => sum + mostOf(dice, variables), 0);
  return spells
    .map((spell) => ({ spell, damage: spell.ritual ? 0 : most(spell) }))
    .filter(({ damage }) => damage > 0)
    .sort((a, b) => b.damage - a.damage)
    .map(({ spell }) => spell);
}

function prepare(act: Act, caster: Character): void {
  for (const spell of act((game) => attacksAmong(game, caster, spellsInPlay(game)))) {
    act(
      (game) => {
        const { settings } = game;
        const isFull = inMemory(caster, settings).length >= memorySlots(caster, settings);
        if ((game.on('memory') && isFull) || unmetForLearning(game, caster, spell).length) return;
        if (passedOffers(game, caster).includes(spell)) takeOffer(game, caster);
        if (!knowledgeOf(caster, spell.id) && paymentFor(caster, spell, settings))
          learnByPick(game, caster, spell);
        if (
          knowledgeOf(caster, spell.id) &&
          !isMemorized(caster, spell.id, settings) &&
          dailyActionsLeft(caster)
        )
          memorize(game, caster, spell);
      },
      { answers: { offer: [spell.id] } },
    );
  }
}

/** The caster and an equal of the same template and level, who does not fight back. */
function muster({ template, level, preset, prepared }: Matchup, rollDie: RollDie): [Character, Character] {
  const act = openTable(rollDie);
  const pair = act((game): [Character, Character] => {
    applyPreset(game, preset);
    const draft = (name: string): Character => draftCharacter(game, template, { name, ownerId: name, level });
    return [draft('Caster'), { ...draft('Equal'), autoCounter: 'never' }];
  });
  if (prepared) prepare(act, pair[0]);
  return pair;
}

/** The tactician plays the caster, on the blank grid. */
function duel(act: Act, caster: Character, equal: Character): number {
  const encounter = act((game) => seat(game, [[caster], [equal]], 'grid'));
  let actions = 0;
  while (!isDown(equal)) {
    if (encounter.round > MOST_ROUNDS) return Infinity;
    if (beginTurn(act, encounter) !== caster || isDown(equal)) continue;
    if (!act((game) => arsenalOf(game, caster).spells.some(({ isHostile }) => isHostile))) return Infinity;
    actions += playTurn(act, caster).filter(({ kind }) => kind === 'cast' || kind === 'attack').length;
  }
  return actions;
}

/** The casts and blows that each duel took. Infinity where the caster ran out of MP first. */
export function actionsToDrop(matchup: Matchup, duels: number, rollDie: RollDie): number[] {
  const pair = muster(matchup, rollDie);
  return Array.from({ length: duels }, () => {
    const act = openTable(rollDie);
    act((game) => {
      applyPreset(game, matchup.preset);
    });
    return duel(act, ...structuredClone(pair));
  });
}
