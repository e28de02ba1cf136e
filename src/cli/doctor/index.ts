import { REST, Routes, type APIApplication } from 'discord.js';
import type { Logger } from 'pino';
import { COMMANDS } from '../../../commands/index.js';
import { asStartupError } from '../../discord/client.js';
import { DiscordClock } from '../../discord/clock.js';
import { fetchRegistered, outdatedCommands } from '../../discord/registration.js';
import { counted } from '../../rules/text.js';
import { systemClock } from '../../service/state/clock.js';
import { StartupError } from '../../startup-error.js';
import { inspectDatabase } from '../../store/inspect.js';
import { NO_TOKEN, type Environment } from '../environment.js';
import { checkApplication } from './application.js';
import { checkBackups } from './backups.js';
import type { Finding } from './finding.js';

const NEED_THE_TOKEN = ['Install', 'Public Bot', 'Endpoint', 'Commands'];
const NAMES_SHOWN = 5;
const DATABASE_STATES = {
  current: { verdict: 'ok', text: 'is ready' },
  empty: { verdict: 'ok', text: 'will be set up at the first start' },
  older: {
    verdict: 'note',
    text: 'will be upgraded at the next start',
  },
} as const;

/** Prints the findings, and returns whether all is well. */
export async function doctor(environment: Environment, parentLogger: Logger): Promise<boolean> {
  const findings = await examine(
    environment,
    parentLogger.child({}, { level: environment.logLevel ?? 'warn' }),
  );
  for (const { verdict, subject, text } of findings) {
    console.log(`${(verdict === 'problem' ? 'PROBLEM' : verdict).padEnd(9)}${subject.padEnd(12)}${text}`);
  }
  const problems = findings.filter(({ verdict }) => verdict === 'problem').length;
  console.log(problems ? `\n${counted(problems, 'problem')} to mend.` : '\nReady to go live.');
  return problems === 0;
}

/** Only reads, and stays off the gateway, so it is safe beside a running bot. */
export async function examine(environment: Environment, logger: Logger): Promise<Finding[]> {
  const findings = await Promise.all([
    checkDiscord(environment),
    checkClock(environment.apiUrl),
    checkBackups(environment),
  ]);
  // Afterwards, since it may hold the thread for long enough to spoil the reading of the clock.
  return [...findings.flat(), await checkDatabase(environment.databaseUrl, logger)];
}

async function checkDiscord({ token, apiUrl }: Environment): Promise<Finding[]> {
  const withoutToken = (text: string): Finding[] => [
    { subject: 'Token', verdict: 'problem', text },
    ...NEED_THE_TOKEN.map((subject): Finding => ({
      subject,
      verdict: 'skipped',
      text: 'Needs a working token.',
    })),
  ];
  if (!token) return withoutToken(NO_TOKEN);
  // discord.js accepts a token with this prefix when it logs in.
  const rest = new REST(apiUrl ? { api: apiUrl } : {}).setToken(token.replace(/^(Bot|Bearer)\s*/i, ''));
  let application: APIApplication;
  try {
    application = (await rest.get(Routes.currentApplication())) as APIApplication;
  } catch (error) {
    return withoutToken(asStartupError(error).message);
  }
  return [
    { subject: 'Token', verdict: 'ok', text: `Discord accepts it, for the app ${application.name}.` },
    ...checkApplication(application),
    await checkCommands(rest, application.id),
  ];
}

async function checkCommands(rest: REST, applicationId: string): Promise<Finding> {
  const subject = 'Commands';
  try {
    const names = outdatedCommands(await fetchRegistered(rest, applicationId), COMMANDS);
    if (!names.length) return { subject, verdict: 'ok', text: `All ${COMMANDS.length} are registered.` };
    const shown = names
      .slice(0, NAMES_SHOWN)
      .map((name) => `/${name}`)
      .join(', ');
    const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
    return {
      subject,
      verdict: 'problem',
      text: `Discord's list differs from this version's in ${shown}${more}. Start the bot, which registers them or logs why it cannot.`,
    };
  } catch (error) {
    return { subject, verdict: 'problem', text: `${asStartupError(error).message} Try again shortly.` };
  }
}

async function checkClock(apiUrl: string | undefined): Promise<Finding> {
  const subject = 'Clock';
  let finding: Finding = { subject, verdict: 'ok', text: "It agrees with Discord's." };
  const onWrong = (text: string) => (finding = { subject, verdict: 'problem', text });
  try {
    await new DiscordClock({ steady: systemClock, hostTime: Date.now, onWrong }).ask(apiUrl);
    return finding;
  } catch {
    return {
      subject,
      verdict: 'problem',
      text: 'Discord did not tell the time. Check the network and any DISCORD_API_URL, and that the date here is right, as TLS needs it.',
    };
  }
}

async function checkDatabase(databaseUrl: string, logger: Logger): Promise<Finding> {
  const subject = 'Database';
  try {
    const { name, state } = await inspectDatabase(databaseUrl, logger);
    const { verdict, text } = DATABASE_STATES[state];
    return { subject, verdict, text: `${name} ${text}.` };
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    return { subject, verdict: 'problem', text: error.message };
  }
}
