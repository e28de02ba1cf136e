// Read by Prisma's command line. As in the bot, `.env` is read, and DATABASE_URL alone chooses the provider.
import dotenv from 'dotenv';

dotenv.config({ quiet: true });
const given = (/** @type {string} */ name) => process.env[name]?.trim() || undefined;

const url = given('DATABASE_URL') ?? `file:${given('DATA_DIR') ?? 'data'}/tomekeeper.db`;
const isSqlite = url.startsWith('file:');

export default {
  schema: isSqlite ? 'prisma/schema.prisma' : 'prisma/schema.postgresql.prisma',
  migrations: { path: isSqlite ? 'prisma/migrations/sqlite' : 'prisma/migrations/postgresql' },
  datasource: { url, shadowDatabaseUrl: process.env.SHADOW_DATABASE_URL },
};
