import { describe, expect, test } from 'vitest';
import { STARTER_SPELLS } from '../../src/content/spells/index.js';
import { TEMPLATES } from '../../src/content/templates.js';
import { openTable, type Reply, type TableSeat } from '../support/table.js';

const UNSPOKEN = {
  'mage-wars': /\bMP\b|magic points/i,
  'fourth-crusade':
    /\bslots?\b|\bstars?\b|★|\bschools?\b|minimum level(?! \d+, to learn it)|daily action|\brank \d/i,
};

/** A change of preset has to name the rules that it turns on and off. */
const withoutPresetNews = (text: string) => text.replace(/^Now on:(?:\n- .*)+|^Now off: .*/gm, '');

const NOT_ON_SHEETS = {
  'mage-wars': ['Resolve', 'Sanity', 'Spellcasting'],
  'fourth-crusade': ['Lore', 'Transcription', 'Bludgeon', 'Intelligence'],
};

test('a pure preset’s sheets and fields have only its own game’s numbers', async () => {
  const { gm, ann } = await openTable();
  await ann.type('/character create name:Ann');
  const named = async (words: string[]) => {
    let text = (await ann.type('/character show')).text + (await ann.press('More')).text;
    for (const word of words)
      text += (await ann.suggest(`/character set field:${word}`)).map(({ name }) => name).join();
    return words.filter((word) => text.toLowerCase().includes(word.toLowerCase()));
  };
  for (const words of Object.values(NOT_ON_SHEETS)) expect(await named(words)).toEqual(words);
  for (const [preset, words] of Object.entries(NOT_ON_SHEETS)) {
    await gm.type(`/settings preset name:${preset}`);
    expect(await named(words)).toEqual([]);
  }
});

test('a creature’s card has Spellcasting only where it counts', async () => {
  const { gm } = await openTable();
  expect((await gm.type('/bestiary show name:Witch Hunter')).text).toContain('Spellcasting +8');
  await gm.type('/settings preset name:mage-wars');
  expect((await gm.type('/bestiary show name:Witch Hunter')).text).not.toMatch(/Spellcasting|talent/);
});

test('a blended sheet says what the other presets must not', async () => {
  const { ann } = await openTable();
  const { text } = await ann.type('/character create name:Ann');
  for (const words of Object.values(UNSPOKEN)) expect(text).toMatch(words);
});

describe.each(['mage-wars', 'fourth-crusade'] as const)('under %s', (preset) => {
  /** Plays lines, keeping every word that the bot shows, menus and buttons included. */
  async function listen() {
    const table = await openTable();
    const heard: string[] = [];
    const hear = (cause: string, reply: Reply) => {
      const controls = reply.messages.map(({ components }) =>
        [...JSON.stringify(components).matchAll(/"(?:label|description|placeholder)":"([^"]*)"/g)]
          .map(([, text]) => text)
          .join('\n'),
      );
      expect(reply.allText, cause).not.toBe('');
      for (const line of [withoutPresetNews(reply.allText), ...controls].join('\n').split('\n'))
        heard.push(`${line} ⇐ ${cause}`);
      return reply;
    };
    const play = async (seat: TableSeat, ...lines: string[]) => {
      for (const line of lines) hear(line, await (line.startsWith('/') ? seat.type(line) : seat.press(line)));
    };
    const suggest = async (seat: TableSeat, ...lines: string[]) => {
      for (const line of lines)
        heard.push(...(await seat.suggest(line)).map(({ name }) => `${name} ⇐ ${line}`));
    };
    const turnPages = async (seat: TableSeat, line: string, button: RegExp) => {
      let page = hear(line, await seat.type(line));
      for (let label; (label = page.buttons.find((each) => button.test(each)));)
        page = hear(line, await seat.press(label, page));
    };
    const slips = () => heard.filter((line) => UNSPOKEN[preset].test(line.split(' ⇐ ')[0] ?? ''));
    await table.gm.type(`/settings preset name:${preset}`);
    await play(table.ann, '/character create name:Ann');
    return { table, play, suggest, turnPages, slips, gm: table.gm, ann: table.ann, bo: table.bo };
  }

  test('sheets and their edits keep to the rule set', async () => {
    const { gm, ann, bo, play, suggest, slips } = await listen();
    for (const { id } of TEMPLATES) await play(bo, `/character create name:A ${id} template:${id}`);
    await play(gm, '/gm npc name:Witch', '/character show name:Witch', '/character list');
    await play(ann, '/character set field:reason value:2', '/character set field:nonsense value:2');
    await play(ann, '/character level-up', '/character show', '/rest', '/rest length:long', '/log');
    await suggest(
      ann,
      '/character show name:',
      ...Array.from('aeioms', (letter) => `/character set field:${letter}`),
    );
    await suggest(gm, '/gm effect character:Ann effect:');
    expect(slips()).toEqual([]);
  });

  test('spell cards, lists and suggestions keep to the rule set', async () => {
    const { gm, ann, play, suggest, turnPages, slips } = await listen();
    for (const { id, name } of STARTER_SPELLS) {
      await play(ann, `/spell show spell:${id}`);
      await suggest(ann, `/spell learn spell:${name}`);
    }
    await turnPages(ann, '/spell list', /next/i);
    await play(ann, '/spell list mine:true', '/spell learn spell:Earthquake', '/spell learn spell:Smite');
    await suggest(
      ann,
      '/cast spell:',
      '/spell show spell:',
      '/spell memorize spell:',
      '/spell forget spell:',
    );
    await suggest(gm, '/drop tome spell:', '/gm grant character:Ann spell:');
    expect(slips()).toEqual([]);
  });

  test('drops, study, the log and undo keep to the rule set', async () => {
    const { table, gm, ann, play, suggest, turnPages, slips } = await listen();
    await gm.type('/settings preset name:blended');
    await gm.type('/drop item name:Opal mp:9 bonuses:star-rating 1, cost -1 to:Ann');
    await gm.type(`/settings preset name:${preset}`);
    for (const kind of ['tome spell:Gust', 'scroll spell:Douse', 'talisman', 'spellbook', 'item']) {
      await play(gm, `/drop ${kind}`);
      await play(ann, 'Claim');
    }
    await play(
      ann,
      '/inventory wear item:Opal',
      '/inventory show',
      '/character show',
      '/tome study tome:Gust',
    );
    table.dice(20);
    await play(ann, '/scroll copy scroll:Douse', 'Transcribe', '/spellbook write spell:Gust');
    await play(ann, '/spell forget spell:Gust', '/spell memorize spell:Douse', '/spellbook show');
    await suggest(ann, '/inventory give item:', '/tome study tome:', '/cast spell:', '/undo action:');
    await play(gm, '/undo', 'Undo');
    await play(ann, '/character set field:reason value:1', '/undo', 'Undo');
    await turnPages(gm, '/log', /older/i);
    expect(slips()).toEqual([]);
  });

  test('a fight keeps to the rule set', async () => {
    const { table, gm, ann, play, suggest, turnPages, slips } = await listen();
    table.dice(20, 1);
    await play(gm, '/encounter start party:true', '/gm npc name:Witch hp:200', '/encounter next');
    await play(ann, '/cast spell:Fireball target:Witch', '/cast spell:Mage Armor', '/cast spell:Heal');
    await table.advance(20);
    await suggest(ann, '/cast spell:', '/cast spell:Fireball target:');
    await play(gm, '/cast spell:Fireball target:Ann as:Witch', '/encounter next', '/encounter next');
    await table.advance(20);
    await play(gm, '/encounter show', 'Details', '/encounter end', '/undo', 'Undo');
    await turnPages(gm, '/log', /older/i);
    expect(slips()).toEqual([]);
    expect(ann.sees.filter(({ text }) => UNSPOKEN[preset].test(withoutPresetNews(text)))).toEqual([]);
  });

  test('/help and /rules keep to the rule set', async () => {
    const { gm, ann, play, suggest, slips } = await listen();
    await play(ann, '/help', 'All commands', 'For GMs');
    await play(gm, '/help');
    await suggest(ann, '/rules topic:');
    // A topic whose rule is off has to name that rule.
    const inPlay = (await ann.type('/rules')).options;
    await play(ann, '/rules', ...inPlay.map((topic) => `/rules topic:${topic}`));
    expect(inPlay).toContain('Books');
    expect(slips()).toEqual([]);
  });
});
