import { expect, test } from 'vitest';
import { check } from '../../../scripts/soak/check.js';
import { readStored } from '../../../scripts/soak/database.js';
import { frozenTrackers } from '../../../scripts/soak/shown.js';
import { Witness } from '../../../scripts/soak/witness.js';
import { openTable } from '../../support/table.js';
import { startFight } from './support.js';

test('the fault run’s checks pass a sound game, and catch each way of spoiling it', async () => {
  const table = await openTable();
  const witness = new Witness(table.discord);
  const creations = [
    await table.ann.type('/character create name:Ann'),
    await table.bo.type('/character create name:Bo'),
  ];
  const replies = [
    await table.ann.type('/cast spell:Heal'),
    await table.ann.type('/drop tome'),
    await table.gm.type('/undo'),
    await table.ann.type('/cast spell:Fireball target:Bo'),
  ];
  const whileOpen = await readStored(table.databaseUrl);
  const tracesWhileOpen = witness.traces;
  await table.advance(60);
  const { records, entries } = await readStored(table.databaseUrl);
  const [heal, refusal] = replies.map(({ exchange }) => exchange);
  const sightings = [...creations, ...replies].map(({ exchange }) => witness.sightingOf(exchange));
  const { traces } = witness;
  const sound = {
    records,
    entries,
    sightings,
    traces,
    restricted: [],
    log: ['{"level":30,"msg":"Fine"}'],
    secrets: ['hunter2'],
  };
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
  expect(problems(whileOpen)).toMatch(/^cast \w+ on \d+ is still open$/m);
  expect(problems(logged('postgresql://bot:hunter2@db'))).toBe('Line 1 of the log holds a secret');
  expect(problems(logged(`/webhooks/1/${heal.token}`))).toBe('Line 1 of the log holds a secret');
  expect(problems({ log: ['{"level":50,"msg":"Broken"}'] })).toContain('Broken');
  expect(problems({ records: [...records, { kind: 'draft', id: 'x', data: `"${heal.token}"` }] })).toBe(
    'The stored draft x holds a secret',
  );

  const report = traces.find(({ id }) => id === heal.main.id);
  const repeat = { ...report, id: '1', late: true, at: healed.at };
  const unanswered = sightings.map((one) =>
    one.id === heal.id ? { ...one, verdict: 'nothing', reports: [] } : one,
  );
  expect(problems({ sightings: unanswered })).toMatch(/^“Ann casts Heal.*was never shown$/);
  expect(problems({ sightings: unanswered, traces: [...traces, repeat] })).not.toContain('never shown');
  expect(problems({ traces: [...traces, repeat] })).toMatch(/“Ann casts Heal.*was shown more than once/);
  expect(problems({ traces: traces.slice(0, -1) })).toMatch(/^cast \w+ on \d+ never had a message$/);
  expect(problems({ traces: tracesWhileOpen })).toMatch(/^Message \d+ still has counter:/);
  expect(problems({ traces: [...traces, { ...report, id: '1', text: 'hush' }] })).toBe(
    'Message 1 shows a secret roll',
  );

  await startFight(table);
  const tracesAtFirstTurn = witness.traces;
  await table.gm.type('/encounter next');
  const later = await readStored(table.databaseUrl);
  expect(frozenTrackers(later.records, witness.traces)).toEqual([]);
  expect(frozenTrackers(later.records, tracesAtFirstTurn)).toHaveLength(1);

  const withLostCopy = [...witness.traces, ...tracesAtFirstTurn];
  const restricted = witness.traces.map(({ channelId }) => channelId);
  expect(frozenTrackers(later.records, withLostCopy)).toHaveLength(1);
  expect(frozenTrackers(later.records, withLostCopy, restricted)).toEqual([]);
  expect(frozenTrackers(later.records, tracesAtFirstTurn, restricted)).toHaveLength(1);
});
