// What the players type, and which controls they use.
import type { Chance } from './chance.js';

export const PLAYERS = ['Ann', 'Bo', 'Cy'];
/** The label of the players' secret rolls, and the GM's note in the map's key. */
export const SECRET_WORD = 'hush';

/** Two rooms, with a door at D3 and a secret one at D4. */
export const PLAN = ['########', '#..#...#', '#..+...#', '#..#...#', '########'].join('\n');
const SQUARES = ['B2', 'B3', 'B4', 'C2', 'C3', 'C4', 'E2', 'E3', 'F3'];

/** Each of these changes the game, so a reply that neither refuses nor asks confirms an action. */
const ACTING = [
  'counter|bid|pass|default|claim|claim-loot|check|answer|ritual-join|ritual-cancel',
  'join|next|turn-pick|auto|auto-stop',
  'task|task-pick|aim:pick|aim:none',
  'party-go|walk|search|start-fight',
];
export const ACTING_CONTROLS = new RegExp(`^(${ACTING.join('|')})(:|$)`);
/** Each of these only shows a picker or a page. */
export const LOOKING_CONTROLS = /^(turn|picker|grimoire-pick|walk-open):/;

const SPELLS: Record<string, string[]> = {
  Ann: ['Needle Flight', 'Glazed Floor', 'Shared Bread'],
  Bo: ['Rude Shove', 'Eggshell', 'Drystone Dyke'],
  Cy: ['Nailed Shadow', 'Sidestep', 'Kiln Door'],
};

/** One combatant that plays itself, and one whose turn waits for a press. */
export const gmPreparations = (startsInFight: boolean): string[] => [
  '/settings set setting:counter-window value:3',
  ...Object.entries(SPELLS).flatMap(([name, spells]) => [
    ...spells.map((spell) => `/gm grant character:${name} spell:${spell}`),
    `/drop weapon name:Spear damage:1d6 reach:3 to:${name}`,
    `/drop tome level:1 minimum:1 to:${name}`,
  ]),
  '/map wall from:D4 to:D4 kind:secret-door',
  `/map key square:E3 text:Claw marks. note:${SECRET_WORD} trap:damage 1d4`,
  '/map key square:B4 treasure:3d6 gold pieces difficulty:8',
  '/party move square:B2',
  '/gm npc name:Wolf squares:G2 hp:200 auto-turn:always',
  '/gm npc name:Hedge Witch template:Mage squares:G4 hp:200',
  ...(startsInFight
    ? ['/party move square:C3', '/map door square:D3', '/encounter start party:true', '/encounter next']
    : []),
];

/** Lines to type one after another. */
export type Errand = string[];

export function playerErrands(name: string, isFighting: boolean, chance: Chance): Errand[] {
  const other = chance.pick(PLAYERS.filter((each) => each !== name)) ?? '';
  const square = chance.pick(SQUARES) ?? '';
  return [
    ...Array<string>(3).fill(`/cast spell:Fireball target:${other}`),
    ...(SPELLS[name] ?? []).map(
      (spell) => `/cast spell:${spell} target:${spell === 'Sidestep' ? square : other}`,
    ),
    `/cast spell:Heal target:${other}`,
    '/cast spell:Mage Armor',
    '/counterspell extra:1',
    '/counterspell',
    `/attack target:${other} with:Spear`,
    `/attack target:${other}`,
    '/inventory hold item:Spear',
    `/encounter move square:${square}`,
    '/map door square:D3',
    ...(isFighting ? ['/encounter next'] : ['/rest', '/rest length:long']),
    '/roll 2d6',
    `/roll dice:1d20 ${SECRET_WORD} secret:self`,
    '/undo',
  ].map((line) => [line]);
}

/** Healing the party and hiding the same enemies again keep a long run's games alike, and small. */
export function gmErrands(isFighting: boolean, chance: Chance): Errand[] {
  const player = chance.pick(PLAYERS) ?? '';
  const square = chance.pick(SQUARES) ?? '';
  const mend = (who: string): Errand => [
    `/gm clear character:${who}`,
    `/gm heal character:${who} amount:200`,
  ];
  const fightLines = [
    ...Array<string>(3).fill('/encounter next'),
    ...Array<string>(3).fill('/encounter end'),
  ];
  const exploringLines = [
    '/encounter start party:true',
    '/rest party:true length:long',
    '/map fog state:reset',
    // A changed trap or treasure is new again.
    `/map key square:E3 trap:damage 1d${chance.between(2, 6)}`,
    `/map key square:B4 treasure:${chance.between(2, 99)} gold pieces`,
  ];
  const hideAgain = [
    '/party move square:B2',
    '/encounter move square:G2 as:Wolf',
    '/encounter move square:G4 as:Hedge Witch',
    '/map door square:D3 state:closed',
  ];
  return [
    ...[
      `/drop ${chance.pick(['tome', 'scroll', 'item']) ?? ''}`,
      `/drop tome level:1 minimum:1 to:${player}`,
      '/check stat:Reason party:true',
      `/encounter move square:${square} as:${player}`,
      '/map door square:D3',
      '/undo',
      ...(isFighting ? fightLines : exploringLines),
    ].map((line) => [line]),
    mend(player),
    mend(player),
    mend(chance.pick(['Wolf', 'Hedge Witch']) ?? ''),
    ...(isFighting ? [] : [hideAgain]),
  ];
}
