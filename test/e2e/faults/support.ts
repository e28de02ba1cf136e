import { onTestFinished, vi } from 'vitest';
import { BotProcess } from '../../../scripts/soak/bot-process.js';
import { readRecords, readStored, select, stall } from '../../../scripts/soak/database.js';
import { Seat } from '../../../src/practice/seat/seat.js';
import { openTable } from '../../support/table.js';
import { titleText } from '../../../src/rules/model/title.js';

/** The limit only catches a hang. */
export const until = (condition) => vi.waitUntil(condition, { timeout: 100_000, interval: 25 });

export async function tableOfTwo(options = {}) {
  const table = await openTable(options);
  await table.ann.type('/character create name:Ann');
  await table.bo.type('/character create name:Bo');
  return table;
}

export async function ledger(url) {
  return (await readStored(url)).entries.map((entry) => ({ ...entry, ...JSON.parse(entry.body) }));
}

export const titles = async (url) => (await ledger(url)).map(({ title }) => titleText(title));

export async function stored(url, kind) {
  return (await readRecords(url)).filter((row) => row.kind === kind).map(({ data }) => JSON.parse(data));
}

export async function stallDatabase(url) {
  const release = await stall(url);
  onTestFinished(async () => void (await release()));
  return release;
}

/** Keeps the matching requests waiting. `held` lists them. */
export function holdRequests(discord, matches) {
  const held = [];
  let release;
  const released = new Promise<undefined>((resolve) => (release = () => resolve(undefined)));
  discord.intercept((request) => {
    if (!matches(request)) return undefined;
    held.push(request);
    return released;
  });
  return { held, release };
}

export function launch(discord, url, env = {}) {
  const bot = new BotProcess(discord, url, env);
  onTestFinished(async () => void (await bot.kill('SIGKILL')));
  return bot;
}

/** Seats Ann and Bo for a bot in its own process. */
export async function seatTwo(discord, server, windowSeconds) {
  const [ann, bo] = ['Ann', 'Bo'].map(
    (name) =>
      new Seat(discord, discord.servers.addMember(server, { name, manageServer: true }), server.general),
  );
  await ann.type(`/settings set setting:counter-window value:${windowSeconds}`).settled;
  await ann.type('/character create name:Ann').settled;
  await bo.type('/character create name:Bo').settled;
  return { ann, bo };
}

/**
 * Does to the table what `kill -9` would, at the first request that matches: nothing more reaches Discord,
 * and what was owed at that moment is owed again. With `sent`, that one request still arrives.
 */
export async function crash(table, act, { at = () => true, sent = false, downSeconds = 2 }: Crash = {}) {
  const run = (statement) => select(table.databaseUrl, statement);
  const owed = `FROM "Record" WHERE "kind" IN ('post', 'outbox')`;
  const remember = () => run(`CREATE TABLE "Crashed" AS SELECT * ${owed}`);
  let dead;
  table.discord.intercept(async (request) => {
    const first = !dead && at(request);
    if (first) dead = remember();
    await dead;
    return dead && { status: 503, afterApplying: first && sent };
  });
  await act();
  await table.idle();
  // With no such request, the bot dies a moment after its last.
  await (dead ??= remember());
  await table.stop();
  await run(`DELETE ${owed}`);
  await run('INSERT INTO "Record" SELECT * FROM "Crashed"');
  await run('DROP TABLE "Crashed"');
  table.discord.intercept();
  await table.restart(downSeconds);
}

interface Crash {
  at?: (request) => boolean;
  sent?: boolean;
  downSeconds?: number;
}

export const showing = (seat, pattern) => seat.sees.filter(({ text }) => pattern.test(text));
export const offering = (seat, label) => seat.sees.filter(({ buttons }) => buttons.includes(label));

/** Ann, then Bo, in the first round. */
export async function startFight(table, channel = table.server.general) {
  table.dice(20, 1);
  await table.gm.in(channel).type('/encounter start party:true');
  await table.gm.in(channel).type('/encounter next');
}
