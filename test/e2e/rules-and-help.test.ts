import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { TOPICS } from '../../src/discord/views/rules-topics.js';
import { titleCase } from '../../src/rules/text.js';
import { openTable } from '../support/table.js';

const PATHS = COMMANDS.flatMap((each) => [
  `/${each.name}`,
  ...('subcommands' in each ? each.subcommands.map(({ name }) => `/${each.name} ${name}`) : []),
]);

test('every topic is found by its name and by each of its other words', async () => {
  const { ann } = await openTable();
  for (const { id, also } of TOPICS) {
    for (const word of [id, ...also.split(', ')]) {
      const reply = await ann.type(`/rules topic:${word}`);
      expect(reply.text.split('\n')[0], word).toContain(titleCase(id));
      expect(reply.private).toBe(true);
    }
  }
  expect((await ann.type('/rules topic:casting')).text).toMatch(/^[^\n]*Casting/);
  expect((await ann.type('/rules topic:hap')).text).toContain('Did you mean mishaps?');
});

test('/rules answers with this server’s settings', async () => {
  const { gm, ann, elsewhere } = await openTable();
  await gm.type('/settings set setting:check-dice value:3d6');
  await gm.type('/settings set setting:counter-window value:45');
  expect((await ann.type('/rules topic:counterspell')).text).toMatch(/3d6[^]*45 seconds/);
  expect((await elsewhere.ann.type('/rules topic:counterspell')).text).toMatch(/1d20[^]*20 seconds/);
});

test('a rule that is off names the switch that brings it back', async () => {
  const { gm } = await openTable();
  await gm.type('/settings set setting:mana value:off');
  const [advice] = /\/settings set .*value:on/.exec((await gm.type('/rules topic:counterspell')).text);
  expect((await gm.suggest('/rules topic:')).map(({ value }) => value)).not.toContain('counterspell');
  await gm.type(advice);
  expect((await gm.type('/rules topic:counterspell')).text).toContain('1d20');
});

test('/help opens on the reader’s page, and names only commands that exist', async () => {
  const { gm, ann } = await openTable();
  const pages = [await gm.type('/help'), await ann.type('/help'), await ann.press('All commands')];
  expect(pages.map(({ buttons }) => buttons)).toEqual([
    ['For players', 'All commands'],
    ['For GMs', 'All commands'],
    ['For players', 'For GMs'],
  ]);
  for (const { message, files, private: isPrivate } of pages) {
    const named = JSON.stringify(message.embeds).match(
      /(?<=`)\/[a-z-]+(?: [a-z-]+(?=[ `]))?|(?<=<)\/[a-z -]+(?=:)/g,
    );
    expect(PATHS).toEqual(expect.arrayContaining(named));
    expect([isPrivate, files]).toEqual([true, []]);
  }
  for (const { name } of COMMANDS.filter((each) => each.name !== 'help'))
    expect(pages[2].text).toContain(`/${name}`);
});

test('commands in refusals and /help can be pressed, and /help links the host’s pages', async () => {
  const hostPages = {
    privacyUrl: 'https://example.com/privacy_(bot)',
    contactUrl: 'https://example.com/mail',
  };
  const table = await openTable({ bot: { hostPages } });
  // After a restart nothing is registered, so the ids must come from the list.
  await table.restart();
  const idOf = (command) => table.discord.registry.commands.find(({ name }) => name === command).id;
  const raw = async (line) => (await table.ann.type(line)).message.embeds[0].description;

  expect(await raw('/rest')).toContain(`See </character create:${idOf('character')}>`);
  const help = await raw('/help');
  expect(help).toContain(`</character create:${idOf('character')}> \`name:Ada\` gives`);
  expect(help).toContain(`</cast:${idOf('cast')}> lists`);
  expect(help).toContain(
    '[Privacy policy](https://example.com/privacy_%28bot%29) · [Contact the host](https://example.com/mail)',
  );
  // Discord cannot run a command without its subcommand.
  expect((await table.ann.press('All commands')).message.embeds[0].description).toContain('`/character` ');
});

test('/help leaves out the rules that are off', async () => {
  const { gm, ann } = await openTable();
  expect((await ann.type('/help')).text).toContain('Counter');
  await gm.type('/settings preset name:mage-wars');
  expect((await ann.type('/help')).text).not.toMatch(/Counter|MP/);
});
