import { expect, test, vi } from 'vitest';
import { toMarkdown } from '../../src/discord/markdown.js';
import { spellCard } from '../../src/discord/views/spell.js';
import { mostTargets, squaresTaken } from '../../src/rules/casting/aim.js';
import { EFFECT_KINDS } from '../../src/rules/model/spell-effects.js';
import { readCharacterFile, writeCharacterFile } from '../../src/service/character-files/jobs.js';
import { characterFile } from '../../src/service/character-files/format.js';
import type { ActionContext } from '../../src/service/state/context.js';
import { spellFromCells, spellToCells } from '../../src/service/spell-files/index.js';
import { storedState, undo } from '../support/game-state.js';
import { writeSpell } from './author.js';
import { Chance, seeds } from './chance.js';
import { RandomPlayer } from './random-player.js';

vi.setConfig({ testTimeout: 600_000 });

const CAST = ['Ann', 'Bo', 'Cy', 'Witch'];

function author(chance: Chance, count: number) {
  return Array.from({ length: count }, (_, index) => {
    const cells = writeSpell(chance, `Spell ${index}`, EFFECT_KINDS[index % EFFECT_KINDS.length]);
    const read = spellFromCells(cells);
    expect(read, JSON.stringify(cells)).toHaveProperty('spell');
    return read.spell;
  });
}

/** Whatever a spell has put in the world must be held there by an effect on a caster who can keep it up. */
function* strays({ records }: ActionContext) {
  const characters = records.character.peekAll();
  const effects = characters.flatMap((bearer) => bearer.effects.map((effect) => ({ bearer, ...effect })));
  for (const { id, zones, spellWalls } of records.encounter.peekAll())
    for (const thing of [...zones, ...spellWalls])
      if (!effects.some((each) => each.id === thing.id && each.bearer.encounterId === id))
        yield `${thing.name} has no caster`;
  for (const { bearer, substance } of effects)
    if (bearer.pools.hp <= 0 && ['zone', 'summons', 'concentration', 'anti-magic'].includes(substance.kind))
      yield `${bearer.name} is down and keeps up ${substance.kind}`;
  const summoned = effects.flatMap(({ substance }) => substance.creatureIds ?? []);
  for (const { id, name, effects: own } of characters) {
    if (name.startsWith('Commoner') && !summoned.includes(id)) yield `${name} outlives its spell`;
    for (const kind of ['shield', 'concentration'])
      if (own.filter(({ substance }) => substance.kind === kind).length > 1)
        yield `${name} has more than one ${kind}`;
  }
}

test.each(seeds([1]))('whatever an author writes reads back exactly (seed %i)', (seed) => {
  for (const spell of author(new Chance(seed), 400))
    expect(spellFromCells(spellToCells(spell))).toStrictEqual({ spell });
});

test.each(
  seeds([1]).flatMap(
    (seed) =>
      [
        { seed, preset: 'blended', placed: true, overcasts: true },
        { seed, preset: 'fourth-crusade', placed: false, overcasts: false },
      ] as const,
  ),
)(
  'an author’s spells are cast, countered and undone: $preset, seed $seed',
  async ({ seed, preset, placed, overcasts }) => {
    const player = await RandomPlayer.open(seed + (placed ? 0 : 5000), { preset });
    const { game, chance } = player;
    const { gm } = game;
    const { pick, int, percent } = chance;
    const square = () => `${pick(['B', 'C', 'D', 'E', 'F'])}${int(1, 5)}`;
    const spells = author(chance, 2 * EFFECT_KINDS.length);
    await game.homebrew(...spells);
    await gm.do('startEncounter', {});
    await gm.do('join', { as: CAST.join(', ') });
    for (const [index, as] of placed ? CAST.entries() : [])
      await gm.do('move', { as, square: `${'BCDE'[index]}${index + 1}` });
    await gm.do('nextTurn');

    const mishaps = new Set<number>();
    let landed = 0;
    for (const [index, spell] of spells.entries()) {
      const as = pick(CAST);
      await player.play(gm, 'grant', { character: as, spell: spell.name });
      const sheet = await game.sheet(as);
      if (!sheet.pools.hp || sheet.effects.some(({ substance }) => substance.kind === 'condition'))
        await player.play(gm, 'clear', { character: as }, { declining: 0 });
      await game.set(as, { mp: overcasts && index % 2 ? 0 : 12 });
      const names = Array.from({ length: int(1, Math.min(2, mostTargets(spell))) }, () =>
        pick(CAST.filter((name) => name !== as)),
      );
      const target =
        placed && squaresTaken(spell)[0] === 'square' && percent(60) ? square() : names.join(', ');
      const before = await storedState(game);
      const row = 1 + (mishaps.size % 10);
      if (overcasts && index % 2) game.dice(7, row);
      const cast = await player.play(
        gm,
        'cast',
        { as, spell: spell.name, target, boost: spell.boost ? int(0, 2) : undefined, overcast: true },
        { declining: 0 },
      );
      game.forgetDice();
      if (cast?.of('mishap').length) mishaps.add(row);
      const steps = [cast];
      for (const { id } of cast
        ? (await game.state()).records.cast.peekAll().filter(({ deadline }) => deadline)
        : []) {
        if (percent(20)) steps.push(await player.play(gm, 'counterByMenu', { castId: id }));
        steps.push(await player.play(gm, 'resolve', { castId: id }));
      }
      for (const { id } of (await game.state()).records.choice.peekAll())
        steps.push(
          await player.play(gm, 'choose', { choiceId: id, byDefault: percent(30) }, { declining: 0 }),
        );
      if (
        cast &&
        percent(25) &&
        steps.every((step) => !step || step.outcome.game.group === cast.outcome.game.group)
      ) {
        await undo(gm, cast);
        expect(await storedState(game), `undoing ${JSON.stringify(spellToCells(spell))}`).toEqual(before);
      }
      if (placed) steps.push(await player.play(gm, 'move', { as: pick(CAST), square: square() }));
      steps.push(await player.play(gm, 'nextTurn', {}));
      landed += steps
        .flatMap((step) => step?.of('cast-ended') ?? [])
        .filter(({ how }) => how === 'landed').length;

      const state = await game.state();
      expect([...strays(state)], JSON.stringify(spellToCells(spell))).toEqual([]);
      expect(spellCard(state, spell).lines.map(toMarkdown).join('\n')).not.toMatch(
        /undefined|NaN|null|\[object/,
      );
      const file = characterFile(state, await game.sheet(as));
      expect(readCharacterFile(writeCharacterFile(file))).toEqual(file);
    }
    await player.play(gm, 'endEncounter', {}, { declining: 0 });
    expect([...strays(await game.state())]).toEqual([]);
    expect(landed).toBeGreaterThan(spells.length / 2);
    expect(mishaps.size).toBe(overcasts ? 10 : 0);
  },
);
