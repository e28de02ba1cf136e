import type { Database } from './database.js';
import type { Upload, Uploads } from './store.js';

export function uploadsIn(database: Database): Uploads {
  const done = (): Promise<void> => Promise.resolve();
  return {
    put({ bytes, ...fields }) {
      const { campaignId, userId } = fields;
      return database.write(async (client) => {
        await client.upload.deleteMany({ where: { campaignId, userId } });
        await client.upload.createMany({ data: { ...fields, bytes: new Uint8Array(bytes) } });
      }, done);
    },
    get: async (campaignId, userId): Promise<Upload | undefined> =>
      (await database.patiently(({ client }) =>
        client.upload.findFirst({ where: { campaignId, userId } }),
      )) ?? undefined,
    delete(which) {
      const where = 'before' in which ? { at: { lt: which.before } } : which;
      return database.write((client) => client.upload.deleteMany({ where }), done);
    },
  };
}
