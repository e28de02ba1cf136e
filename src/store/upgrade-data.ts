import type { Logger } from 'pino';
import { StartupError } from '../startup-error.js';
import type { TransactionClient } from './connection.js';
import type { Database } from './database.js';
import type { Location } from './location.js';
import { readRecords, writeRecords } from './record-rows.js';
import { DATA_VERSION, upgradeRecords } from './upgrades.js';

const CAMPAIGNS_PER_TRANSACTION = 100;
/** Keeps a transaction well inside its time limit, however large the campaigns are. */
const TRANSACTION_MS = 1000;

export const holdsNewerData = async (client: TransactionClient): Promise<boolean> =>
  (await client.campaign.count({ where: { dataVersion: { gt: DATA_VERSION } } })) > 0;

export const holdsOlderData = async (client: TransactionClient): Promise<boolean> =>
  (await client.campaign.count({ where: { dataVersion: { lt: DATA_VERSION } } })) > 0;

/** Returns how many campaigns it found to upgrade. */
export async function upgradeSomeCampaigns(client: TransactionClient): Promise<number> {
  const stopAt = performance.now() + TRANSACTION_MS;
  const campaigns = await client.campaign.findMany({
    where: { dataVersion: { lt: DATA_VERSION } },
    select: { id: true, dataVersion: true },
    orderBy: { id: 'asc' },
    take: CAMPAIGNS_PER_TRANSACTION,
  });
  for (const campaign of campaigns) {
    // This takes the campaign's lock, and matches nothing if another process got there first.
    const { count } = await client.campaign.updateMany({
      where: campaign,
      data: { dataVersion: DATA_VERSION },
    });
    if (count) {
      const records = await readRecords(client, campaign.id);
      const created = upgradeRecords(records, campaign.dataVersion);
      await writeRecords(client, campaign.id, { deleted: records, created, updated: [] });
    }
    if (performance.now() > stopAt) break;
  }
  return campaigns.length;
}

export async function refuseNewerData(database: Database, location: Location): Promise<void> {
  if (await database.query(holdsNewerData)) {
    throw new StartupError(
      `The database at ${location.name} holds data of a newer version of Tomekeeper, so upgrade or restore an older backup.`,
    );
  }
}

/** Brings every campaign to this version. Each changes whole or not at all, so a kill only leaves the rest for the next start. */
export async function upgradeData(database: Database, location: Location, logger: Logger): Promise<void> {
  await refuseNewerData(database, location);
  while (await database.change(upgradeSomeCampaigns))
    logger.info({ dataVersion: DATA_VERSION }, 'Upgrading the stored campaigns');
}
