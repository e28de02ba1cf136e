import { expect, test } from 'vitest';
import { STARTER_SPELLS } from '../../src/content/spells/index.js';
import { declareCast } from '../../src/rules/declaring/declare.js';
import { forecast } from '../../src/rules/casting/forecast.js';
import { matchupOf } from '../../src/rules/casting/matchup.js';
import type { RulesContext } from '../../src/rules/context.js';
import { isCasters } from '../../src/rules/model/spell-effects.js';
import type { Spell } from '../../src/rules/model/spell.js';
import { isHostile } from '../../src/rules/spells/catalog.js';
import { arena, written } from '../rules/notation/written.js';
import { named, rehearse } from '../support/rehearsal.js';
import { ScriptedDice } from '../support/scripted-dice.js';

const CASTS = 120;
const STANDARD_ERRORS = 4;
const AREA = { area: 'radius 1, range 8', school: 'fire' };

const TANGLED = [
  written('Oil and Spark', 'modify resist-ruby -80; damage 2d6', { school: 'fire' }),
  written('Cow and Crush', 'modify drive -1d6; save drive vs 12; damage 3d6 half if saved'),
  written('Trip and Stamp', 'condition helpless; save speed vs 2; if failed: damage 9'),
  written('Finisher', 'damage 4d10; if hp below 30: damage 10'),
  written('Echoing Blast', 'save speed vs 11; damage 1d6 half if saved; damage dealt/2', AREA),
  written('Harvest', 'damage 1d8; heal dealt on caster', { ...AREA, types: 'physical' }),
  written('Blood Gift', 'damage 2d6 on caster; heal 2*dealt'),
].map((design, index) => ({ ...design, id: `tangled-${index}`, retired: false }));

test('the odds of every starter spell, and of tangled ones, are those of real casts', async () => {
  const table = await arena({ Ann: 'B2', Bo: 'B3', Cy: 'A9', Orc: 'C2', Imp: 'D2' });
  // So that slow spells land at once.
  await table.gm.do('changeSetting', { setting: 'speeds', value: 'off' });
  await table.set('Ann', { 'max-mp': 99, mp: 99, hp: 20, damage: 1 });
  await table.set('Bo', { hp: 25 });
  await table.set('Orc', { defense: 14, 'max-hp': 50, 'resist-genesis': 20, traits: 'Undead' });
  const state = await table.state();
  const { rollDie } = new ScriptedDice(7);

  const wrong = [...STARTER_SPELLS, ...TANGLED].flatMap((design: Spell) => {
    const spell = { ...design, ritual: false };
    const name = isHostile(spell) ? 'Orc' : 'Bo';
    const prepare = (game: RulesContext) => {
      const caster = named(game, 'Ann');
      caster.spells = [{ spellId: spell.id, origin: 'granted', memorized: false }];
      return [caster, named(game, name)] as const;
    };
    let expected = {};
    rehearse(state, rollDie, (game) => {
      const [caster, target] = prepare(game);
      const matchup = matchupOf(game, caster, spell, [target]);
      const { targets, caster: own } = forecast(matchup);
      const odds = targets[matchup.targets.indexOf(target)];
      const caught = targets[matchup.targets.indexOf(caster)];
      expected = {
        damage: odds?.damage ?? 0,
        hp: odds ? odds.healing - odds.hpLost : 0,
        casterHp: own.healing - own.hpLost + (caught ? caught.healing - caught.hpLost : 0),
      };
    });
    const movesHp = spell.effects.some(({ kind }) => kind === 'damage' || kind === 'heal');
    const casts = Array.from({ length: movesHp ? CASTS : 1 }, () => {
      const { events } = rehearse(state, rollDie, (game) => {
        const [caster, target] = prepare(game);
        const targets =
          spell.effects.every(isCasters) && !spell.effects.some(({ kind }) => kind === 'wall')
            ? []
            : [target];
        declareCast(game, caster, { spell, aim: { targets, scenery: null, squares: [] } });
      });
      const real = { damage: 0, hp: 0, casterHp: 0 };
      for (const event of events) {
        if (event.type === 'damage' && event.who.name === name) real.damage += event.amount;
        if (event.type !== 'pool' || event.pool !== 'hp') continue;
        if (event.who.name === name) real.hp += event.after - event.before;
        if (event.who.name === 'Ann') real.casterHp += event.after - event.before;
      }
      return real;
    });
    return Object.entries<number>(expected).flatMap(([figure, told]) => {
      const values = casts.map((real) => real[figure]);
      const mean = values.reduce((sum, value) => sum + value) / values.length;
      const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
      const margin = STANDARD_ERRORS * Math.sqrt(variance / values.length) + 0.05;
      return Math.abs(mean - told) > margin ? [`${spell.name} ${figure}: told ${told}, was ${mean}`] : [];
    });
  });
  expect(wrong).toEqual([]);
});
