import { randomBytes } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { select } from '../../scripts/soak/database.js';
import { scratchDatabaseUrl } from '../support/database.js';
import { openGame } from '../support/game.js';

const MEGABYTE = 2 ** 20;
const ELSEWHERE = { guildId: '100000000000000002', channelId: '200000000000000002' };
const organizer = (caller) => ({
  ...caller,
  placeOf: (channelId) => ({ guildId: caller.guildId, channelId }),
});
const DOT = createCanvas(1, 1).toBuffer('image/png');
const picture = (size) => Buffer.concat([DOT, randomBytes(size - DOT.length)]);

async function openExported() {
  const databaseUrl = await scratchDatabaseUrl();
  const game = await openGame({ databaseUrl });
  await game.ann.do('createCharacter', { name: 'Ann' });
  await game.gm.in('200000000000000009').do('dropRecord', { kind: 'tome', spell: 'Heal' });
  const importer = organizer({ ...game.gm.caller, ...ELSEWHERE });
  return {
    ...game,
    databaseUrl,
    exportParts: async () => (await game.service.founding.export(game.gm.caller)).parts,
    async importParts(parts) {
      await game.service.founding.import(importer, async () => parts, { from: 0 });
      return game.service.campaigns.find(importer);
    },
  };
}

test('a campaign with all the pictures that it may hold is exported in parts, and imported', async () => {
  const { service, gm, wait, exportParts, importParts } = await openExported();
  const { guildId } = gm.caller;
  const pictures = Array.from({ length: 4 }, () => picture(4 * MEGABYTE));
  const ids = [];
  for (const bytes of pictures) {
    ids.push(await service.pictures.put(guildId, bytes));
    await wait(1);
  }
  await service.updateConversation(gm.caller, ({ records }) => {
    records.character.filter(() => true)[0].portraitId = ids[0];
  });
  await expect(service.pictures.put(guildId, DOT)).rejects.toThrow('limit of 16 MB');

  const parts = await exportParts();
  expect(parts.map(({ length }) => Math.round(length / MEGABYTE))).toEqual([8, 8, 0]);
  await expect(importParts(parts.slice(0, 2))).rejects.toThrow('attach them all');
  const { id } = await importParts(parts);
  expect(pictures[3].equals(await service.pictures.get(id, ids[3]))).toBe(true);

  // The oldest that no record uses gives way.
  await wait(61);
  await service.pictures.put(guildId, DOT);
  const kept = await Promise.all(ids.map(async (each) => Boolean(await service.pictures.get(guildId, each))));
  expect(kept).toEqual([true, false, true, true]);
});

test('nothing that is imported, or that an undo brings back, names a channel of the old server', async () => {
  const { store, exportParts, importParts } = await openExported();
  const { id } = await importParts(await exportParts());
  const texts = await store.read(id, async (reader) => [
    ...(await reader.records()).map(({ data }) => data),
    ...(await reader.entries({}, 10)).map(({ body }) => body),
  ]);

  expect(new Set(texts.join().match(/2\d{17}/g))).toEqual(new Set([ELSEWHERE.channelId]));
});

test('a bad file is refused with its fault, and leaves nothing behind', async () => {
  const { databaseUrl, exportParts, importParts } = await openExported();
  const [file] = await exportParts();
  const text = gunzipSync(file).toString();
  const edited = (from, to) => gzipSync(text.replace(from, to));
  const withLines = (lines) =>
    edited(/\{"is":"end","lines":(\d+).*/, (_end, count) =>
      [...lines, { is: 'end', lines: Number(count) + lines.length }]
        .map((line) => JSON.stringify(line))
        .join('\n'),
    );
  const character = (id) => ({ is: 'record', kind: 'character', id, stamp: 0, data: '{}' });

  for (const [bytes, complaint] of [
    [Buffer.from('name,mp\n'), 'not a file that /campaign export made'],
    [file.subarray(0, -30), /cut short|not a file/],
    [edited(/.*"kind":"player".*\n/, ''), 'cut short or damaged'],
    [edited('"kind":"player"', '"kind":"question"'), 'cut short or damaged'],
    [edited('"seq":1,', '"seq":2,'), 'cut short or damaged'],
    [edited(/"dataVersion":\d+/, '"dataVersion":99'), 'newer version'],
    [edited(/\n/, `\n${' '.repeat(7 * MEGABYTE)}`), 'unpacks to more'],
    [withLines(Array.from({ length: 500 }, (_, at) => character(`c${at}`))), 'more character data'],
    [withLines([{ is: 'picture', bytes: 'AAAA' }]), 'not a PNG'],
  ])
    await expect(importParts([bytes])).rejects.toThrow(complaint);

  expect(await select(databaseUrl, `SELECT "id" FROM "Campaign" WHERE "id" <> "guildId"`)).toEqual([]);
});

test('a server has at most 25 campaigns, besides the default', async () => {
  const { service, gm } = await openGame();
  const create = (number) => service.founding.create(organizer(gm.caller), { name: `Game ${number}` });
  for (let number = 1; number <= 25; number++) await create(number);

  await expect(create(26)).rejects.toThrow('limit of 25 campaigns');
});
