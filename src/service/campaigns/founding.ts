import { Semaphore } from 'async-mutex';
import { applyPreset, changeSetting } from '../../rules/change-settings.js';
import { LIMITS } from '../../rules/limits.js';
import type { PresetName, Settings } from '../../rules/model/settings.js';
import { Refusal } from '../../rules/refusal.js';
import { readName } from '../../rules/text.js';
import type { Campaign, StoredRecord } from '../../store/store.js';
import { pacer } from '../../workers/pacer.js';
import type { Caller } from '../state/context.js';
import { newId } from '../state/ids.js';
import type { Named } from '../lookup/names.js';
import type { Done } from '../delivery/outcome.js';
import { pictureIdsIn } from '../transactions/pictures.js';
import type { Kind } from '../state/records.js';
import { changesIn, checkChange, Snapshot } from '../state/snapshot.js';
import { permissionsOf } from '../state/permissions.js';
import type { Transactions } from '../transactions/transactions.js';
import type { Campaigns, Edit, Organizer } from './campaigns.js';
import { bind, nameOf, requireRoomFor, type Reach } from './edits.js';
import { exportCampaign, type CampaignFile } from './export.js';
import { readCampaignFile } from './file-reader.js';
import type { ChannelPlay } from './holdings.js';
import { fillFromFile, fillRecords } from './import.js';
import { needsChoice, surveyFile } from './survey.js';

/** What `/campaign create copy:` takes from the other campaign, with the pictures that these refer to. */
const COPIED_KINDS: readonly Kind[] = ['settings', 'spell', 'creature'];
/** Each holds a whole campaign in memory. */
const FILES_AT_ONCE = 2;

export interface NewCampaign {
  name: string;
  where?: Reach;
  preset?: PresetName;
  pace?: Settings['pace'];
  copy?: string;
}

interface ImportOptions extends Partial<Pick<NewCampaign, 'name' | 'where'>> {
  /** Whose play comes to the caller's channel: an index in an `ImportChoice`'s channels, or null for none. */
  from?: number | null;
}

/** Nothing was imported, since the caller must first choose `from`. */
export interface ImportChoice {
  kind: 'choice';
  name: string;
  channels: ChannelPlay[];
  parts: Uint8Array[];
}

const newCampaignId = ({ guildId }: Caller): string => `${guildId}-${newId()}`;

/** Starts campaigns, empty or from a file, and writes such files. A campaign is filled while hidden, so it appears whole or not at all. */
export class Founding {
  readonly #fileWork = new Semaphore(FILES_AT_ONCE);
  readonly #busyServers = new Set<string>();

  constructor(
    private readonly transactions: Transactions,
    private readonly campaigns: Campaigns,
  ) {}

  async create(caller: Organizer, { name, where = 'channel', copy, ...choices }: NewCampaign): Promise<Done> {
    await this.#requireServerGm(caller);
    const source =
      copy === undefined ? undefined : await this.campaigns.findAsGm(caller, copy, 'copy from it');
    const { store } = this.transactions.parts;
    const draft = {
      id: newCampaignId(caller),
      name: readName(name, '/campaign create'),
      gmIds: [],
      revision: 0,
    };
    const fill = async (campaign: Campaign): Promise<void> => {
      const copied = source ? await this.#copy(source.id, campaign.id) : [];
      const settings = this.#settings(campaign, copied, choices);
      await fillRecords(store, campaign.id, [
        ...copied.filter(({ kind }) => kind !== 'settings'),
        ...settings,
      ]);
    };
    return this.campaigns.locks.run(caller.guildId, () => this.#found(caller, where, 'created', draft, fill));
  }

  /** `download` is called only once the caller is known to be allowed. */
  async import(
    caller: Organizer,
    download: () => Promise<Uint8Array[]>,
    { name: wanted, where = 'channel', from }: ImportOptions,
  ): Promise<(Done & { importedId: string }) | ImportChoice> {
    await this.#requireServerGm(caller);
    const { store, clock, onDeadline } = this.transactions.parts;
    return this.#withFile(caller, async () => {
      const parts = await download();
      const survey = await surveyFile(parts);
      const { header, channels } = survey;
      const name = readName(wanted ?? header.name ?? 'Imported', '/campaign import');
      if (from === undefined && needsChoice(survey, caller.channelId)) {
        await this.campaigns.requirePlace(caller, where);
        requireRoomFor(await this.campaigns.directory(caller.guildId), name);
        return { kind: 'choice', name, channels, parts };
      }
      const chosen = from === null ? undefined : channels[from ?? 0];
      const id = newCampaignId(caller);
      const done = await this.#found(caller, where, 'imported', { ...header, id, name }, async () =>
        fillFromFile(store, id, await readCampaignFile(parts), {
          survey,
          chosen,
          place: caller,
          now: clock.now(),
        }),
      );
      // Its tracker, drops and open casts are due their messages.
      onDeadline(clock.now());
      return { ...done, importedId: id };
    });
  }

  /** `channels` lend the file their names. */
  async export(
    caller: Caller,
    name?: string,
    channels: Named[] = [],
  ): Promise<CampaignFile & { name: string }> {
    const campaign = await this.campaigns.findAsGm(caller, name, 'export it');
    const file = await this.#withFile(caller, async () => {
      const game = await this.transactions.read({ campaignId: campaign.id }, ({ snapshot, newGame }) =>
        newGame(permissionsOf(caller, snapshot)),
      );
      return exportCampaign(this.transactions.parts.store, game, caller.guildId, channels);
    });
    return { ...file, name: nameOf(campaign) };
  }

  async #requireServerGm(caller: Caller): Promise<void> {
    if (await this.campaigns.isServerGm(caller)) return;
    throw new Refusal(
      'Starting a campaign takes Manage Server or the server’s GM role.',
      '/settings gm-role',
    );
  }

  async #withFile<T>({ guildId }: Caller, work: () => Promise<T>): Promise<T> {
    if (this.#busyServers.has(guildId))
      throw new Refusal(
        'This server is already exporting or importing a campaign. Try again in a moment.',
        '/campaign list',
      );
    this.#busyServers.add(guildId);
    return this.campaigns.locks
      .run(guildId, () => this.#fileWork.runExclusive(work))
      .finally(() => this.#busyServers.delete(guildId));
  }

  async #found(
    caller: Organizer,
    reach: Reach,
    how: 'created' | 'imported',
    { id, name, gmIds, revision }: { id: string; name: string; gmIds: string[]; revision: number },
    fill: (campaign: Campaign) => Promise<void>,
  ): Promise<Done> {
    const { store, clock } = this.transactions.parts;
    const place = await this.campaigns.requirePlace(caller, reach);
    const campaign = {
      id,
      name,
      archived: false,
      gmIds: [...new Set([caller.userId, ...gmIds])].slice(0, LIMITS.gmsPerCampaign),
    };
    const list: Edit = (directory) => {
      requireRoomFor(directory, name);
      directory.campaigns.push(campaign);
      bind(directory, place.channelId, campaign.id);
      return { how, name, placeId: place.channelId, userId: caller.userId };
    };
    await this.campaigns.requireNothingStranded(caller, list);
    await store.draftCampaign(campaign.id, revision, clock.now());
    try {
      await this.transactions.quota.admit(campaign.id, () => fill(campaign));
      return await this.campaigns.change(caller, list);
    } catch (error) {
      // Should this fail too, housekeeping deletes it.
      await this.transactions.deleteHidden(campaign.id).catch(() => undefined);
      throw error;
    }
  }

  /** Copies the pictures, and returns the records. */
  async #copy(sourceId: string, campaignId: string): Promise<StoredRecord[]> {
    const { store, clock } = this.transactions.parts;
    const source = await this.transactions.read({ campaignId: sourceId }, ({ snapshot }) => snapshot);
    const pause = pacer();
    const records: StoredRecord[] = [];
    for (const record of source.stored(COPIED_KINDS)) {
      records.push({ ...record, stamp: 0 });
      await pause();
    }
    for (const id of new Set(records.flatMap(({ data }) => pictureIdsIn(data)))) {
      const bytes = await store.read(sourceId, (reader) => reader.picture(id));
      if (bytes)
        await store.transact(campaignId, (transaction) => transaction.putPicture(id, bytes, clock.now()));
    }
    return records;
  }

  #settings(
    campaign: Campaign,
    copied: StoredRecord[],
    { preset, pace }: Pick<NewCampaign, 'preset' | 'pace'>,
  ): StoredRecord[] {
    const game = this.transactions.contextFor(Snapshot.of(campaign, 0, []));
    const settings = Snapshot.of(
      campaign,
      0,
      copied.filter(({ kind }) => kind === 'settings'),
    )
      .records()
      .settings.get('settings');
    // The other campaign's GMs have no say in this one.
    if (settings) game.records.settings.put({ ...settings, 'gm-role': null });
    if (preset) applyPreset(game, preset);
    if (pace && pace !== game.settings.pace) changeSetting(game, 'pace', pace);
    return changesIn(game.records).flatMap((change) => checkChange(change, 0).write ?? []);
  }
}
