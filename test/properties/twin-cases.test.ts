import { expect, test } from 'vitest';
import type { Table } from '../support/table.js';
import { PLAN, SECRET_SPELLS, typeThrough } from './twin-secrets.js';
import { openTwins } from './twin-tables.js';

// S1, case by case: the ways of leaking that random play seldom finds by itself.

const FILES = {
  'secret.csv': SECRET_SPELLS,
  'beasts.csv': 'name,hp,notes\nWyrm,300,Fears bells',
  'open.csv': [
    'name,mp,area,effects,duration',
    'Sip,1,"radius 1, range 9",damage 4; heal dealt on caster,',
    'Heave,1,,push 3,',
    'Call It,1,,summon 1 Wyrm,5',
    'Gale,1,"radius 1, range 9",push 2,',
    'Trip,1,"radius 1, range 9",save drive vs 30; if failed: condition slowed until saved,3',
  ].join('\n'),
};

const FIGHT = [
  'gm /encounter start party:true',
  'gm /encounter move square:B4 as:Ann',
  'gm /gm npc name:Orc hp:99 defense:0 stars:0 squares:E4',
];
const AMBUSH = [
  ...FIGHT,
  'secret /gm npc name:Stalker hidden:true hp:99 defense:0 stars:0 squares:F4',
  'gm /homebrew import file:open.csv',
];
const LURKER = [...FIGHT, 'secret /gm npc name:Lurker template:mage squares:M4'];
const lurkerCasts = (spell: string, aim = '') => [
  `secret /gm grant character:Lurker spell:${spell}`,
  `secret /cast spell:${spell} as:Lurker ${aim}`,
];
const TWO_ROUNDS = Array<string>(4).fill('gm /encounter next');
const cast = (spell: string, target: string) => [
  `gm /gm grant character:Ann spell:${spell}`,
  `ann /cast spell:${spell} target:${target}`,
];

/** `secret` is the GM at one table only, and `study` the same in a channel of their own. A word is a button, or after `>` a pick. */
const CASES: Record<string, string[]> = {
  'an unseen NPC on Auto takes its turns unnoticed': [
    ...LURKER,
    'secret /character set field:auto-turn value:always as:Lurker',
    'gm /settings set setting:turn-deadline value:2m',
    ...TWO_ROUNDS,
    'ann Auto',
    ...Array<string>(4).fill('time passes'),
    'ann /log',
    'ann /undo',
  ],
  'Auto for an unseen NPC shows nothing of it': [
    ...LURKER,
    'gm /encounter next',
    'secret Details',
    'secret >Lurker',
    'secret Auto',
    'ann /log',
  ],
  'a run of automatic turns is the same beside unseen NPCs': [
    ...AMBUSH,
    'secret /gm npc name:Wolf count:2 squares:M4, M5',
    'gm /encounter initiative character:Orc value:30',
    'ann /character set field:auto-turn value:always',
    'gm /gm panel',
    'gm Put NPCs on Auto',
    'gm /encounter next',
    'time passes',
    'ann /log',
  ],
  'a saved encounter without fog leaves the fog on': [
    'gm /map fog state:off',
    ...FIGHT,
    'gm /encounter save name:Hall',
    'gm /encounter end',
    'gm /map fog state:on',
    'secret /map wall from:L3 to:L6',
    'gm /encounter start saved:Hall party:true',
  ],
  'a rehearsal lifts no fog, and is in no player’s log': [
    'study /map use name:Plan fog:true',
    'study /encounter start',
    'study /encounter join as:Ann',
    'study /encounter move square:M4 as:Ann',
    'study /encounter end',
    'ann /map show',
    'ann /log character:Ann',
  ],
  'an NPC of the GM’s channel cannot be named': [
    'study /gm npc name:Traitor Duke',
    'ann /character show name:Tra',
  ],
  'what an NPC is given is private': [
    'gm /gm npc name:Witch',
    'secret /gm grant character:Witch spell:Gust',
    'secret /drop weapon name:Black Blade damage:2d6 to:Witch',
    'secret /spell memorize spell:Heal as:Witch',
    'ann /log',
  ],
  'a chain passes a hidden NPC by': [...AMBUSH, ...cast('Gossiping Spark', 'Orc')],
  'an area, and what it dealt, leave a hidden NPC out': [
    ...AMBUSH,
    'gm /gm damage character:Ann amount:20',
    ...cast('Sip', 'G4'),
  ],
  'a wall has no gap for a hidden NPC': [...AMBUSH, ...cast('Drystone Dyke', 'F3, F5')],
  'a push does not stop at a hidden NPC': [...AMBUSH, ...cast('Heave', 'Orc')],
  'hidden copies take no numbers': [
    ...FIGHT,
    'secret /gm npc name:Goblin count:6 hidden:true',
    'gm /gm npc name:Goblin count:2 squares:C2, C3',
  ],
  'unseen enemies take no public turns': [
    ...FIGHT,
    'secret /gm npc name:Goblin count:9 squares:M4',
    ...TWO_ROUNDS,
  ],
  'what is summoned in fog, and vanishes there, is in no log': [
    ...LURKER,
    ...lurkerCasts('Answering Howl'),
    'secret /spell dismiss as:Lurker',
    'ann /log',
  ],
  'a wall raised in fog is not told': [
    ...LURKER,
    ...lurkerCasts('Drystone Dyke', 'target:L3, L5'),
    ...TWO_ROUNDS,
    'ann /log',
  ],
  'an area in fog asks nothing about one who has no square': [
    ...LURKER,
    'gm /gm npc name:Imp',
    ...lurkerCasts('Flame Burst', 'target:M7'),
    'time passes',
    'ann /log',
  ],
  'a hidden NPC’s saves neither show nor stop an undo': [
    ...AMBUSH,
    ...cast('Trip', 'G4'),
    'ann /undo',
    ...TWO_ROUNDS,
    'ann /log',
  ],
  'an undo does not tell whom an area pushed': [...AMBUSH, ...cast('Gale', 'G5'), 'ann /undo', 'ann Undo'],
  'an undo does not tell where in the fog an enemy came from': [
    ...FIGHT,
    'gm /encounter move square:M4 as:Orc',
    'secret /encounter move square:M6 as:Orc',
    'gm /encounter move square:E4 as:Orc',
    'gm /undo',
    'gm Undo',
  ],
  'an undo past a secret move gives back the place in the order': [
    ...AMBUSH,
    'gm /encounter initiative character:Ann value:50',
    'ann /encounter leave',
    'secret /encounter move square:G5 as:Stalker',
    'ann /undo',
    'ann Undo',
  ],
  'a door that opens out of sight stays as the party last saw it': [
    'gm /map wall from:F2 to:F7',
    'gm /map wall from:C5 to:E5',
    'gm /map wall from:F3 to:F3 door:true',
    ...FIGHT,
    'gm /encounter move square:E7 as:Ann',
    'secret /map door square:F3',
    'ann /map show',
  ],
  'a secret spell cannot be read or learned': [
    'secret /homebrew import file:secret.csv',
    'ann /spell show spell:Doom Bell',
    'ann /spell learn spell:Doom Bell',
    'ann /spell list school:fire',
  ],
  'a player cannot start in an unseen room': [
    ...FIGHT,
    'secret /gm npc name:Wolf squares:N4',
    'ann /encounter leave',
    'ann /encounter join',
    'ann /encounter move square:L4',
  ],
};

async function openCamp() {
  const twins = await openTwins();
  const study = twins.secret.addChannel('study');
  await twins.both('the table is set', async ({ gm, ann }) => {
    await ann.type('/character create name:Ann');
    for (const rule of ['speeds', 'counterspell']) await gm.type(`/settings set setting:${rule} value:off`);
    await gm.type('/map draw fog:true');
    await gm.submit({ plan: PLAN });
  });
  async function play(...steps: string[]) {
    for (const step of steps) {
      const [, by, line] = /^(\w+) (.*)$/.exec(step)!;
      const type = async (table: Table) => {
        const seat = by === 'ann' ? table.ann : by === 'study' ? table.gm.in(study) : table.gm;
        const reply = await (line!.startsWith('/')
          ? typeThrough(seat, line!, FILES)
          : line!.startsWith('>')
            ? seat.pick(line!.slice(1))
            : seat.press(line!));
        // A spell that stopped at a question would keep its secret for the wrong reason.
        const { refused, text } = reply.buttons.includes('Cast it') ? await seat.press('Cast it') : reply;
        expect(by !== 'ann' && refused, text).toBe(false);
      };
      if (by === 'time') await twins.both(step, (table) => table.advance(130));
      else await (by === 'ann' || by === 'gm' ? twins.both(step, type) : twins.inSecret(step, type));
    }
  }
  return { twins, play };
}

test.each(Object.entries(CASES))('S1 %s', async (_name, steps) => {
  const { play } = await openCamp();
  await play(...steps);
});

test('S1 a player’s imported spell cannot find the GM’s creatures', async () => {
  const { twins, play } = await openCamp();
  await play('secret /bestiary import file:beasts.csv');
  await twins.both('Bo brings a summoner', async ({ bo, elsewhere: { gm, eve } }) => {
    await eve.type('/character create name:Eve');
    await typeThrough(gm, '/homebrew import file:open.csv', FILES);
    await gm.type('/gm grant character:Eve spell:Call It');
    const [file] = (await eve.type('/character export')).files;
    await bo.type('/character import file:eve.json', { 'eve.json': file!.data });
    expect((await bo.type('/cast spell:Call It')).refused).toBe(true);
  });
});

test('S1 an imported campaign shows nothing of the GM’s channel', async () => {
  const { twins, play } = await openCamp();
  await play(...FIGHT, 'study /encounter start', 'study /gm npc name:Lich', 'study /drop tome spell:Gust');
  const received = await twins.both('the campaign moves', async ({ gm, elsewhere }) => {
    const [file] = (await gm.type('/campaign export')).files;
    const preview = await elsewhere.gm.type(`/campaign import file:${file!.name}`, {
      [file!.name]: file!.data,
    });
    if (preview.private) await elsewhere.gm.press('Import');
    await elsewhere.eve.type('/log');
    return elsewhere.eve.sees.map(({ text, buttons }) => [text, buttons]).sort();
  });
  expect(JSON.stringify(received[1])).toContain('Orc');
});

test('S1 reminders, and the GM’s ping about a late turn, tell of no hidden NPC', async () => {
  const { twins, play } = await openCamp();
  await play('gm /settings set setting:pace value:slow', ...AMBUSH, 'secret /party add character:Stalker');
  await play(
    'gm /encounter initiative character:Ann value:50',
    'gm /encounter next',
    'gm /check stat:Lore party:true',
  );
  await twins.both('half a day passes', async (table) => {
    await table.advance(13 * 3600);
    expect(table.ann.sees.at(-1)?.text).toContain('Ann’s turn is still waiting');
  });
});
