// The program that the safeguard starts. It reads one job, and prints its report.
import { constants, setPriority } from 'node:os';
import { text } from 'node:stream/consumers';
import { createLogger } from '../logger.js';
import { runJob, type Job } from './jobs.js';

setPriority(constants.priority.PRIORITY_LOW);
const given = await text(process.stdin);
// The bot was killed before it could say what it wanted.
if (!given) process.exit();
const { logLevel, ...job } = JSON.parse(given) as Job & { logLevel: string };
const logger = await createLogger(
  { token: undefined, databaseUrl: job.databaseUrl, logLevel },
  process.stderr,
);
console.log(JSON.stringify(await runJob(job, logger)));
