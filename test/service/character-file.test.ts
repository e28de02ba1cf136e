import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { TEMPLATES } from '../../src/content/templates.js';
import { STARTER_SPELLS } from '../../src/content/spells/index.js';
import { readCharacterFile, writeCharacterFile } from '../../src/service/character-files/jobs.js';
import { characterFile } from '../../src/service/character-files/format.js';
import { roomForSpells } from '../../src/rules/spells/homebrew.js';
import { openGame } from '../support/game.js';

/** Files like this one are on players' disks, so it must always import. Never edit it. */
const VERSION_1 = readFileSync(new URL('../fixtures/character-v1.json', import.meta.url), 'utf8');

const read = (text) => readCharacterFile({ name: 'a.json', bytes: Buffer.from(text) });
function edited(change) {
  const file = JSON.parse(VERSION_1);
  change(file);
  return JSON.stringify(file);
}
const exportOf = async (game, name) => characterFile(await game.state(), await game.sheet(name));
const spellsOf = async (game) => (await game.state()).records.spell.peekAll();

describe('importing', () => {
  test('a version 1 file gives its character, items, effects and homebrew', async () => {
    const game = await openGame();
    await game.ann.do('importCharacter', { file: read(VERSION_1) });
    const [moth] = await spellsOf(game);
    expect(moth).toMatchObject({ name: 'Moth Light', mp: 2, stars: 'infinite' });
    const file = await exportOf(game, 'Zoë');
    const original = JSON.parse(VERSION_1);
    const renumbered = JSON.parse(VERSION_1.replaceAll(original.homebrew[0].id, moth.id));
    expect(file.character).toMatchObject(renumbered.character);

    await game.ann.do('cast', { spell: 'Moth Light', target: 'the door' });
    expect(await game.sheet('Zoë')).toMatchObject({ ownerId: game.ann.caller.userId, pools: { mp: 19 } });
  });

  test.each([
    ['ann', true],
    ['gm', false],
  ])('by %s, a new spell is for its holder alone: %s', async (seat, retired) => {
    const game = await openGame();
    await game[seat].do('importCharacter', { file: read(VERSION_1) });
    expect(await spellsOf(game)).toMatchObject([{ retired }]);
  });

  test('never changes a spell that is here, and adds none that the character lacks', async () => {
    const game = await openGame();
    await game.homebrew({ name: 'moth light', mp: 9 });
    const text = edited((file) => file.homebrew.push({ id: 'extra', name: 'Stowaway' }));
    await game.gm.do('importCharacter', { file: read(text) });
    const spells = await spellsOf(game);
    expect(spells).toMatchObject([{ name: 'moth light', mp: 9 }]);
    expect((await game.sheet('Zoë')).spells.at(-1).spellId).toBe(spells[0].id);
  });

  test('a player gets no pool above its maximum, and no NPC', async () => {
    const game = await openGame();
    const text = edited((file) =>
      Object.assign(
        file,
        { npc: true },
        { character: { ...file.character, pools: { ...file.character.pools, hp: 900 } } },
      ),
    );
    await game.ann.do('importCharacter', { file: read(text) });
    expect(await game.sheet('Zoë')).toMatchObject({ ownerId: game.ann.caller.userId, pools: { hp: 40 } });
  });

  test('a taken name needs another, and an undo takes the spells back too', async () => {
    const game = await openGame();
    await game.bo.do('createCharacter', { name: 'ZOË' });
    expect(await game.ann.refused('importCharacter', { file: read(VERSION_1) })).toContain('ZOË');
    await game.ann.do('importCharacter', { file: read(VERSION_1), name: 'Zed' });
    await (await game.ann.do('undo')).answer('yes');
    expect(await spellsOf(game)).toEqual([]);
  });

  test('a spell that the file does not define is refused', async () => {
    const game = await openGame();
    const file = read(edited((each) => (each.homebrew = [])));
    expect(await game.ann.refused('importCharacter', { file })).toContain('tk7cee0968bb37');
  });

  test('gm-only-sheets keeps imports and edits to GMs', async () => {
    const game = await openGame();
    await game.ann.do('createCharacter', { name: 'Ann' });
    await game.gm.do('changeSetting', { setting: 'gm-only-sheets', value: 'on' });
    expect(await game.ann.refused('importCharacter', { file: read(VERSION_1) })).toContain('gm-only-sheets');
    expect(await game.ann.refused('setField', { field: 'lore', value: '9' })).toContain('gm-only-sheets');
  });

  test('a GM, and nobody else, imports a character for a player', async () => {
    const game = await openGame();
    const args = { file: read(VERSION_1), name: 'Gift', ownerId: game.bo.caller.userId };
    expect(await game.ann.refused('importCharacter', args)).toContain('Only a GM');
    await game.gm.do('importCharacter', args);
    expect((await game.sheet('Gift')).ownerId).toBe(game.bo.caller.userId);
  });
});

describe('an outsized character', () => {
  /** Carries `count` spells of its own, in spellbooks. */
  const library = (count, prefix = 'Spell', description = '') =>
    edited(({ character, homebrew }) => {
      const ids = Array.from({ length: count }, (_, index) => `${prefix} ${index}`);
      homebrew.push(...ids.map((id) => ({ id, name: id, description })));
      for (let at = 0; at < count; at += 50) {
        const book = { kind: 'spellbook', carried: 'pack', capacity: 50, spellIds: ids.slice(at, at + 50) };
        character.items.push({ ...character.items[0], ...book });
      }
    });

  test('brings spells out of its player’s own share, which deleting it frees', async () => {
    const game = await openGame();
    await game.ann.do('importCharacter', { file: read(library(249)) });
    const second = { file: read(library(1, 'Other')), name: 'Zed' };
    expect(await game.ann.refused('importCharacter', second)).toContain('that would make 251');
    expect(roomForSpells(await game.state())).toBe(2000);
    await (await game.ann.do('deleteCharacter', { name: 'Zoë' })).answer('yes');
    expect(await spellsOf(game)).toEqual([]);
    await game.ann.do('importCharacter', second);
    expect(await spellsOf(game)).toHaveLength(2);
  });

  test('is read back from its export, however long its spells are', () => {
    const file = read(library(1999));
    for (const spell of file.homebrew) spell.description = '\u0001'.repeat(1000);
    const written = writeCharacterFile(file);
    expect(written.name).toBe('zo.json.gz');
    expect(readCharacterFile(written)).toEqual(file);
  });

  test('keeps only the uses that count', async () => {
    const game = await openGame();
    const text = edited(({ character }) => {
      character.uses = [
        ...Array(5000).fill(character.uses[0]),
        ...Array(5000).fill({ spellId: 'heal', day: 1 }),
      ];
    });
    await game.ann.do('importCharacter', { file: read(text) });
    const { uses } = await game.sheet('Zoë');
    expect([uses.length, uses.some(({ spellId }) => spellId === 'heal')]).toEqual([500, false]);
  });

  test('is refused for its size before its content is looked at', () => {
    const ones = (count) => edited(({ character }) => (character.items[0].spellIds = Array(count).fill(1)));
    expect(() => read(ones(1_000_000))).toThrow('more than a million values');
    expect(() => read(ones(100_000))).toThrow(/items\.0\.spellIds: has too many entries \(100000\)$/);
    expect(() => read(ones(300))).toThrow(/^(?:.*\n){11}…and more\.$/);
  });
});

describe('whatever play makes of a character can be read back', () => {
  const expectReadable = (file) => expect(read(JSON.stringify(file))).toEqual(file);

  test('each template', async () => {
    const game = await openGame();
    for (const { id } of TEMPLATES) {
      await game.ann.do('createCharacter', { name: id, template: id });
      expectReadable(await exportOf(game, id));
    }
  });

  test('under each lasting starter spell, and far past a maximum', { timeout: 120_000 }, async () => {
    const game = await openGame();
    await game.gm.do('changeSetting', { setting: 'counterspell', value: 'off' });
    await game.gm.do('createNpcs', { name: 'Lich', template: 'mage', hp: 9999 });
    for (const pool of ['mp', 'hp'])
      await game.gm.do('heal', { character: 'Lich', amount: '50000', pool, pastMaximum: true });
    for (const { id } of STARTER_SPELLS.filter(({ duration, speed }) => duration ?? speed === 'weave')) {
      await game.gm.do('grant', { character: 'Lich', spell: id });
      await game.gm.do('cast', { as: 'Lich', spell: id, target: 'Lich' });
      const file = await exportOf(game, 'Lich');
      expectReadable(file);
      if (file.character.effects.length) await game.gm.do('clear', { character: 'Lich' });
    }
  });
});

describe('reading', () => {
  test.each([
    ['a byte-order mark', `\uFEFF${VERSION_1}`],
    ['CRLF', VERSION_1.replaceAll('\n', '\r\n')],
    ['decomposed accents', VERSION_1.normalize('NFD')],
  ])('%s changes nothing', (_, text) => {
    expect(read(text)).toEqual(read(VERSION_1));
  });

  test.each([
    ['a newer version', (file) => (file.version = 2), /version 2/],
    ['a version that never was', (file) => (file.version = 0), /version/],
    ['another format', (file) => (file.format = 'other'), /tomekeeper-character/],
    ['a missing field', (file) => delete file.character.pools, /character\.pools: is missing/],
    ['a misspelt stat', (file) => (file.character.stats.defence = 3), /defence/],
    ['a misspelt field of a spell', (file) => (file.homebrew[0].MP = 3), /homebrew\.0.*MP/],
    [
      'a misspelt field of a spell’s effect',
      (file) => (file.homebrew[0].effects[0].each = true),
      /effects\.0.*each/,
    ],
    ['a misspelt field of an effect', (file) => (file.character.effects[0].round = 3), /effects\.0.*round/],
    ['a level out of range', (file) => (file.character.stats.level = 25), /stats\.level.*24/],
    [
      'dice that cannot be rolled',
      (file) => (file.character.effects[1].substance.dice = 'lots'),
      /effects\.1/,
    ],
    [
      'a bonus beyond any roll',
      (file) => (file.character.effects[0].substance.amount = 2 ** 52),
      /effects\.0/,
    ],
  ])('%s is refused by name', (_, change, problem) => {
    expect(() => read(edited(change))).toThrow(problem);
  });

  test('text that is not JSON, or not UTF-8, is refused with the cause', () => {
    expect(() => read(VERSION_1.slice(0, 200))).toThrow(/JSON/);
    expect(() => read('{\n"version": 1,\n}')).toThrow(/line 3$/);
    expect(() => read(Buffer.from(VERSION_1, 'latin1'))).toThrow(/UTF-8/);
  });
});
