import { expect, test } from 'vitest';
import { check } from '../../../scripts/soak/check.js';
import { readStored } from '../../../scripts/soak/database.js';
import { sightingOf } from '../../../scripts/soak/witness.js';
import { tableOfTwo } from './support.js';

test('the fault run’s checks pass a sound game, and catch each way of spoiling it', async () => {
  const table = await tableOfTwo();
  const replies = [
    await table.ann.type('/cast spell:Heal'),
    await table.ann.type('/drop tome'),
    await table.gm.type('/undo'),
    await table.ann.type('/cast spell:Fireball target:Bo'),
  ];
  const whileOpen = await readStored(table.databaseUrl);
  await table.advance(20);
  const { records, entries } = await readStored(table.databaseUrl);
  const [heal, refusal] = replies.map(({ exchange }) => exchange);
  const creations = entries
    .slice(0, 2)
    .map(({ cause }) => ({ id: cause, verdict: 'confirmed', token: cause }));
  const sightings = [...creations, ...replies.map(({ exchange }) => sightingOf(exchange))];
  const sound = { records, entries, sightings, log: ['{"level":30,"msg":"Fine"}'], secrets: ['hunter2'] };
  const problems = (change) =>
    Object.values(check({ ...sound, ...change }))
      .flat()
      .join('\n');
  const healed = entries.find(({ cause }) => cause === heal.id);
  const withHeal = (...changed) => ({ entries: entries.flatMap((one) => (one === healed ? changed : one)) });
  const logged = (text) => ({ log: [`{"level":40,"msg":"${text}"}`] });

  expect(sightings.slice(2).map(({ verdict }) => verdict)).toEqual([
    'confirmed',
    'refused',
    'asked',
    'confirmed',
  ]);
  expect(problems({})).toBe('');
  expect(problems(withHeal())).toContain('seen as confirmed, and stored 0 times');
  expect(problems(withHeal(healed, healed))).toContain('seen as confirmed, and stored 2 times');
  expect(problems(withHeal({ ...healed, cause: refusal.id }))).toContain(
    'seen as refused, and stored 1 times',
  );
  expect(problems(withHeal({ ...healed, cause: '1' }))).toContain('Nobody sent 1');
  expect(problems(withHeal({ ...healed, body: healed.body.replaceAll('"mp":23', '"mp":22') }))).toMatch(
    /^Entry \d+ does not follow from the last state of character/,
  );
  expect(
    problems({ records: records.map((row) => ({ ...row, data: row.data.replace('"mp":18', '"mp":23') })) }),
  ).toMatch(/^The ledger does not give the stored character/);
  expect(problems({ records: records.filter(({ kind }) => kind !== 'player') })).toContain('is not stored');
  expect(problems(whileOpen)).toMatch(/^cast \w+ on \d+ is still open$/);
  expect(problems(logged('postgresql://bot:hunter2@db'))).toBe('Line 1 of the log holds a secret');
  expect(problems(logged(`/webhooks/1/${heal.token}`))).toBe('Line 1 of the log holds a secret');
  expect(problems({ log: ['{"level":50,"msg":"Broken"}'] })).toContain('Broken');
});
