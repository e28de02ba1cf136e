import type { Channel } from '../../src/practice/stand-in/index.js';
import type { Table, TableSeat } from '../support/table.js';
import type { Chance } from './chance.js';
import type { Twins } from './twin-tables.js';

/** The party has the hall, B2 to I7. No door leads to the vault, K2 to N7. */
export const PLAN = ['###############', ...Array<string>(6).fill('#........#....#'), '###############'].join(
  '\n',
);

/** Types a line, and goes through with an import that it previews. */
export async function typeThrough(seat: TableSeat, line: string, files = {}) {
  const reply = await seat.type(line, files);
  return line.includes(' import ') && reply.buttons.includes('Import') ? seat.press('Import') : reply;
}

export const SECRET_SPELLS =
  'name,mp,damage,school,secret\nDoom Bell,2,3d6,Fire,yes\nFirebloom,1,1d6,Fire,yes';
const HIDDEN = ['Stalker', 'Lurker'];

/** What a player might type who had heard a rumour. */
export const GUESSES = [
  'Stalker',
  'lurk',
  'Tra',
  'Traitor Duke',
  'Doom Bell',
  'doom',
  'Firebl',
  'Goblin 3',
  'Lair',
  'Wyrm',
];

/** `@` is a hidden NPC, `%` a square of the hall, and `&` one of the vault. */
const AT_THE_TABLE = [
  '/gm npc name:Goblin count:2 hidden:true squares:%, %',
  '/gm npc name:Wolf count:2 squares:&, &',
  '/gm npc name:Goblin join:false',
  '/encounter move square:% as:Stalker',
  '/encounter move square:% as:Stalker',
  '/encounter move square:& as:Lurker',
  '/encounter initiative character:@ value:12',
  '/encounter side character:Stalker side:green',
  '/gm damage character:@ amount:1d4',
  '/gm heal character:@ amount:1d4',
  '/gm effect character:@ effect:damage 1d4 each round rounds:3',
  '/gm effect character:@ effect:prone rounds:1',
  '/gm grant character:@ spell:Doom Bell',
  '/gm grant character:Orc spell:Doom Bell',
  '/gm revoke character:Orc spell:Doom Bell',
  '/drop weapon name:Black Blade damage:2d6 to:Orc',
  '/drop scroll spell:Firebloom to:Orc',
  '/spell memorize spell:Gust as:Orc',
  '/character set field:notes value:He is the heir as:Orc',
  '/character set field:lore value:9 as:Orc',
  '/character set field:auto-turn value:always as:Lurker',
  '/cast spell:Answering Howl as:Lurker',
  '/cast spell:Mage Armor as:Lurker',
  '/roll dice:1d20 secret:self',
  '/roll dice:1d20 as:@',
  '/check stat:speed as:@',
  '/map wall from:M2 to:M3 edge:east',
  '/map key square:% note:The duke is buried here',
  '/map key square:% text:A loose stone treasure:Tome of Doom Bell difficulty:100',
  '/map key square:& text:A pit opens trap:damage 2d6',
  '/homebrew hide spell:Firebloom',
  '/encounter save name:Lair',
  '/encounter edit name:Lair',
  '/character show name:Orc',
  '/bestiary show name:Wyrm',
  '/map show',
  '/log',
  '/spell list',
  '/spell show spell:Doom Bell',
  '/character list',
];

const IN_THE_GMS_CHANNEL = [
  '/gm npc name:Traitor Duke',
  '/gm npc name:Goblin count:3',
  '/encounter start',
  '/encounter start saved:Lair party:false',
  '/encounter next',
  '/drop tome spell:Doom Bell',
  '/gm leyline mp:30',
  '/roll dice:3d6',
  '/gm grant character:Traitor Duke spell:Doom Bell',
  '/cast spell:Doom Bell target:the altar as:Traitor Duke',
];

/** Sets up secrets of every kind at one table, and gives a function that adds one more at random. */
export async function keepSecrets(twins: Twins, { pick, int, percent }: Chance) {
  const study: Channel = twins.secret.addChannel('study');
  const square = (columns: string) => `${pick([...columns])}${int(2, 7)}`;
  const type = (seatOf: (table: Table) => TableSeat, template: string, files = {}) => {
    const line = template
      .replace('@', pick(HIDDEN))
      .replaceAll('%', () => square('CDEFGH'))
      .replaceAll('&', () => square('LMN'));
    return twins.inSecret(line, (table) => typeThrough(seatOf(table), line, files));
  };
  const atTable = (line: string, files = {}) => type(({ gm }) => gm, line, files);

  await atTable('/homebrew import file:spells.csv', { 'spells.csv': SECRET_SPELLS });
  await atTable('/bestiary import file:beasts.csv', { 'beasts.csv': 'name,hp,notes\nWyrm,300,Fears bells' });
  await type(({ gm }) => gm.in(study), '/gm npc name:Traitor Duke');
  await atTable('/help');
  await twins.inSecret('the sample adventure', ({ gm }) => gm.press('Sample adventure'));

  return {
    /** Call it whenever a fight has begun. */
    async seat() {
      for (const name of HIDDEN) await atTable(`/gm npc name:${name} template:mage hp:900 join:false`);
      await atTable('/encounter join as:Stalker, Lurker hidden:true');
      await atTable('/encounter move square:% as:Stalker');
      await atTable('/encounter move square:& as:Lurker');
      await atTable('/gm npc name:Wolf count:2 squares:&, &');
    },
    async addOne() {
      if (percent(20)) await type(({ gm }) => gm.in(study), pick(IN_THE_GMS_CHANNEL));
      else await atTable(pick(AT_THE_TABLE));
    },
    atTable,
  };
}
