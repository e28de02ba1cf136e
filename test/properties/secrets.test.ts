import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { expect, test, vi } from 'vitest';
import type { Option } from '../../src/discord/command.js';
import { liveButtons, liveMenus } from '../../src/practice/seat/controls.js';
import { InputError, type Message } from '../../src/practice/stand-in/index.js';
import { openTable, type TableSeat } from '../support/table.js';
import { Chance, seeds } from './chance.js';
import { PLAYER_COMMANDS } from './player-commands.js';

vi.setConfig({ testTimeout: 600_000 });

/** One waits outside the fight, one is seated unseen, and one is deleted half-way. */
const HIDDEN = ['Zorblax the Vile', 'Quiggle', 'Xanthrop'];
const SECRET = /Zorblax|Quiggle|Xanthrop/;
/** Never with the capital, so that a player's own words coming back are not taken for a leak. */
const GUESSES = ['z', 'zorb', 'the vile', 'zorblax the vile', 'quigle', 'quiggle', 'xan', 'Ann, qui'];

const GM_LINES = [
  '/gm grant character:@ spell:Gust',
  '/gm damage character:@ amount:1d4',
  '/gm damage character:Ann, @ amount:1',
  '/gm heal character:@, Bo amount:1d6',
  '/gm effect character:@ effect:prone rounds:1',
  '/gm effect character:Bo, @ effect:defense amount:1 rounds:2',
  '/gm clear character:@',
  '/drop scroll to:@',
  '/character set field:speed value:3 as:@',
  '/character show name:@',
  '/encounter move square:C3 as:@',
  '/encounter side character:Orc, @ side:red',
  '/cast spell:Fireball target:Orc as:Bo',
  '/roll dice:1d20 as:@',
  '/rest as:@',
  '/party add character:@',
  '/gm time amount:1h',
  '/encounter next',
  '/encounter next',
  '/encounter show',
  '/undo',
];

async function openAmbush(seed: number) {
  const table = await openTable({ seed });
  const { gm, ann, bo } = table;
  const leaks: string[] = [];
  const inspect = (shown: string) =>
    SECRET.test(shown) &&
    leaks.push(...(new RegExp(`.{0,150}(?:${SECRET.source}).{0,50}`).exec(shown) ?? []));
  const watch = ({ visibleTo, content, embeds, components, files }: Message) => {
    const texts = files.map(({ name, description, data }) => [
      name,
      description,
      /\.(md|json|csv)$/.test(name) && String(data),
    ]);
    if (visibleTo !== gm.id) inspect(JSON.stringify([content, embeds, components, texts]));
  };
  table.discord.messages.on('made', watch).on('edited', watch);

  await ann.type('/character create name:Ann');
  await bo.type('/character create name:Bo');
  await gm.type('/gm npc name:Zorblax the Vile join:false hp:500');
  await gm.type('/encounter start party:true');
  await gm.type('/gm npc name:Orc hp:500');
  for (const name of HIDDEN.slice(1)) await gm.type(`/gm npc name:${name} hidden:true hp:500`);
  await gm.type('/encounter next');
  const ids = (await gm.suggest('/gm reveal character:'))
    .filter(({ name }) => SECRET.test(name))
    .map(({ value }) => String(value));
  expect(ids).toHaveLength(HIDDEN.length);
  return { table, leaks, inspect, ids };
}

test.each(seeds([1]))(
  'whatever a player types, presses, is offered or exports, no hidden name appears (seed %i)',
  async (seed) => {
    const { table, leaks, inspect, ids } = await openAmbush(seed);
    const { gm, ann, bo } = table;
    const { pick, percent, int } = new Chance(seed);

    async function valueFor(seat: TableSeat, line: string, { definition, suggest }: Option<unknown>) {
      if ('choices' in definition) return pick(definition.choices as { value: string }[]).value;
      if ('min_value' in definition) return String(Number(definition.min_value) + int(0, 1));
      if (definition.type === OptionType.Boolean) return pick(['true', 'false']);
      const guess = pick([...GUESSES, ...ids]);
      if (!suggest) return pick([guess, 'C4', '1d20']);
      const offered = await seat.suggest(line + pick(['', guess]));
      inspect(JSON.stringify(offered));
      return offered.length && percent(60) ? String(pick(offered).value) : guess;
    }

    async function pressSomething(seat: TableSeat) {
      const recent = seat.send.messages.slice(-3);
      const [buttons, menus] = [liveButtons(recent), liveMenus(recent)];
      if (menus.length && percent(50)) {
        const { menu, message } = pick(menus);
        await seat.pick(pick(menu.options).label, message);
      } else if (buttons.length) {
        const { label, message } = pick(buttons);
        await seat.press(label, message);
      }
    }

    async function playerTypes(seat: TableSeat, { path, options }: (typeof PLAYER_COMMANDS)[number]) {
      let line = path;
      for (const [name, option] of options) {
        if (option.definition.type === OptionType.Attachment) continue;
        const wanted = option.definition.required ?? percent(name === 'as' ? 15 : 60);
        if (wanted) line += ` ${name}:${await valueFor(seat, `${line} ${name}:`, option)}`;
      }
      await seat.type(line);
    }

    // Every command has its turn, and more than one if it can name a character.
    const naming = PLAYER_COMMANDS.filter(({ path }) =>
      /cast|log|undo|character show|give|ally|strike/.test(path),
    );
    const turns = [...PLAYER_COMMANDS, ...naming, ...naming]
      .map((command) => ({ command, order: int(0, 1e6) }))
      .sort((a, b) => a.order - b.order);
    for (const [index, { command }] of turns.entries()) {
      const seat = pick([ann, bo]);
      const line =
        index === turns.length >> 1
          ? '/character delete name:Xanthrop'
          : pick(GM_LINES).replace('@', pick(HIDDEN));
      const asked = await gm.type(line);
      const yes = asked.buttons.find((label) => ['Undo', 'Delete'].includes(label));
      if (yes) await gm.press(yes);
      // Discord itself turns away text that is too long, or is no member's name.
      await playerTypes(seat, command).catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
      });
      await pressSomething(seat);
      if (percent(10)) await table.advance(130);
      expect(leaks, `after ${line} and ${command.path}`).toEqual([]);
    }

    for (const id of ids)
      for (const control of [`log:0:${id}`, `spells:0:::${id}`, `offer:${id}`]) await ann.forge(control);
    for (let page = await ann.type('/log'); page.buttons.includes('Older');)
      page = await ann.press('Older', page);
    const files = [...(await ann.type('/data export')).files, ...(await gm.type('/log recap:true')).files];
    expect(files).toHaveLength(3);
    for (const { data } of files) inspect(JSON.stringify(String(data)));
    expect(leaks).toEqual([]);

    await gm.type('/gm reveal character:Zorblax the Vile');
    expect(leaks.join()).toContain('Zorblax');
  },
);
