import { closeSync, openSync, writeSync } from 'node:fs';
import Sqlite from 'better-sqlite3';

/** Zeroes the first page of a table or index, in a database that nothing has open. */
export function zeroPageOf(databaseUrl: string, name: string) {
  const path = databaseUrl.slice('file:'.length);
  const database = new Sqlite(path);
  const page = database.prepare('SELECT rootpage FROM sqlite_master WHERE name = ?').pluck().get(name);
  database.close();
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(4096), 0, 4096, (Number(page) - 1) * 4096);
  closeSync(file);
}
