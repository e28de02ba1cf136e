import { Seat } from '../seat/seat.js';
import { snowflakeAt, type Server, type StandIn } from '../stand-in/index.js';

// These ids are stored in practice databases, so they must never change.
const KEPT_SERVER = { id: '200000000000000001', channelId: '200000000000000002' };
const GM = { name: 'gm', id: '300000000000000000', manageServer: true };
const PLAYERS = [
  { name: 'player1', id: '300000000000000001' },
  { name: 'player2', id: '300000000000000002' },
  { name: 'player3', id: '300000000000000003' },
  { name: 'player4', id: '300000000000000004' },
];

export interface Seating {
  server: Server;
  /** The GM's seat comes first, and is where one starts. */
  seats: [Seat, ...Seat[]];
}

/** The kept server finds its characters again on the next run. A fresh one has never been played on. */
export function seatEveryone(discord: StandIn, which: 'kept' | 'fresh'): Seating {
  const now = discord.now();
  const ids = which === 'kept' ? KEPT_SERVER : { id: snowflakeAt(now), channelId: snowflakeAt(now, 1) };
  const server = discord.servers.add({ ...ids, name: 'Practice table' });
  const seat = (person: { name: string; id: string }) =>
    new Seat(discord, discord.servers.addMember(server, person), server.general);
  return { server, seats: [seat(GM), ...PLAYERS.map(seat)] };
}
