import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { boundPassedBy, BOUNDS } from '../../src/rules/model/bounds.js';
import { SCHEMAS } from '../../src/service/state/records.js';
import { openGame } from '../support/game.js';

const ELSEWHERE = { guildId: '100000000000000002', channelId: '200000000000000002' };
const PRONE = { name: 'Prone', substance: { kind: 'condition', condition: 'prone' }, rounds: null };
const effects = (count) =>
  Array.from({ length: count }, (_, at) => {
    return { ...PRONE, id: `e${at}`, spellId: null, sourceId: null, since: null, channelId: '1' };
  });

async function openFight() {
  const game = await openGame();
  await game.ann.do('createCharacter', { name: 'Ann' });
  await game.gm.do('startEncounter', {});
  await game.ann.do('join', {});
  const [file] = (await game.service.founding.export(game.gm.caller)).parts;
  const caller = { ...game.gm.caller, ...ELSEWHERE };
  const importer = { ...caller, placeOf: (channelId) => ({ guildId: caller.guildId, channelId }) };
  /** `edit` gets the JSON inside each line that `matches`. */
  const importEdited = (matches, edit) => {
    const lines = gunzipSync(file)
      .toString()
      .trim()
      .split('\n')
      .map((text) => JSON.parse(text));
    for (const line of lines.filter(matches)) {
      const field = line.is === 'entry' ? 'body' : 'data';
      const value = JSON.parse(line[field]);
      edit(value);
      line[field] = JSON.stringify(value);
    }
    const edited = gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
    return game.service.founding.import(importer, async () => [edited], {});
  };
  return {
    ...game,
    importEdited,
    undoThere: (action) => game.service.act(caller, 'undo', 'undo', { action }),
  };
}

test.each([
  ['60 entries in “effects”', 'character', (sheet) => (sheet.effects = effects(15_000))],
  ['500 characters in “name”', 'character', (sheet) => (sheet.name = 'a'.repeat(1e6))],
  ['40 entries in “traits”', 'character', (sheet) => (sheet.traits = Array(9000).fill('Tall'))],
  ['0 to 24 for “level”', 'character', (sheet) => (sheet.stats.level = 1e9)],
  ['-200 to 200 for “row”', 'encounter', (fight) => (fight.combatants[0].square = { column: 0, row: 1e9 })],
  ['0 to 5 for “side”', 'encounter', (fight) => (fight.combatants[0].side = 9)],
  ['80 entries in “combatants”', 'encounter', (fight) => (fight.combatants = Array(81).fill({}))],
])('a campaign file is refused for passing the limit of %s', async (limit, kind, edit) => {
  const { importEdited } = await openFight();
  await expect(importEdited((line) => line.kind === kind, edit)).rejects.toThrow(`the limit of ${limit}`);
});

test('an undo does not bring in what the import would have refused', async () => {
  const { importEdited, undoThere } = await openFight();
  await importEdited(
    ({ is }) => is === 'entry',
    ({ patches }) => {
      for (const { kind, before } of patches)
        if (kind === 'character' && before) before.effects = effects(100);
    },
  );
  await expect(undoThere()).rejects.toThrow('The history of that action is damaged');
});

test('a commit past a bound is refused, and a stored record past one is set aside', async () => {
  const { service, store, gm, sheet, state } = await openFight();
  const ann = { ...(await sheet('Ann')), effects: effects(61) };
  await expect(
    service.updateConversation(gm.caller, ({ records }) => records.character.put(ann)),
  ).rejects.toMatchObject({ name: 'Refusal', message: expect.stringContaining('60 entries in “effects”') });

  const updated = [{ kind: 'character', id: ann.id, stamp: 1, dueAt: null, data: JSON.stringify(ann) }];
  await store.transact(gm.caller.guildId, (rows) => rows.write({ created: [], updated, deleted: [] }));
  await service.read(gm.caller, ({ records }) => records.character.peekAll());
  expect((await state()).records.setAside.peekAll()).toMatchObject([{ kind: 'character', name: 'Ann' }]);
});

test('a field that is not listed is bounded all the same', () => {
  const nested = JSON.parse('['.repeat(40) + ']'.repeat(40));
  expect(
    ['x'.repeat(50_001), Array(10_001).fill(0), 2e15, nested, Date.UTC(2100, 0)].map((novelty) =>
      boundPassedBy('character', { novelty }),
    ),
  ).toEqual([
    '50000 characters in “novelty”',
    '10000 entries in “novelty”',
    '-1000000000000000 to 1000000000000000 for “novelty”',
    '30 levels of nesting',
    undefined,
  ]);
});

test('each listed bound names a field that is stored', () => {
  const stored = new Set();
  const collect = (schema, holder) => {
    if (typeof schema !== 'object' || !schema) return;
    for (const name of schema.propertyNames?.enum ?? []) stored.add(`${holder}.${name}`);
    for (const [field, part] of Object.entries(schema.properties ?? {})) {
      stored.add(`${holder}.${field}`).add(`*.${field}`);
      collect(part, field);
    }
    for (const part of [schema.items, schema.anyOf, schema.oneOf].flat()) collect(part, holder);
  };
  for (const [kind, schema] of Object.entries(SCHEMAS))
    collect(z.toJSONSchema(schema, { unrepresentable: 'any', io: 'input' }), kind);

  const listed = Object.entries(BOUNDS).flatMap(([holder, fields]) =>
    Object.keys(fields).map((field) => `${holder}.${field}`),
  );
  expect(listed.filter((name) => !name.endsWith('.*') && !stored.has(name))).toEqual([]);
});
