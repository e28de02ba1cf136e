import { expect, test } from 'vitest';
import { doubledTurns, strandedTurns, untoldTurns } from '../../../scripts/soak/automatic-turns.js';
import { check } from '../../../scripts/soak/check.js';
import { readStored } from '../../../scripts/soak/database.js';
import { PLAN } from '../../../scripts/soak/repertoire.js';
import { frozenTrackers } from '../../../scripts/soak/trackers.js';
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
  const announcement = { ...repeat, late: false };
  expect(problems({ traces: [...traces, announcement, { ...announcement, id: '2' }] })).toBe(
    'Messages 1 and 2 announce the same',
  );
  expect(problems({ traces: traces.slice(0, -1) })).toMatch(/^cast \w+ on \d+ never had a message$/);
  expect(problems({ traces: tracesWhileOpen })).toMatch(/^Message \d+ still has counter:/);
  expect(problems({ traces: [...traces, { ...report, id: '1', text: 'hush' }] })).toBe(
    'Message 1 shows a secret',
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

test('they catch an exploring message that is behind, and an automatic turn that is stranded, doubled or untold', async () => {
  const table = await openTable();
  const witness = new Witness(table.discord);
  const { ann, gm } = table;
  const stored = () => readStored(table.databaseUrl);
  await ann.type('/character create name:Ann');
  await gm.type('/map draw');
  await gm.submit({ plan: PLAN });
  await gm.type('/party move square:B2');
  const tracesAtStart = witness.traces;
  await ann.type('/party move square:C3');
  const { records } = await stored();
  expect(frozenTrackers(records, witness.traces)).toEqual([]);
  expect(frozenTrackers(records, tracesAtStart).join()).toMatch(/does not show \*\*Ann\*\* · C3$/);

  await gm.type('/gm npc name:Wolf squares:B4 auto-turn:always');
  table.dice(20, 1);
  await gm.press('Start fight');
  await ann.press('Next turn');
  const due = (await stored()).records;
  expect(strandedTurns(due)).toHaveLength(1);
  expect(strandedTurns(due.filter(({ kind }) => kind !== 'turnClock'))).toHaveLength(1);
  await table.advance(2);
  const played = await stored();
  expect(strandedTurns(played.records)).toEqual([]);
  expect(doubledTurns(played.entries)).toEqual([]);
  expect(untoldTurns({ ...played, sightings: [], traces: witness.traces })).toEqual([]);
  expect(untoldTurns({ ...played, sightings: [], traces: tracesAtStart })).toHaveLength(1);
  const turn = played.entries.at(-1);
  const neverPassed = { ...turn, body: turn.body.replaceAll('"type":"turn"', '"type":"none"') };
  expect(doubledTurns([neverPassed, turn]).join()).toMatch(/plays Wolf’s turn again$/);
});
