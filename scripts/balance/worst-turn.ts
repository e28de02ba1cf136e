import { CONTENT } from '../../src/content/index.js';
import { damage } from '../../src/content/spells/parts.js';
import { applyPreset } from '../../src/rules/change-settings.js';
import { joinEncounter, startEncounter } from '../../src/rules/combat/join-and-leave.js';
import type { RulesContext } from '../../src/rules/context.js';
import type { RollDie } from '../../src/rules/dice/index.js';
import { newItem } from '../../src/rules/items/new-item.js';
import { LIMITS } from '../../src/rules/limits.js';
import { addMap, useMap } from '../../src/rules/map-edits/library.js';
import type { Encounter } from '../../src/rules/model/encounter.js';
import { UNIT, type Segment } from '../../src/rules/model/map.js';
import { nextStep } from '../../src/rules/tactics/tactician.js';
import { takeTurnStep } from '../../src/rules/tactics/take-step.js';
import { beginTurn, settle } from './arena.js';
import { recruit } from './contest.js';
import { openTable, seededDice } from './table.js';

const SIDE = LIMITS.mapSide;
const ROUNDS = 1;

/** What the combatants are, over how many squares they are scattered, and whether they carry all that they can. */
const CROWDS = {
  'Large brawlers, scattered': { kind: 'Quarry Golem', spread: SIDE - 4, isLaden: false },
  'Casters with 200 spells, scattered': { kind: 'Mage', spread: SIDE - 4, isLaden: false },
  'The same, packed together': { kind: 'Mage', spread: 16, isLaden: false },
  'The same, with 100 worn items each and 8 effects a spell': { kind: 'Mage', spread: 16, isLaden: true },
};
type Crowd = (typeof CROWDS)[keyof typeof CROWDS];

const HEAVY_EFFECTS = Array.from({ length: LIMITS.effectsPerSpell }, (_, at) => damage(`${at + 1}d4+Lore`));

/** The largest map in fog, as a forest: its thin trunks hide little, so views and paths go far. */
function muster(game: RulesContext, rollDie: RollDie, { kind, spread, isLaden }: Crowd): Encounter {
  applyPreset(game, 'fourth-crusade');
  const trunk = (): Segment => {
    const [x, y] = [UNIT * rollDie(SIDE - 1) + 100 + rollDie(200), UNIT * rollDie(SIDE - 1) - rollDie(50)];
    return [x, y, x + 30, y + 30];
  };
  const walls = Array.from({ length: LIMITS.wallsPerMap }, trunk);
  useMap(
    game,
    addMap(game, 'Forest', { columns: SIDE, rows: SIDE, walls, solid: '', doors: [] }, null),
    true,
  );
  const starters = [...CONTENT.spells.values()];
  const spells = [...starters, ...starters].slice(0, LIMITS.spellsPerCharacter).map((spell, at) =>
    game.records.spell.put({
      ...spell,
      id: `spell-${at}`,
      name: `Spell ${at}`,
      ...(isLaden && { effects: HEAVY_EFFECTS }),
    }),
  );
  const encounter = startEncounter(game);
  for (let at = 0; at < LIMITS.combatants; at++) {
    const sheet = recruit(game, kind, `${kind} ${at}`, at % 2 ? null : 'player');
    if (sheet.caster)
      sheet.spells = spells.map(({ id }) => ({ spellId: id, origin: 'granted', memorized: false }));
    if (isLaden)
      sheet.items = Array.from({ length: LIMITS.itemsPerCharacter }, () => ({
        ...newItem(game, 'plain', 'Charm', { bonuses: { speed: 1, 'damage for Fire': 1 } }),
        carried: 'worn',
      }));
    sheet.stats['max-hp'] = 9999;
    Object.assign(sheet.pools, { hp: 5000 + rollDie(4999), mp: 99 });
    sheet.autoCounter = 'never';
    const token = joinEncounter(game, encounter, game.records.character.put(sheet), at % 2);
    token.square = { column: rollDie(spread), row: rollDie(spread) };
  }
  return encounter;
}

/** In milliseconds. The clock also counts other programs, and processor time other threads, so the lower is the nearer. */
function timeOf(work: () => void): number {
  const [started, before] = [performance.now(), process.cpuUsage()];
  work();
  const { user, system } = process.cpuUsage(before);
  return Math.min(performance.now() - started, (user + system) / 1000);
}

/** For each crowd, the time that each turn's deciding took, least first. */
export function timeTurns(seed: number): { crowd: string; times: number[] }[] {
  const rollDie = seededDice(seed);
  return Object.entries(CROWDS).map(([name, crowd]) => {
    const act = openTable(rollDie);
    const encounter = act((game) => muster(game, rollDie, crowd), { player: 'player' });
    const times: number[] = [];
    while (encounter.round <= ROUNDS) {
      const actor = beginTurn(act, encounter);
      let [spent, isOver] = [0, !actor];
      while (actor && !isOver) {
        act((game) => {
          let step: ReturnType<typeof nextStep>;
          spent += timeOf(() => (step = nextStep(game, actor)));
          if (step) takeTurnStep(game, actor, step);
          else isOver = true;
          settle(game);
        });
      }
      times.push(spent);
    }
    return { crowd: name, times: times.sort((a, b) => a - b) };
  });
}
