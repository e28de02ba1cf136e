import { LIMITS } from '../../rules/limits.js';
import { boundPassedBy } from '../../rules/model/bounds.js';
import { parseJson } from '../../store/json.js';
import { DuplicateCause, type Store, type StoredEntry, type StoredRecord } from '../../store/store.js';
import { upgradeRecords } from '../../store/upgrades.js';
import type { Place } from '../state/context.js';
import { POSTED_KINDS } from '../state/delivery-schemas.js';
import { measurePicture } from '../map-files/index.js';
import { pictureIdOf } from '../transactions/pictures.js';
import { dueAtOf, SCHEMAS, type Kind, type Post } from '../state/records.js';
import { parseRow } from '../state/stored-row.js';
import { Batches } from './batches.js';
import { FILE_LIMITS, isExported, type Header, type Line } from './file-format.js';
import { badFile, damaged, tooMuch } from './file-reader.js';
import type { ChannelPlay } from './holdings.js';
import { isKept, keptPlaySchema, newKeptId } from '../state/kept-play.js';
import { Relocation } from './relocation.js';
import { partyOf, type Survey } from './survey.js';

/** A kind that is not listed has a limit of its own no higher than this. */
const MOST_OF_ANY_KIND = 2000;
/** More than any campaign is played in. An edited file could name millions. */
const MOST_CHANNEL_IDS = 20_000;
const MOST: { [K in Kind]?: number } = {
  settings: 1,
  character: LIMITS.charactersPerCampaign,
  spell: LIMITS.homebrewSpells + LIMITS.retiredSpells,
  creature: LIMITS.creatures,
  savedEncounter: LIMITS.savedEncounters,
  cast: LIMITS.openCastsPerCampaign,
  drop: LIMITS.openDropsPerCampaign,
  leyline: LIMITS.leylinesPerCampaign,
  encounter: LIMITS.encountersPerCampaign + LIMITS.channelsWithMaps,
  map: LIMITS.maps,
  mapState: LIMITS.maps,
  mapKey: LIMITS.maps,
  scene: LIMITS.channelsWithMaps,
};

/** Writes the records of a campaign that is still hidden. */
export async function fillRecords(
  store: Store,
  campaignId: string,
  records: Iterable<StoredRecord>,
): Promise<void> {
  const batches = new Batches<StoredRecord>('records', (created) =>
    store.transact(campaignId, (transaction) => transaction.write({ created, updated: [], deleted: [] })),
  );
  for (const record of records) await batches.add(record, record.data.length);
  await batches.flush();
}

/** It is stored with the rest, so that no kill leaves a tracker, drop or open cast without a message. */
function postFor(subject: Pick<Post, 'id' | 'kind' | 'channelId'>, now: number): StoredRecord {
  const post = SCHEMAS.post.parse({
    ...subject,
    messageId: null,
    ending: null,
    behindSince: now,
    postAt: now,
  });
  return { kind: 'post', id: post.id, stamp: 0, dueAt: now, data: JSON.stringify(post) };
}

/** A record that cannot be read is kept as it is, as it was in the campaign that it came from. */
function* checked(records: StoredRecord[], relocation: Relocation, now: number): Generator<StoredRecord> {
  const idsByKind = new Map<Kind, Set<string>>();
  for (const given of records) {
    const record = relocation.record(given);
    const { kind, id, data } = record;
    if (!isExported(kind)) throw damaged();
    const ids = idsByKind.get(kind) ?? new Set();
    if (ids.has(id) || !/^[^\s:]{1,60}$/.test(id)) throw damaged();
    idsByKind.set(kind, ids.add(id));
    const row = parseRow({ kind, id, data });
    if (ids.size > (MOST[kind] ?? MOST_OF_ANY_KIND)) throw tooMuch(`${kind} data`);
    const bound = row ? undefined : boundPassedBy(kind, parseJson(data));
    if (bound) throw badFile(`That file’s ${kind} data passes the limit of ${bound}.`);
    yield row ? { ...record, dueAt: dueAtOf(kind, row), data: JSON.stringify(row) } : record;
    const posted = POSTED_KINDS.find((each) => each === kind);
    if (posted && row && 'channelId' in row && !isKept(row.channelId))
      yield postFor({ id, kind: posted, channelId: row.channelId }, now);
  }
}

/** Whatever the file says, only the chosen channel's play is left with a real channel to post in. */
function relocationOf(survey: Survey, chosen: ChannelPlay | undefined, place: Place): Relocation {
  const ids = new Map(
    survey.channels.map((play) => [play.id, play === chosen ? place.channelId : newKeptId()]),
  );
  const overflow = newKeptId();
  return new Relocation({
    channel(id) {
      if (!ids.has(id) && ids.size < MOST_CHANNEL_IDS) ids.set(id, newKeptId());
      return ids.get(id) ?? overflow;
    },
    partyId: partyOf(survey, chosen?.id),
    dropsGmRole: survey.header.guildId !== place.guildId,
  });
}

function keptRecord(play: ChannelPlay): StoredRecord {
  const data = JSON.stringify(keptPlaySchema.parse(play));
  return { kind: 'keptPlay', id: play.id, stamp: 0, dueAt: null, data };
}

interface Arrival {
  survey: Survey;
  /** The channel whose play comes to `place`. */
  chosen: ChannelPlay | undefined;
  place: Place;
  now: number;
}

/** Fills a hidden campaign from a file. @throws Refusal */
export async function fillFromFile(
  store: Store,
  campaignId: string,
  { header, lines }: { header: Header; lines: AsyncIterable<Line> },
  { survey, chosen, place, now }: Arrival,
): Promise<void> {
  const relocation = relocationOf(survey, chosen, place);
  const records = survey.channels.filter((play) => play !== chosen).map(keptRecord);
  const history = new Batches<StoredEntry>('entries', (entries) =>
    store
      .transact(campaignId, (transaction) => transaction.append(...entries))
      .catch((error: unknown) => {
        throw error instanceof DuplicateCause ? damaged() : error;
      }),
  );
  const total = { recordsLength: 0, pictureBytes: 0, pictures: 0, entries: 0 };
  let lastSeq = header.revision + 1;
  for await (const line of lines) {
    if (line.is === 'record' && line.kind !== 'keptPlay') {
      const { kind, id, stamp, data } = line;
      // However short, each counts for something.
      total.recordsLength += data.length + 30;
      if (total.recordsLength > FILE_LIMITS.recordsLength) throw tooMuch('records');
      records.push({ kind, id, stamp, dueAt: null, data });
    } else if (line.is === 'picture') {
      total.pictureBytes += line.bytes.length;
      if (total.pictureBytes > LIMITS.pictureBytes || ++total.pictures > MOST_OF_ANY_KIND)
        throw tooMuch('pictures');
      await measurePicture(place.guildId, line.bytes, '/campaign export');
      await store.transact(campaignId, (transaction) =>
        transaction.putPicture(pictureIdOf(line.bytes), line.bytes, now),
      );
    } else if (line.is === 'entry') {
      if (line.seq >= lastSeq) throw damaged();
      if (++total.entries > FILE_LIMITS.entries) throw tooMuch('history');
      lastSeq = line.seq;
      // A date in the future would keep it from ever being pruned.
      await history.add(relocation.entry({ ...line, at: Math.min(line.at, now) }), line.body.length);
    }
  }
  await history.flush();
  await fillRecords(store, campaignId, checked(upgradeRecords(records, header.dataVersion), relocation, now));
}
