// Characters and spells have tables of their own. Every other record is a row of Record, and so is
// a character too damaged to fill its table's columns.
import { inBatches } from './batches.js';
import { readCharacters, saveCharacter, sheetIn } from './character-rows.js';
import type { TransactionClient } from './connection.js';
import { insertMany } from './raw-sql.js';
import type { RecordCursor, RecordPage, RecordWrite, RecordWrites, StoredRecord } from './store.js';

type Key = RecordCursor['after'];
type ReadPage = (
  prisma: TransactionClient,
  campaignId: string,
  after: Key | undefined,
  take: number,
) => Promise<StoredRecord[]>;

/** The three tables, each with as many rows as take a few milliseconds to read at their largest. */
const TABLES: { take: number; read: ReadPage }[] = [
  {
    take: 6,
    read: (prisma, campaignId, after, take) =>
      readCharacters(prisma, campaignId, { afterId: after?.id, take }),
  },
  {
    take: 100,
    async read(prisma, campaignId, after, take) {
      const rows = await prisma.record.findMany({
        where: {
          campaignId,
          OR: after && [{ kind: after.kind, id: { gt: after.id } }, { kind: { gt: after.kind } }],
        },
        omit: { campaignId: true },
        orderBy: [{ kind: 'asc' }, { id: 'asc' }],
        take,
      });
      return rows.map((row) => ({ ...row, dueAt: row.dueAt === null ? null : Number(row.dueAt) }));
    },
  },
  {
    take: 100,
    async read(prisma, campaignId, after, take) {
      const where = { campaignId, id: { gt: after?.id } };
      const spells = await prisma.spell.findMany({ where, orderBy: { id: 'asc' }, take });
      return spells.map(({ id, stamp, data }) => ({ kind: 'spell', id, stamp, dueAt: null, data }));
    },
  },
];

/** A small campaign is one page. */
export async function readRecordPage(
  prisma: TransactionClient,
  campaignId: string,
  cursor?: RecordCursor,
): Promise<RecordPage> {
  const records: StoredRecord[] = [];
  for (const [table, { take, read }] of TABLES.entries()) {
    if (cursor && table < cursor.table) continue;
    const rows = await read(prisma, campaignId, table === cursor?.table ? cursor.after : undefined, take);
    records.push(...rows);
    const last = rows[take - 1];
    if (last) return { records, next: { table, after: last } };
  }
  return { records, next: undefined };
}

export async function readRecords(prisma: TransactionClient, campaignId: string): Promise<StoredRecord[]> {
  const pages = [await readRecordPage(prisma, campaignId)];
  for (let next = pages[0]?.next; next; next = pages.at(-1)?.next)
    pages.push(await readRecordPage(prisma, campaignId, next));
  return pages.flatMap(({ records }) => records);
}

/** Up to this many records are written with a query each. More, as in an import, are replaced together. */
const FEW = 20;

/** Deletes first, so a record may be both deleted and created. */
export async function writeRecords(
  prisma: TransactionClient,
  campaignId: string,
  { created, updated, deleted }: RecordWrites,
): Promise<void> {
  await deleteRecords(prisma, campaignId, deleted);
  const others: RecordWrite[] = [];
  for (const record of [...created, ...updated]) {
    const sheet = sheetIn(record);
    if (sheet) await saveCharacter(prisma, campaignId, record, sheet);
    else others.push(record);
  }
  if (others.length > FEW) await replaceRecords(prisma, campaignId, others);
  else for (const record of others) await saveRecord(prisma, campaignId, record);
}

async function saveRecord(
  prisma: TransactionClient,
  campaignId: string,
  { kind, id, stamp, dueAt, data }: StoredRecord,
): Promise<void> {
  if (kind === 'spell') {
    await prisma.spell.upsert({
      where: { campaignId_id: { campaignId, id } },
      create: { campaignId, id, stamp, data },
      update: { stamp, data },
      select: { id: true },
    });
  } else {
    // Most records exist already, as the outbox does, and `upsert` takes half as long again as an update.
    const [where, columns] = [
      { campaignId, kind, id },
      { stamp, dueAt, data },
    ];
    const { count } = await prisma.record.updateMany({ where, data: columns });
    if (!count) await prisma.record.create({ data: { ...where, ...columns }, select: { id: true } });
  }
}

async function replaceRecords(
  prisma: TransactionClient,
  campaignId: string,
  records: StoredRecord[],
): Promise<void> {
  await deleteRecords(prisma, campaignId, records);
  const spells = records.filter(({ kind }) => kind === 'spell');
  const others = records.filter(({ kind }) => kind !== 'spell');
  await insertMany(
    prisma,
    'Spell',
    spells.map(({ id, stamp, data }) => ({ campaignId, id, stamp, data })),
  );
  await insertMany(
    prisma,
    'Record',
    others.map(({ kind, id, stamp, dueAt, data }) => ({ campaignId, kind, id, stamp, dueAt, data })),
  );
}

async function deleteRecords(prisma: TransactionClient, campaignId: string, keys: Key[]): Promise<void> {
  for (const kind of new Set(keys.map((key) => key.kind))) {
    for (const ids of inBatches(keys.filter((key) => key.kind === kind).map(({ id }) => id))) {
      const where = { campaignId, id: { in: ids } };
      if (kind === 'character') await prisma.character.deleteMany({ where });
      if (kind === 'spell') await prisma.spell.deleteMany({ where });
      await prisma.record.deleteMany({ where: { ...where, kind } });
    }
  }
}
