import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Logger } from 'pino';
import type { Clock } from '../../service/state/clock.js';
import { StartupError } from '../../startup-error.js';
import { DAY_MS, listBackups, type KeptBackup } from '../../store/automatic-backups.js';
import { faultError } from '../../store/failures.js';
import { locate, type Location } from '../../store/location.js';
import { isDiskFull } from '../../store/soundness.js';
import type { Environment } from '../environment.js';
import { manifestPath } from '../manifest.js';
import type { Job, Report } from './jobs.js';

/** It runs the build, also under tests. */
const CHILD = join(dirname(manifestPath), 'dist/src/cli/safeguard/child.js');
/** So a backup that failed, or found no game yet, is tried again within the hour. */
const LOOK_EVERY_MS = DAY_MS / 24;

type Settings = Pick<Environment, 'databaseUrl' | 'backups' | 'shards'>;

/** Checks the database and backs it up, each day, in a process of its own so that play goes on. */
export class Safeguard {
  /** What the last check found. */
  isDamaged = false;
  readonly #location: Location;
  readonly #stopping = new AbortController();
  #checkedAt = -Infinity;
  #cancel: (() => void) | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {
    this.#location = locate(settings.databaseUrl);
  }

  async newestBackup(): Promise<KeptBackup | undefined> {
    return (await listBackups(this.#location, this.settings.backups.folder).catch(() => []))[0];
  }

  /** A mistyped path or a volume that is not mounted looks just like a first start. */
  async warnIfGone(): Promise<void> {
    const location = this.#location;
    if (location.provider !== 'sqlite' || existsSync(location.path)) return;
    const newest = await this.newestBackup();
    if (newest) {
      this.logger.warn(
        `There is no database at ${location.name}, so this is a new game. To get the old one back, run "tomekeeper restore ${newest.file} --replace".`,
      );
    }
  }

  /** @throws StartupError, so that nothing is upgraded without a way back. */
  async backUpBeforeUpgrade(): Promise<void> {
    if (!this.settings.backups.isOn) return;
    this.logger.info('Backing up the database before upgrading it');
    const report = await this.#run(true);
    if ('problem' in report)
      throw new StartupError(
        `${report.problem} Nothing was upgraded; BACKUPS=off upgrades without a backup.`,
      );
  }

  /** Does what is due now, and looks again every hour. */
  async start(): Promise<void> {
    await this.#look().catch((error: unknown) => {
      if (!this.#stopping.signal.aborted) this.logger.error({ err: error }, 'Could not check the database');
    });
    if (this.#stopping.signal.aborted) return;
    this.#cancel = this.clock.wakeAt(this.clock.now() + LOOK_EVERY_MS, () => this.start());
  }

  stop(): void {
    this.#stopping.abort();
    this.#cancel?.();
  }

  async #look(): Promise<void> {
    const { backups, shards } = this.settings;
    if (await isDiskFull(this.#location)) this.logger.error(faultError('full', this.#location).message);
    const newest = await this.newestBackup();
    // Of several processes on one database, that of the first shard makes the backups.
    const isOurs = backups.isOn && (shards?.ids.includes(0) ?? true);
    const isBackupDue = isOurs && Math.abs(Date.now() - (newest?.madeAt ?? 0)) >= DAY_MS;
    const isCheckDue = this.#location.provider === 'sqlite' && this.clock.now() - this.#checkedAt >= DAY_MS;
    if (!isBackupDue && !isCheckDue) return;
    this.#checkedAt = this.clock.now();
    const report = await this.#run(isBackupDue);
    if (report.result !== 'failed') this.isDamaged = report.result === 'damaged';
    if ('problem' in report) this.logger.error({ newestBackup: newest?.file }, report.problem);
  }

  async #run(withBackup: boolean): Promise<Report> {
    const { databaseUrl, backups } = this.settings;
    const job: Job = { databaseUrl, backup: withBackup ? backups : undefined };
    const child = spawn(process.execPath, [CHILD], {
      stdio: ['pipe', 'pipe', 'inherit'],
      signal: this.#stopping.signal,
    });
    // The URL may hold a password, which arguments would show to every user of the machine.
    child.stdin.on('error', () => undefined).end(JSON.stringify({ ...job, logLevel: this.logger.level }));
    const [output] = await Promise.all([text(child.stdout), once(child, 'close')]);
    if (!output)
      return { result: 'failed', problem: 'The process that checks and backs up the database was killed.' };
    const report = JSON.parse(output) as Report;
    if (report.result === 'sound') this.logger.info('Checked the database');
    if (report.result === 'saved') this.logger.info({ file: report.file }, 'Backed up the database');
    return report;
  }
}
