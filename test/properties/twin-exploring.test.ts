import { expect, test, vi } from 'vitest';
import { liveButtons, liveMenus } from '../../src/practice/seat/controls.js';
import type { Table } from '../support/table.js';
import { Chance, seeds } from './chance.js';
import { openTwins } from './twin-tables.js';

// S1 between fights: a key, secret doors, hidden caches and sleeping enemies change nothing until they are found.

vi.setConfig({ testTimeout: 600_000 });

/** Two rooms joined by a door at F3, and a sealed vault from M2 to O6. No path needs the niche at B7. */
const PLAN = [
  '################',
  '#....#.....#...#',
  '#....+.....#...#',
  '#....#.....#...#',
  '#....###.###...#',
  '#....#.....#...#',
  '#.##############',
  '################',
].join('\n');

/** `%` is a square that the party walks, and `&` one of the vault. No search reaches 100. */
const SECRETS = [
  '/map key square:% note:They are being watched',
  '/map key square:% text:A loose stone treasure:Tome of Heal; 2d6 gold pieces difficulty:100',
  '/map key square:& text:A pit opens trap:damage 2d6',
  '/map key square:& treasure:Rope',
  '/map key square:B7 trap:damage 2d6 difficulty:100',
  '/map key square:L3',
  '/gm npc name:Wolf count:2 squares:&, &',
  '/gm npc name:Goblin hidden:true squares:%',
  '/gm damage character:Sleeper amount:1',
  '/encounter move square:& as:Sleeper',
  '/map export-key',
];
const KEY_FILE = 'name,text,leyline,secret-door,difficulty\nC5,A hum,40,,100\nF5,,,square,100\nK2,,,east,100';

async function openCellar() {
  const twins = await openTwins();
  const secretly = (line: string) =>
    twins.inSecret(line, async ({ gm }) => {
      const { refused, text } = await gm.type(line, { 'key.csv': KEY_FILE });
      expect(refused, text).toBe(false);
    });
  const type = (name: 'gm' | 'ann' | 'bo', line: string) =>
    twins.both(`${name}: ${line}`, async (table) => void (await table[name].type(line)));
  await type('ann', '/character create name:Ann');
  await type('bo', '/character create name:Bo template:fighter');
  await twins.both('the map', async ({ gm }) => {
    await gm.type('/map draw fog:true');
    await gm.submit({ plan: PLAN });
  });
  // Before the party comes, so that the map has no message yet.
  await secretly('/gm npc name:Sleeper hp:900 squares:N4');
  await secretly('/map import-key file:key.csv');
  await secretly('/map wall from:L3 to:L3 kind:secret-door');
  await secretly('/map key square:L3 difficulty:100');
  for (const line of ['/encounter show', '/map show', '/party move square:C3']) await type('ann', line);
  await type('gm', '/party move square:C3');
  return { twins, secretly, type };
}

test.each(seeds([1]))(
  'S1 exploring plays the same beside a key and sleeping enemies (seed %i)',
  async (seed) => {
    const { twins, secretly, type } = await openCellar();
    const { pick, int, percent } = new Chance(seed);
    const square = (columns: string) => `${pick([...columns])}${int(2, 4)}`;
    const controlsAt = (table: Table, name: 'ann' | 'bo') => {
      const seat = table[name];
      const recent = seat.send.messages.filter(({ files }) => files.length).slice(-2);
      return [
        ...liveButtons(recent).map(({ label, message }) => ({
          label,
          use: () => seat.press(label, message),
        })),
        ...liveMenus(recent).flatMap(({ menu, message }) =>
          menu.options.map(({ label }) => ({ label, use: () => seat.pick(label, message) })),
        ),
      ];
    };

    for (let turn = 0; turn < 30; turn++) {
      const name = pick(['ann', 'bo'] as const);
      const secret = SECRETS[turn % SECRETS.length] ?? '';
      await secretly(secret.replaceAll('%', () => square('BCDEGHIJK')).replaceAll('&', () => square('MNO')));
      const controls = controlsAt(twins.plain, name);
      const index = int(0, controls.length - 1);
      await twins.both(`${name} uses ${controls[index]?.label}`, async (table) => {
        await controlsAt(table, name)[index]?.use();
      });
      if (percent(40))
        await twins.both(`${name} searches`, async (table) => void (await table[name].press('Search')));
      if (percent(40))
        await type(
          name,
          `${pick(['/party move', '/encounter move', '/map door'])} square:${square('BEFKLN')}`,
        );
    }
    await type('gm', '/gm npc name:Orc squares:C3');
    await type('gm', '/party move square:D3');
    await twins.both('a fight', async ({ gm }) => void (await gm.press('Start fight')));
    await type('gm', '/encounter end');
    for (const line of ['/siphon leyline', '/map show', '/log', '/log recap:true', '/data export', '/undo'])
      await type('ann', line);

    // The comparison does notice a find.
    await secretly('/map key square:E6 text:A draught');
    await expect(type('ann', '/encounter move square:E6')).rejects.toThrow();
  },
);
