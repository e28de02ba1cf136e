import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { buttonsOf } from '../../src/practice/stand-in/index.js';
import { openStore } from '../../src/store/open.js';
import { openTable, type Reply, type Shown } from '../support/table.js';

/** The custom id behind a button. */
export function idOf({ message }: Shown, label: string): string {
  const button = message && buttonsOf(message).find((each) => each.label === label);
  if (!button?.custom_id) throw new Error(`There is no ${label} button.`);
  return button.custom_id;
}

/** A table where Ann and Bo have characters, with a check that a refusal is all it should be. */
export async function openGuardedTable() {
  const table = await openTable();
  const store = await openStore(table.databaseUrl, pino({ level: 'silent' }));
  onTestFinished(() => store.close());
  await table.ann.type('/character create name:Ann');
  await table.bo.type('/character create name:Bo');

  const stored = () =>
    Promise.all(
      [table.server, table.elsewhere.server].map(({ id }) => store.read(id, (reader) => reader.records())),
    );

  /** Private, names the cause, and changes nothing on either server. */
  async function expectRefusal(what: string, cause: RegExp, attempt: () => Promise<Reply>) {
    const before = await stored();
    const reply = await attempt();
    expect(reply.shown, what).toMatchObject([{ private: true, refused: true, files: [] }]);
    expect(reply.text, what).toMatch(cause);
    expect(await stored(), what).toEqual(before);
  }

  return { table, stored, expectRefusal };
}
