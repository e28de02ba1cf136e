import type { Database } from './database.js';
import type { Uploads } from './store.js';

export function uploadsIn(database: Database): Uploads {
  return {
    async put({ campaignId, userId, id, at, bytes }) {
      const file = { id, at, bytes: new Uint8Array(bytes) };
      await database.change((prisma) =>
        prisma.upload.upsert({
          where: { campaignId_userId: { campaignId, userId } },
          create: { campaignId, userId, ...file },
          update: file,
          select: { id: true },
        }),
      );
    },
    async get(campaignId, userId) {
      const where = { campaignId_userId: { campaignId, userId } };
      return (await database.query((prisma) => prisma.upload.findUnique({ where }))) ?? undefined;
    },
    async delete(which) {
      const where = 'before' in which ? { at: { lt: which.before } } : which;
      await database.change((prisma) => prisma.upload.deleteMany({ where }));
    },
  };
}
