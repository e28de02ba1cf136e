import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { CONTENT } from '../../src/content/index.js';
import type { Option } from '../../src/discord/command.js';
import { liveButtons, liveMenus } from '../../src/practice/seat/controls.js';
import { EFFECT_RULES } from '../../src/rules/model/spell-effects.js';
import type { Table } from '../support/table.js';
import { Chance, seeds } from './chance.js';
import { GUESSES, keepSecrets, PLAN } from './twin-secrets.js';
import { openTwins } from './twin-tables.js';
import { InputError } from '../../src/practice/stand-in/index.js';
import { PLAYER_COMMANDS } from './player-commands.js';

// S1: two tables get the same play, and one also has secrets. Their players must receive the same.

vi.setConfig({ testTimeout: 600_000 });

type Name = 'gm' | 'ann' | 'bo';

async function openHall(seed: number) {
  const [twins, chance] = [await openTwins(), new Chance(seed)];
  const type = (name: Name, line: string) =>
    twins.both(`${name}: ${line}`, async (table) => void (await table[name].type(line)));

  /** Uses the control in the same place at both tables. */
  async function pressSomething(name: Name, { newest = 3, wanted = /./ } = {}) {
    const controlsAt = (table: Table) => {
      const recent = table[name].send.messages.slice(-newest);
      return [
        ...liveButtons(recent).map(({ label, message }) => ({
          label,
          use: () => table[name].press(label, message),
        })),
        ...liveMenus(recent).flatMap(({ menu, message }) =>
          menu.options
            .slice(0, 4)
            .map(({ label }) => ({ label, use: () => table[name].pick(label, message) })),
        ),
      ].filter(({ label }) => wanted.test(label));
    };
    const controls = controlsAt(twins.plain);
    if (!controls.length) return;
    const index = chance.int(0, controls.length - 1);
    await twins.both(`${name} uses ${controls[index]!.label}`, async (table) => {
      const { form } = await controlsAt(table)[index]!.use();
      return form;
    });
  }

  await type('ann', '/character create name:Ann level:20');
  await type('bo', '/character create name:Bo template:priest');
  for (const line of ['max-hp value:900', 'hp value:900', 'max-mp value:900', 'mp value:900'])
    for (const name of ['Ann', 'Bo']) await type('gm', `/character set field:${line} as:${name}`);
  await twins.both('the map', async ({ gm }) => {
    await gm.type('/map draw fog:true');
    await gm.submit({ plan: PLAN });
  });
  const secrets = await keepSecrets(twins, chance);

  async function startFight() {
    await type('gm', '/encounter start party:true');
    await type('gm', '/encounter move square:B4 as:Ann');
    await type('gm', '/encounter move square:B6 as:Bo');
    await secrets.seat();
    await type('gm', '/gm npc name:Orc hp:900 squares:E4');
    await type('gm', '/gm npc name:Goblin count:2 hp:900 squares:F6, H3');
    await type('gm', '/encounter next');
  }
  await startFight();
  return { twins, chance, type, pressSomething, secrets, startFight };
}

/** For each kind of effect and each way of reaching a target, the first starter spell that has it. */
function spellsOfEveryKind() {
  const starters = [...CONTENT.spells.values()].filter(({ ritual }) => !ritual);
  type Spell = (typeof starters)[number];
  const withKind = (kind: string) => (spell: Spell) => spell.effects.some((effect) => effect.kind === kind);
  const tests = [
    ...Object.keys(EFFECT_RULES).map(withKind),
    ...['damage', 'condition', 'push', 'heal'].map(
      (kind) => (spell: Spell) => spell.area && withKind(kind)(spell),
    ),
    (spell: Spell) => spell.chain && withKind('damage')(spell),
    (spell: Spell) => spell.zone,
    (spell: Spell) => spell.area?.shape,
    (spell: Spell) => spell.area && spell.concentration,
    (spell: Spell) => JSON.stringify(spell.effects).includes('dealt'),
  ];
  return [...new Set(tests.map((has) => starters.find(has)!))];
}

test.each(seeds([1]))('S1 every kind of spell plays the same beside secrets (seed %i)', async (seed) => {
  const { chance, type, pressSomething, secrets } = await openHall(seed);
  await type('gm', '/settings set setting:cooldowns value:off');
  for (const { name, area, effects } of spellsOfEveryKind()) {
    await type('gm', `/gm grant character:Ann spell:${name}`);
    await secrets.addOne();
    // Right where the spell is going: beside the Orc, behind it, or on the square aimed at.
    const square = chance.pick(['F4', 'E5', 'F5', 'D4']);
    await secrets.atTable(`/encounter move square:${square} as:Stalker`);
    const isAimedAtSquare = area?.range || effects.some(({ kind }) => kind === 'wall' || kind === 'teleport');
    await type('ann', `/cast spell:${name} target:${isAimedAtSquare ? square : 'Orc'}`);
    await pressSomething('ann', { newest: 1, wanted: /^Cast/ });
    await pressSomething('gm', { newest: 2, wanted: /^Resolve/ });
    await type('gm', '/encounter next');
    await type('gm', '/encounter move square:E4 as:Orc');
  }
  for (const line of ['/spell dismiss', '/log', '/log character:Orc', '/data export'])
    await type('ann', line);
  await type('gm', '/encounter end');
  await type('ann', '/log recap:true');
});

/** Discord itself turns away text that is too long, or is no member's name. */
function turnedAway(error: unknown) {
  if (!(error instanceof InputError)) throw error;
  return undefined;
}

const OPEN_GM_LINES = [
  '/encounter next',
  '/encounter next',
  '/gm damage character:Ann, Orc amount:1d4',
  '/attack target:Bo as:Orc',
  '/drop tome school:fire',
  '/gm npc name:Goblin',
  '/gm npc name:Wolf count:2 squares:G2, G3',
  '/check stat:speed party:true',
  '/encounter show',
];

test.each(seeds([1]))('S1 every player’s command answers the same beside secrets (seed %i)', async (seed) => {
  const { twins, chance, type, pressSomething, secrets, startFight } = await openHall(seed);
  const { pick, percent, int } = chance;

  /** One value for each table, since each has its own ids. */
  async function valuesFor(name: Name, lines: string[], { definition, suggest }: Option<unknown>) {
    const twice = (value: unknown) => [String(value), String(value)];
    if ('choices' in definition) return twice(pick(definition.choices as { value: string }[]).value);
    if ('min_value' in definition) return twice(Number(definition.min_value) + int(0, 1));
    if (definition.type === OptionType.Boolean) return twice(percent(50));
    const guess = pick(GUESSES);
    if (!suggest) return twice(pick([guess, 'D4', 'M4', '1d20']));
    const typed = pick(['', guess]);
    const offers = await twins.both(`${name} is offered ${lines[0]}${typed}`, async (table, index) => {
      const offered = (await table[name].suggest(lines[index] + typed).catch(turnedAway)) ?? [];
      return offered.map(({ name: label, value }) => ({
        label,
        value: /^\d+$/.test(`${value}`) ? `#${value}` : value,
      }));
    });
    if (!offers[0]?.length || percent(35)) return twice(guess);
    const index = int(0, offers[0].length - 1);
    return offers.map((offered) => String(offered![index]!.value));
  }

  const turns = PLAYER_COMMANDS.map((command) => ({ command, order: int(0, 1e6) })).sort(
    (a, b) => a.order - b.order,
  );
  for (const [turn, { command }] of turns.entries()) {
    const name = pick(['ann', 'bo']);
    await secrets.addOne();
    if (turn === turns.length >> 1) await type('gm', '/encounter end');
    else if (turn === (3 * turns.length) >> 2) await startFight();
    else if (percent(35)) await type('gm', pick(OPEN_GM_LINES));
    let lines = [command.path, command.path];
    for (const [key, option] of command.options) {
      const wanted = option.definition.required ?? percent(key === 'as' ? 10 : 50);
      if (!wanted || option.definition.type === OptionType.Attachment) continue;
      lines = lines.map((line) => `${line} ${key}:`);
      const values = await valuesFor(name, lines, option);
      lines = lines.map((line, index) => line + values[index]);
    }
    await twins.both(
      `${name}: ${lines[0]}`,
      async (table, index) => (await table[name].type(lines[index]!).catch(turnedAway))?.form,
    );
    await pressSomething(name, { wanted: /^(?!Delete)/ });
    if (percent(8)) await twins.both('time passes', (table) => table.advance(130));
  }
  for (const line of ['/log character:Ann', '/data export', '/map show', '/character list'])
    await type('ann', line);

  // The comparison does notice a difference.
  await expect(secrets.atTable('/gm reveal character:Traitor Duke')).rejects.toThrow();
});
