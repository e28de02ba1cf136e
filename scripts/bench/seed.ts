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
    const { gm, mage, companions } = bot.firstTable;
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
    while (entriesSoFar + bot.casts < ENTRIES_PER_SERVER - 1) await bot.cast(bot.firstTable);
    await bot.command(gm, 'gm heal', { character: MONSTER, amount: String(PLENTY) }, /HP/);
  } finally {
    await bot.stop();
  }
}

const words = (text: string): string[] => text.split(' ');
const MANNERS = words('Lesser Greater Ancient Wild Silent Hungry Radiant Bitter Twin Hollow');
const MATTERS = words('Frost Ember Storm Thorn Shadow Brine Iron Glass Moon Ash');
const SHAPES = words('Lance Ward Whip Bolt Veil Chain Crown Swarm Brand Tide');
const SCHOOLS = words('Force Fire Death Change Life Mind Light Holy Earth Wind Water Dark');
const TYPES = words('Physical Mystical Effect');

/** Imports 1,000 spells on the first server. */
export async function importHomebrew(bot: Bot): Promise<void> {
  const names = MANNERS.flatMap((manner) =>
    MATTERS.flatMap((matter) => SHAPES.map((shape) => `${manner} ${matter} ${shape}`)),
  );
  const spells = names.map((name, index) => ({
    name,
    mp: 1 + (index % 9),
    level: index % 13,
    school: SCHOOLS[index % SCHOOLS.length],
    types: TYPES[index % TYPES.length],
    damage: `${1 + (index % 6)}d8+P`,
    description: `The ${name} is a spell of this table's own, with a sentence to say what it looks like.`,
  }));
  const file = {
    name: 'spells.json',
    contentType: 'application/json',
    data: Buffer.from(JSON.stringify(spells)),
  };
  await bot.command(bot.firstTable.gm, 'homebrew import', { file }, /1,?000/);
}
