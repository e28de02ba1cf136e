import type pg from 'pg';
import type { Session, Sessions } from './session.js';

/** `begin` is the statement that opens a transaction, with the settings that it needs. */
export function postgresSessions(pool: pg.Pool, begin: string): Sessions {
  async function transaction<T>(opening: string, body: (session: Session) => Promise<T>): Promise<T> {
    const connection = await pool.connect();
    const session: Session = {
      select: async <Row>({ text, values }: { text: string; values: unknown[] }) =>
        (await connection.query({ text, values })).rows as Row[],
      execute: async ({ text, values }) => (await connection.query({ text, values })).rowCount ?? 0,
    };
    let isBroken = false;
    try {
      await connection.query({ text: opening });
      const result = await body(session);
      await connection.query({ text: 'COMMIT' });
      return result;
    } catch (error) {
      await connection.query({ text: 'ROLLBACK' }).catch(() => (isBroken = true));
      throw error;
    } finally {
      connection.release(isBroken);
    }
  }
  return {
    write: (_campaignId, body) => transaction(begin, body),
    read: (body) => transaction(`${begin}; SET TRANSACTION ISOLATION LEVEL REPEATABLE READ`, body),
  };
}
