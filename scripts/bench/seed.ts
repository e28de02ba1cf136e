import { Bot } from './bot.js';
import { TOMEKEEPER } from './programs.js';
import { MONSTER } from './tables.js';

export const ENTRIES_PER_SERVER = 100;
/** The most that a pool holds. Each server sees a few hundred casts, so nobody runs dry or dies. */
const PLENTY = 9999;

/** Has the real bot write one server: a mage, three commoners, a monster, and a ledger that is mostly casts. */
export async function playFirstServer(databaseUrl: string, folder: string): Promise<void> {
  const bot = await Bot.start({ program: TOMEKEEPER, databaseUrl, servers: 1, folder });
  try {
    const { gm, mage, companions } = bot.table(0);
    const players = [mage, ...companions];
    for (const player of players) {
      const template = player === mage ? 'mage' : 'commoner';
      await bot.command(player, 'character create', { name: player.member.name, template }, /Level/);
    }
    await bot.command(
      gm,
      'character set',
      { field: 'mp', value: String(PLENTY), as: mage.member.name },
      /9999/,
    );
    await bot.command(gm, 'gm npc', { name: MONSTER, template: 'monster', hp: PLENTY }, /9999/);
    const entriesSoFar = players.length + 2;
    while (entriesSoFar + bot.actions < ENTRIES_PER_SERVER - 1) await bot.cast(bot.table(0));
    await bot.command(gm, 'gm heal', { character: MONSTER, amount: String(PLENTY) }, /HP/);
  } finally {
    await bot.stop();
  }
}
