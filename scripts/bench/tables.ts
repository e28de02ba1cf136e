import type { Actor, StandIn } from '../../src/practice/stand-in/index.js';

export interface Table {
  gm: Actor;
  mage: Actor;
  companions: Actor[];
}

const COMPANIONS = ['Old Tom', 'Sela', 'Brand'];
export const MONSTER = 'Troll';

export const FIRST_STEM = 700_000;
export const STEM_PADDING = '0000000000';

/** Every Discord id on a server starts with its stem, so one replacement turns a row into another server's. */
export const stemOf = (index: number): string => `${FIRST_STEM + index}${STEM_PADDING}`;
export const serverIdOf = (index: number): string => `${stemOf(index)}00`;

/** Adds a server with a GM and four players. */
export function addTable({ servers }: StandIn, index: number): Table {
  const stem = stemOf(index);
  const server = servers.add({ id: serverIdOf(index), channelId: `${stem}01` });
  const seat = (name: string, id: string, manageServer = false): Actor => ({
    member: servers.addMember(server, { id: stem + id, name, manageServer }),
    channel: server.general,
  });
  return {
    gm: seat('gm', '02', true),
    mage: seat('Mira', '03'),
    companions: COMPANIONS.map((name, place) => seat(name, `1${place}`)),
  };
}

/** Goes round and round the items. */
export function cycle<T>(items: readonly T[]): () => T {
  let turn = 0;
  return () => items[turn++ % items.length] as T;
}
