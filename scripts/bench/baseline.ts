// The bot to compare with: it answers /cast with one durable Prisma transaction of a read and two writes.
// It borrows Tomekeeper's Discord client and database connection, so that both have the same settings.
import { Events, SlashCommandBuilder, type ChatInputCommandInteraction } from 'discord.js';
import { pino } from 'pino';
import { createClient, logIn } from '../../src/discord/client.js';
import type { TransactionClient } from '../../src/store/connection.js';
import { Database } from '../../src/store/database.js';
import { locate } from '../../src/store/location.js';

const { DISCORD_TOKEN = '', DISCORD_API_URL, DATABASE_URL = '', CASTER_ID = '' } = process.env;
const COST = 3;

const logger = pino();
const { connection } = await Database.connect(locate(DATABASE_URL), 'play', logger);
await connection.configure();
/** Above any that the loaded ledger has. */
let lastSeq = 1_000_000;

async function charge(prisma: TransactionClient, interaction: ChatInputCommandInteraction): Promise<string> {
  const { id: cause, channelId, user, options } = interaction;
  const campaignId = interaction.guildId ?? '';
  const where = { campaignId_id: { campaignId, id: CASTER_ID } };
  const seq = ++lastSeq;

  const { name, data } = await prisma.character.findUniqueOrThrow({
    where,
    select: { name: true, data: true },
  });
  const sheet = JSON.parse(data) as { pools: { mp: number } };
  sheet.pools.mp -= COST;
  const spell = options.getString('spell', true);
  const body = `${name} casts ${spell} at ${options.getString('target', true)}: ${sheet.pools.mp} MP left.`;

  await prisma.character.updateMany({ where: where.campaignId_id, data: { data: JSON.stringify(sheet) } });
  const entry = { campaignId, seq, group: seq, cause, channelId, userId: user.id, at: Date.now(), body };
  await prisma.entry.createMany({ data: { ...entry, mentions: ` ${user.id} `, undone: false } });
  return body;
}

async function answer(interaction: ChatInputCommandInteraction): Promise<void> {
  const description = await connection.inTurn(() =>
    connection.client.$transaction((prisma) => charge(prisma, interaction), { maxWait: 10_000 }),
  );
  await interaction.reply({ embeds: [{ title: 'Cast', description }] });
}

const client = createClient(DISCORD_API_URL, undefined);
client.on(Events.InteractionCreate, (interaction) => {
  if (interaction.isChatInputCommand()) void answer(interaction);
});
const { application } = await logIn(client, DISCORD_TOKEN);
await application.commands.set([
  new SlashCommandBuilder()
    .setName('cast')
    .setDescription('Cast a spell')
    .addStringOption((option) => option.setName('spell').setDescription('Which spell'))
    .addStringOption((option) => option.setName('target').setDescription('At whom')),
]);
logger.info('Ready as the baseline');
