import { randomInt } from 'node:crypto';
import { Events, type Client } from 'discord.js';
import type { Logger } from 'pino';
import { COMMANDS, CONTROLS } from '../commands/index.js';
import {
  asStartupError,
  closedForGood,
  createClient,
  isConnected,
  logIn,
  logOut,
  shardPlanOf,
} from './discord/client.js';
import { DiscordClock } from './discord/clock.js';
import { DeletedChannels } from './discord/deleted-channels.js';
import { Delivery } from './discord/delivery/index.js';
import { Dispatcher, type Handled } from './discord/dispatcher.js';
import { logOutages, skipBadPackets } from './discord/gateway-log.js';
import { Links, type HostPages } from './discord/links.js';
import { Places } from './discord/places.js';
import { Registrar } from './discord/registrar.js';
import { inviteLink } from './discord/registration.js';
import { InFlight } from './in-flight.js';
import { systemClock, type Clock } from './service/state/clock.js';
import { countOwed } from './service/delivery/count-owed.js';
import { Retention } from './service/retention.js';
import { Scheduler } from './service/scheduler.js';
import { Service } from './service/service.js';
import { watchStatus, type BotStatus } from './status.js';
import { openStore } from './store/open.js';
import type { Shards } from './store/store.js';
import { jobsInHand } from './workers/turns.js';

export interface BotOptions {
  token: string;
  databaseUrl: string;
  /** Base URL of Discord's REST API, for a proxy or a stand-in. */
  apiUrl?: string;
  /** Without this, the process runs as many shards as Discord recommends. */
  shards?: Shards;
  /** Shown in /help. */
  hostPages?: HostPages;
  logger: Logger;
  /** The host's clock. The bot corrects it to Discord's. */
  clock?: Clock;
  /** Gives a whole number from 1 to `sides`. */
  rollDie?: (sides: number) => number;
  /** Of the package, for the log. */
  version?: string;
  /** Gives up a start that is still waiting for Discord. */
  signal?: AbortSignal;
  /** Awaited before a database of an older version is changed. */
  beforeUpgrade?: () => Promise<void>;
  /** Called once the database is open, which may be long before Discord answers. */
  onOpen?: (status: BotStatus) => void;
  /** Told of each interaction once it is answered. */
  onHandled?: (handled: Handled) => void;
  /** Called when Discord closes the gateway for good after start-up. */
  onFatal?: (reason: string) => void;
}

export interface RunningBot extends BotStatus {
  /** Resolves once nothing is in flight: every reply, follow-up and message edit has been sent. */
  idle(): Promise<void>;
  /** Stops taking work, finishes what is in flight, and disconnects. */
  stop(): Promise<void>;
}

const fairDie = (sides: number): number => randomInt(sides) + 1;

/**
 * Opens and migrates the database, connects to Discord and registers the commands.
 * @throws StartupError
 */
export async function startBot(options: BotOptions): Promise<RunningBot> {
  const { logger, rollDie = fairDie, onHandled } = options;
  const clock = new DiscordClock({
    steady: options.clock ?? systemClock,
    hostTime: () => (options.clock ?? Date).now(),
    onWrong: (problem) => {
      logger.warn(`${problem} The bot goes by Discord's time.`);
    },
  });
  const store = await openStore(options.databaseUrl, logger, options.beforeUpgrade);
  const service = new Service({ store, clock, rollDie });
  const client = createClient(options.apiUrl, options.shards, clock.makeRequest);
  const inFlight = new InFlight(logger);
  store.onWrite = (campaignId, bytes) => {
    const trimming = service.upkeep.noteWrite(campaignId, bytes);
    if (trimming) inFlight.add(trimming);
  };
  const places = new Places(client);
  const delivery = new Delivery({ client, places, botToken: options.token, service, clock, logger });
  const deletedChannels = new DeletedChannels({
    rest: client.rest,
    places,
    service,
    clock,
    track: (work) => {
      inFlight.add(work);
    },
  });
  const links = new Links(options.hostPages);
  const dispatcher = new Dispatcher({
    commands: COMMANDS,
    controls: CONTROLS,
    service,
    delivery,
    deletedChannels,
    places,
    links,
    logger,
    onHandled,
  });
  const retention = new Retention({
    store,
    service,
    clock,
    logger,
    trueTime: () => clock.ask(options.apiUrl),
    isMember: (guildId) => (isConnected(client) ? client.guilds.cache.has(guildId) : undefined),
  });

  const answering = new InFlight(logger);
  const status = watchStatus({
    client,
    store,
    queues: () => ({
      interactions: answering.size,
      background: inFlight.size,
      database: store.queueLength,
      ...jobsInHand(),
    }),
    countOwed: () => countOwed(store, clock.now()),
  });
  options.onOpen?.(status);

  skipBadPackets(client, logger);
  const expectGoodbye = logOutages(client, logger);
  // Events that came while logging in are emitted the moment that it ends, so these cannot wait.
  client.on(Events.InteractionCreate, (interaction) => {
    clock.notePassed(interaction.createdTimestamp);
    const { guildId, guild } = interaction;
    const answered = dispatcher.dispatch(interaction);
    // Afterwards, as a server's first action is what stores it.
    const isPlay = guildId !== null && !interaction.isAutocomplete();
    answering.add(isPlay ? answered.then(() => retention.notePlay(guildId, guild !== null)) : answered);
  });
  for (const event of [Events.ChannelDelete, Events.ThreadDelete] as const) {
    client.on(event, (channel) => {
      if (!channel.isDMBased()) inFlight.add(deletedChannels.noteDeleted(channel));
    });
  }
  const { application, user } = await connect(client, options).catch(async (error: unknown) => {
    expectGoodbye();
    await Promise.all([logOut(client), store.close()]);
    throw asStartupError(error);
  });

  const shards = options.shards ?? shardPlanOf(client);
  const scheduler = new Scheduler({
    store,
    service,
    clock,
    logger,
    shards,
    announce: (done) => {
      inFlight.add(delivery.announce(done));
    },
  });
  service.onSetAside = (campaignId, { kind, recordId, id }) => {
    logger.error({ campaignId, kind, recordId, keptAs: id }, 'Set aside a record that cannot be read');
  };
  service.onOutdated = (game, notices) => {
    inFlight.add(delivery.redraw(game, notices));
  };
  service.onDeadline = (dueAt) => {
    scheduler.wakeBy(dueAt);
  };
  // An outage comes as another event, GuildUnavailable, so it never starts the countdown to deletion.
  client.on(Events.GuildDelete, ({ id }) => void retention.noteMembership(id, false));
  client.on(Events.GuildCreate, ({ id }) => void retention.noteMembership(id, true));
  inFlight.add(scheduler.interrupted().then((campaignIds) => delivery.backlog.resume(campaignIds)));
  void scheduler.sweep();
  void retention.start(shards);

  const registrar = new Registrar({
    rest: client.rest,
    applicationId: application.id,
    commands: COMMANDS,
    clock,
    logger,
    onListed: (registered) => {
      links.learn(registered);
    },
  });

  const bot: RunningBot = {
    ...status,
    async idle() {
      do await Promise.all([scheduler.idle(), retention.idle()]);
      while ((await answering.drain()) || (await inFlight.drain()));
    },
    async stop() {
      dispatcher.close();
      delivery.backlog.stop();
      registrar.stop();
      await Promise.all([scheduler.stop(), retention.stop()]);
      await answering.drain();
      await inFlight.drain();
      await delivery.close();
      expectGoodbye();
      await logOut(client);
      await store.close();
    },
  };

  // Last, because Discord may make this wait, and deadlines must not wait with it.
  await registrar.start();
  logger.info(
    {
      version: options.version,
      shards: shards.ids,
      shardCount: shards.count,
      servers: client.guilds.cache.size,
      invite: inviteLink(application.id),
    },
    `Ready as ${user.username}`,
  );
  return bot;
}

async function connect(
  client: Client,
  { token, signal, logger, onFatal }: BotOptions,
): Promise<Client<true>> {
  client.on(Events.Error, (error) => {
    logger.warn({ err: error }, 'Trouble with the gateway');
  });
  const ready = await logIn(client, token, signal);
  void closedForGood(client).then(onFatal);
  return ready;
}
