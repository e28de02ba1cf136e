import { sqltag as sql } from '@prisma/client/runtime/client';
import { asItIs, type Database } from './database.js';
import { insertRows } from './statements.js';
import type { Upload, Uploads } from './store.js';

/** The bytes go straight to the driver. Prisma's client would turn megabytes into base64 and back. */
export function uploadsIn(database: Database): Uploads {
  return {
    async put(upload) {
      const { campaignId, userId, id, at, bytes } = upload;
      const row = { campaignId, userId, id, at, bytes: Buffer.from(bytes) };
      await database.writeSession(
        campaignId,
        (session) => session.execute(insertRows('Upload', [row], ['campaignId', 'userId'])),
        asItIs,
      );
    },
    async get(campaignId, userId) {
      const statement = sql`SELECT * FROM "Upload" WHERE "campaignId" = ${campaignId} AND "userId" = ${userId}`;
      const [row] = await database.readSession((session) => session.select<Upload>(statement), asItIs);
      return row && { ...row, bytes: new Uint8Array(row.bytes) };
    },
    async delete(which) {
      const where = 'before' in which ? { at: { lt: which.before } } : which;
      await database.write((client) => client.upload.deleteMany({ where }), asItIs);
    },
  };
}
