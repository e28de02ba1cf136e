import { expect, test } from 'vitest';
import { beginTurn, GROUNDS, seat } from '../../scripts/balance/arena.js';
import { contest, recruit } from '../../scripts/balance/contest.js';
import { openTable, seededDice } from '../../scripts/balance/table.js';
import { CONTENT } from '../../src/content/index.js';
import { closeWindow } from '../../src/rules/casting/window.js';
import { applyPreset } from '../../src/rules/change-settings.js';
import { EFFECT_KINDS } from '../../src/rules/model/spell-effects.js';
import type { Spell } from '../../src/rules/model/spell.js';
import { areOpponents, fighters } from '../../src/rules/scene/encounter.js';
import { takesTurns } from '../../src/rules/combat/turns.js';
import type { RulesContext } from '../../src/rules/context.js';
import { newItem } from '../../src/rules/items/new-item.js';
import { PRESET_NAMES } from '../../src/rules/model/settings.js';
import { findSpell, isHostile } from '../../src/rules/spells/catalog.js';
import { nextStep } from '../../src/rules/tactics/tactician.js';
import { takeTurnStep } from '../../src/rules/tactics/take-step.js';
import { spellFromCells } from '../../src/service/spell-files/index.js';
import { granted } from '../rules/tactics/skirmish.js';
import { writeSpell } from './author.js';
import { Chance, seeds } from './chance.js';

const KINDS = [...CONTENT.templates, ...CONTENT.creatures].map(({ name }) => name);
const SPELLS = [...CONTENT.spells.keys()];
const FIGHTS = 5;
const TURNS = 15;
const BREACHES = ['out-of-turn', 'turn-overspent', 'overcast-risk', 'sacrificed'];

const stateOf = ({ records }: RulesContext): string =>
  JSON.stringify(
    [records.character, records.encounter, records.cast, records.mapState].map((each) => each.peekAll()),
  );

/** Whatever a GM might write, of every kind of effect. */
const homebrewOf = (chance: Chance): Spell[] =>
  [...EFFECT_KINDS, ...EFFECT_KINDS, ...EFFECT_KINDS].map((kind, at) => ({
    ...spellFromCells(writeSpell(chance, `Brew ${at}`, kind)).spell,
    id: `brew-${at}`,
    retired: false,
  }));

const RUNS = seeds([1]).flatMap((seed) => PRESET_NAMES.map((preset) => ({ preset, seed })));

test.each(RUNS)(
  'under $preset it is never refused, asks nothing and spares its own (seed $seed)',
  ({ preset, seed }) => {
    const rollDie = seededDice(seed * 10 + PRESET_NAMES.indexOf(preset));
    const homebrew = homebrewOf(new Chance(rollDie(1e6)));
    const shuffled = (items: string[]) =>
      items
        .map((item) => ({ item, at: rollDie(1e6) }))
        .sort((a, b) => a.at - b.at)
        .map(({ item }) => item);
    const [kinds, spells] = [shuffled(KINDS), shuffled(SPELLS)];
    const dealt = { kinds: 0, spells: 0 };
    const cast = new Set<string>();

    for (const ground of GROUNDS.flatMap((each) => Array<typeof each>(FIGHTS).fill(each))) {
      const act = openTable(rollDie);
      const encounter = act(
        (game) => {
          applyPreset(game, preset);
          for (const spell of homebrew) game.records.spell.put(spell);
          game.editSettings()['strict-turns'] = true;
          const sides = ['ann', null].map((ownerId) =>
            [1, 2, 3].map((place) => {
              const kind = kinds[dealt.kinds++ % kinds.length] ?? '';
              const sheet = recruit(game, kind, `${kind} ${place}`, ownerId);
              const extra = [1, 2].map(() => spells[dealt.spells++ % spells.length] ?? '');
              // With little else to do, even a weak spell gets cast.
              if (rollDie(2) === 1) Object.assign(sheet, { spells: [], attacks: [], items: [] });
              sheet.spells.push(...[...extra, `brew-${rollDie(homebrew.length) - 1}`].map(granted));
              sheet.items.push({
                ...newItem(game, 'scroll', 'Scroll', { spellIds: ['molten-spear'] }),
                carried: 'hand',
              });
              Object.assign(sheet.pools, { hp: rollDie(sheet.pools.hp), mp: rollDie(30) });
              sheet.autoCounter = 'ask';
              return sheet;
            }),
          );
          const fight = seat(game, sides, ground);
          const [straggler] = fight.combatants;
          if (straggler && rollDie(4) === 1) straggler.square = null;
          return fight;
        },
        { player: 'ann' },
      );

      for (let turn = 0; turn < TURNS; turn++) {
        if (!act((game) => fighters(game, encounter).some((each) => !each.hidden && takesTurns(each)))) break;
        const actor = beginTurn(act, encounter);
        // The GM, or a player, who is held to every rule.
        const player = rollDie(2) === 1 ? 'ann' : null;
        for (let steps = 0; actor; steps++) {
          const step = act(
            (game) => {
              const before = stateOf(game);
              const next = nextStep(game, actor);
              expect([stateOf(game) === before, game.events, game.diceRolled]).toEqual([true, [], 0]);
              if (!next) return undefined;
              const { length: items } = actor.items;
              takeTurnStep(game, actor, next);
              for (const open of game.records.cast.filter(({ deadline }) => deadline !== null))
                closeWindow(game, open);
              expect(game.records.choice.peekAll(), JSON.stringify(next)).toEqual([]);
              expect(actor.items).toHaveLength(items);
              expect(
                game.events.filter(
                  (event) => BREACHES.includes(event.type) || (event.type === 'moved' && event.beyondMove),
                ),
              ).toEqual([]);
              const spell = next.kind === 'cast' ? findSpell(game, next.spellId) : undefined;
              if (spell) cast.add(spell.id);
              const victims = game.events.flatMap((event) => (event.type === 'caught' ? event.victims : []));
              const caught = game.records.character.getMany(victims.map(({ id }) => id));
              if (spell && isHostile(spell))
                expect(caught.filter((each) => !areOpponents(game, actor, each))).toEqual([]);
              return next;
            },
            { player },
          );
          if (!step) break;
          expect(steps).toBeLessThan(4);
        }
      }
    }
    expect(dealt.kinds).toBeGreaterThanOrEqual(KINDS.length);
    expect(dealt.spells).toBeGreaterThanOrEqual(SPELLS.length);
    expect(cast.size).toBeGreaterThan(40);
  },
);

test('it beats a random player in at least 85% of fights between equal sides', () => {
  expect(contest(1, 1).won).toBeGreaterThanOrEqual(0.85);
});
