import { onTestFinished, vi } from 'vitest';
import { BotProcess } from '../../../scripts/soak/bot-process.js';
import { readRecords, readStored, stall } from '../../../scripts/soak/database.js';
import { Seat } from '../../../src/practice/seat/seat.js';
import { StandIn } from '../../../src/practice/stand-in/index.js';
import { openTable } from '../../support/table.js';

/** The limit only catches a hang. */
export const until = (condition) => vi.waitUntil(condition, { timeout: 100_000, interval: 25 });

/** For a test that holds an answer back for as long as it needs to. */
export const NO_DEADLINE = { acknowledgeWithinMs: 120_000 };

export async function tableOfTwo(options = {}) {
  const table = await openTable(options);
  await table.ann.type('/character create name:Ann');
  await table.bo.type('/character create name:Bo');
  return table;
}

export async function ledger(url) {
  return (await readStored(url)).entries.map((entry) => ({ ...entry, ...JSON.parse(entry.body) }));
}

export const titles = async (url) => (await ledger(url)).map(({ title }) => title);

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

export async function startDiscord(options = {}) {
  const discord = await StandIn.start({ ...NO_DEADLINE, ...options });
  onTestFinished(() => discord.close());
  return discord;
}

export function launch(discord, url, env = {}) {
  const bot = new BotProcess(discord, url, env);
  onTestFinished(async () => void (await bot.kill('SIGKILL')));
  return bot;
}

/** Seats Ann and Bo for a bot in its own process, whose clock is the real one. */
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
