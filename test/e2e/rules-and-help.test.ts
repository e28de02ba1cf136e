import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { TEMPLATES } from '../../src/content/templates.js';
import { termsOf, topicFor, TOPICS } from '../../src/discord/views/rules/terms.js';
import { AREA_SHAPES } from '../../src/rules/model/area.js';
import { CONDITIONS } from '../../src/rules/model/conditions.js';
import { DEFAULT_SETTINGS, PRESET_NAMES, SETTING_NAMES, SWITCHES } from '../../src/rules/model/settings.js';
import { EFFECT_KINDS } from '../../src/rules/model/spell-effects.js';
import { PROGRESSIONS, SCHOOLS, SPEEDS, SPELL_TYPES } from '../../src/rules/model/spell.js';
import { POOLS, resistanceName, RESISTANCES, statName, STATS } from '../../src/rules/model/stats.js';
import { titleCase } from '../../src/rules/text.js';
import { openTable } from '../support/table.js';

const PATHS = COMMANDS.flatMap((each) =>
  'subcommands' in each ? each.subcommands.map(({ name }) => `/${each.name} ${name}`) : `/${each.name}`,
);

test('every topic is found by its name and by each of its other words', async () => {
  const { ann } = await openTable();
  for (const topic of TOPICS) {
    for (const word of termsOf(topic)) expect(topicFor(word), word).toBe(topic);
    const reply = await ann.type(`/rules topic:${topic.id}`);
    expect([reply.text.split('\n')[0], reply.private]).toEqual([`Rules: ${titleCase(topic.id)}`, true]);
  }
  for (const [word, title] of Object.entries({
    tome: 'Tomes',
    P: 'Attributes',
    'Daily action': 'Daily Actions',
    overcas: 'Overcast',
  }))
    expect((await ann.type(`/rules topic:${word}`)).text).toContain(`Rules: ${title}\n`);
  // A near miss may be another word altogether, so it opens nothing.
  expect((await ann.type('/rules topic:hap')).text).toContain('Did you mean hp?');
  expect((await ann.type('/rules topic:ishap')).text).toContain('Did you mean mishaps?');
});

test('every term that the bot prints has a topic that speaks of it', () => {
  const settings = { ...DEFAULT_SETTINGS, switches: [...SWITCHES] };
  const numbers = STATS.filter((stat) => !/^(max|bonus|facet|star|resist)-/.test(stat)).map(statName);
  const terms = [
    ...[numbers, POOLS, RESISTANCES.map(resistanceName), CONDITIONS, SCHOOLS, SPELL_TYPES, SPEEDS].flat(),
    ...[PROGRESSIONS, AREA_SHAPES, EFFECT_KINDS, PRESET_NAMES, TEMPLATES.map(({ name }) => name)].flat(),
    ...'tome, scroll, talisman, spellbook, potion, weapon, grimoire, meditation, pick, power, facet, talent'.split(
      ', ',
    ),
    ...'rank, stars, rating, initiative, round, zone, chain, boost, ritual, leyline, mishap, fog, NPC, down'.split(
      ', ',
    ),
  ];
  const unexplained = terms.filter((term) => {
    const said = topicFor(term)
      ?.lines(settings, () => true)
      .join(' ')
      .toLowerCase()
      .replaceAll('-', ' ');
    return !said?.includes(term.toLowerCase().replaceAll('-', ' '));
  });
  expect(unexplained).toEqual([]);
  expect(SETTING_NAMES.filter((name) => !topicFor(name))).toEqual([]);
});

test('/rules alone has menus of the topics in play, and a topic leads to the words that it uses', async () => {
  const { ann } = await openTable();
  const { options } = await ann.type('/rules');
  expect(options).toEqual(
    expect.arrayContaining(['Casting', 'Rituals', 'Conditions', 'Spellbooks', 'Campaigns']),
  );
  expect(options).not.toContain('Dabbling');
  await ann.pick('Siphon');
  expect((await ann.pick('Stamina')).text).toContain('Stamina is wind');
  expect((await ann.press('All topics')).options).toEqual(options);
});

test('/rules answers with this server’s settings', async () => {
  const { gm, ann, elsewhere } = await openTable();
  await gm.type('/settings set setting:check-dice value:3d6');
  await gm.type('/settings set setting:counter-window value:45');
  expect((await ann.type('/rules topic:counterspell')).text).toMatch(/3d6[^]*45 seconds/);
  expect((await elsewhere.ann.type('/rules topic:counterspell')).text).toMatch(/1d20[^]*20 seconds/);
});

test('a rule that is off offers a GM the switch that brings it back', async () => {
  const { gm, ann } = await openTable();
  await gm.type('/settings set setting:mana value:off');
  expect((await gm.suggest('/rules topic:')).map(({ value }) => value)).not.toContain('counterspell');
  expect((await ann.type('/rules topic:counterspell')).buttons).toEqual(['All topics']);
  await gm.press('Turn mana on', await gm.type('/rules topic:counterspell'));
  expect((await gm.type('/rules topic:counterspell')).text).toContain('1d20');
});

test('/help opens on the reader’s page, which for a GM is three steps', async () => {
  const { gm, ann } = await openTable();
  const pages = [await gm.type('/help'), await ann.type('/help')];
  expect(pages.map(({ buttons }) => buttons)).toEqual([
    [
      'GM panel',
      'Sample adventure',
      'Create a character',
      'Tutorial',
      'Rules',
      'For players',
      'All commands',
    ],
    ['Create a character', 'Tutorial', 'Rules', 'For GMs', 'All commands'],
  ]);
  expect(pages[0].text.match(/^\d+\./gm)).toEqual(['1.', '2.', '3.']);
  for (const { message, private: isPrivate } of pages) {
    const named = JSON.stringify(message.embeds).match(/(?<=`)\/[a-z -]+|(?<=<)\/[a-z -]+(?=:)/g);
    expect(PATHS).toEqual(expect.arrayContaining(named));
    expect(isPrivate).toBe(true);
  }
  expect((await gm.press('GM panel')).buttons).toContain('Drop a tome');
});

test('All commands is a menu of topics, which has every command once, and none of a GM’s for a player', async () => {
  const { gm, ann } = await openTable();
  const listedFor = async (seat) => {
    await seat.type('/help');
    const listed = [];
    for (const topic of (await seat.press('All commands')).options) {
      const { description } = (await seat.pick(topic)).message.embeds[0];
      listed.push(...description.match(/(?<=^<)\/[a-z -]+(?=:)/gm));
      expect(description.split('\n').length, topic).toBeLessThanOrEqual(12);
    }
    return listed;
  };
  expect((await listedFor(gm)).sort()).toEqual(PATHS.filter((path) => path !== '/help').sort());
  const forPlayers = await listedFor(ann);
  expect(forPlayers).toContain('/encounter join');
  expect(
    forPlayers.filter((path) => /^\/(gm|drop|bestiary|homebrew|encounter start|settings set)/.test(path)),
  ).toEqual([]);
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

  expect(await raw('/roll dice:d6 save-as:d20')).toContain(`Try </roll:${idOf('roll')}> \`save-as:\``);
  const help = await raw('/help');
  expect(help).toContain(`</character create:${idOf('character')}> makes`);
  expect(help).toContain(
    '[Privacy policy](https://example.com/privacy_%28bot%29) · [Contact the host](https://example.com/mail)',
  );
});

test('/help leaves out the rules that are off', async () => {
  const { gm, ann } = await openTable();
  expect((await ann.type('/help')).text).toContain('Counter');
  await gm.type('/settings preset name:mage-wars');
  expect((await ann.type('/help')).text).not.toMatch(/Counter|MP/);
});
