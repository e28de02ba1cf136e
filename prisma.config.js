// Read by Prisma's command line. As in the bot, DATABASE_URL alone chooses the provider.
const url = process.env.DATABASE_URL ?? 'file:data/tomekeeper.db';
const isSqlite = url.startsWith('file:');

export default {
  schema: isSqlite ? 'prisma/schema.prisma' : 'prisma/schema.postgresql.prisma',
  migrations: { path: isSqlite ? 'prisma/migrations/sqlite' : 'prisma/migrations/postgresql' },
  datasource: { url, shadowDatabaseUrl: process.env.SHADOW_DATABASE_URL },
};
