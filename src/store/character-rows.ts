// The rules see a character whole. It is stored as a row of Character, with rows of Item and KnownSpell.
import { z } from 'zod';
import type { TransactionClient } from './connection.js';
import { parseJson } from './json.js';
import { insertMany } from './raw-sql.js';
import type { RecordWrite, StoredRecord } from './store.js';

/** Postgres stores no NUL in text. */
const column = z.string().regex(/^[^\0]*$/);
const sheetSchema = z.looseObject({
  name: column,
  ownerId: column.nullable(),
  items: z.array(z.unknown()),
  spells: z.array(z.unknown()),
});
type Sheet = z.infer<typeof sheetSchema>;

/** Undefined for any other record, and for a character too damaged to fill the columns. */
export const sheetIn = ({ kind, row, data }: RecordWrite): Sheet | undefined =>
  kind === 'character' ? sheetSchema.safeParse(row ?? parseJson(data)).data : undefined;

export async function readCharacters(
  prisma: TransactionClient,
  campaignId: string,
  { afterId, take }: { afterId: string | undefined; take: number },
): Promise<StoredRecord[]> {
  const inOrder = { select: { data: true }, orderBy: { position: 'asc' } } as const;
  const characters = await prisma.character.findMany({
    where: { campaignId, id: { gt: afterId } },
    include: { items: inOrder, spells: inOrder },
    orderBy: { id: 'asc' },
    take,
  });
  return characters.map(({ id, stamp, dueAt, name, ownerId, ...parts }) => ({
    kind: 'character',
    id,
    stamp,
    dueAt: dueAt === null ? null : Number(dueAt),
    data: wholeText({ name, ownerId }, parts),
  }));
}

interface Parts {
  data: string;
  items: { data: string }[];
  spells: { data: string }[];
}

function wholeText(columns: Pick<Sheet, 'name' | 'ownerId'>, { data, items, spells }: Parts): string {
  const parseAll = (rows: Parts['items']): unknown[] => rows.map((row): unknown => JSON.parse(row.data));
  try {
    const rest = JSON.parse(data) as object;
    return JSON.stringify({ ...columns, items: parseAll(items), spells: parseAll(spells), ...rest });
  } catch {
    // A damaged part keeps its text and its place, so that a host can mend the character once it is set aside.
    const list = (rows: Parts['items']): string => `[${rows.map((row) => row.data).join()}]`;
    const start = `"name":${JSON.stringify(columns.name)},"ownerId":${JSON.stringify(columns.ownerId)}`;
    return `{${start},"items":${list(items)},"spells":${list(spells)},${data.replace(/^\{/, '')}`;
  }
}

/** Its items and known spells are written only if they have changed. */
export async function saveCharacter(
  prisma: TransactionClient,
  campaignId: string,
  { id, stamp, dueAt, changed = ['items', 'spells'] }: RecordWrite,
  { name, ownerId, items, spells, ...rest }: Sheet,
): Promise<void> {
  const columns = { name, ownerId, stamp, dueAt, data: JSON.stringify(rest) };
  const { count } = await prisma.character.updateMany({ where: { campaignId, id }, data: columns });
  const isNew = count === 0;
  if (isNew) await prisma.character.create({ data: { campaignId, id, ...columns }, select: { id: true } });

  const where = { campaignId, characterId: id };
  const rowsOf = (list: unknown[]) =>
    list.map((part, position) => ({ ...where, position, data: JSON.stringify(part) }));
  if (isNew || changed.includes('items')) {
    if (!isNew) await prisma.item.deleteMany({ where });
    await insertMany(prisma, 'Item', rowsOf(items));
  }
  if (isNew || changed.includes('spells')) {
    if (!isNew) await prisma.knownSpell.deleteMany({ where });
    await insertMany(prisma, 'KnownSpell', rowsOf(spells));
  }
}
