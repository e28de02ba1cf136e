// What the players type, and which controls they use.

export const PLAYERS = ['Ann', 'Bo', 'Cy'];
/** The label of the players' secret rolls. */
export const SECRET_WORD = 'hush';

/** Two rooms, with a door at D3. */
export const PLAN = ['#######', '#..#..#', '#..+..#', '#..#..#', '#######'].join('\n');
export const SQUARES = ['B2', 'B3', 'B4', 'C2', 'C3', 'C4', 'E2', 'E3', 'F3'];

/** Each of these changes the game, so a reply that neither refuses nor asks confirms an action. */
export const ACTING_BUTTONS =
  /^(counter|bid|pass|default|claim|claim-loot|check|join|next|answer|ritual-join|ritual-cancel):/;
/** Each of these only shows a picker. */
export const PICKER_BUTTONS = /^(turn|picker):/;

const SPELLS: Record<string, string[]> = {
  Ann: ['Needle Flight', 'Glazed Floor', 'Shared Bread'],
  Bo: ['Rude Shove', 'Eggshell', 'Drystone Dyke'],
  Cy: ['Nailed Shadow', 'Sidestep', 'Kiln Door'],
};

export const GM_PREPARATIONS = [
  '/settings set setting:counter-window value:3',
  ...Object.entries(SPELLS).flatMap(([name, spells]) => [
    ...spells.map((spell) => `/gm grant character:${name} spell:${spell}`),
    `/drop weapon name:Spear damage:1d6 reach:3 to:${name}`,
  ]),
  '/encounter start party:true',
  '/encounter next',
];

export const playerLines = (name: string, other: string, square: string): string[] => [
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
  '/rest',
  '/rest length:long',
  '/encounter next',
  '/roll 2d6',
  `/roll dice:1d20 ${SECRET_WORD} secret:self`,
  '/undo',
];

export const gmLines = (player: string, square: string): string[] => [
  '/drop tome',
  '/drop scroll',
  '/drop item',
  '/rest party:true length:long',
  '/check stat:Reason party:true',
  `/gm heal character:${player} amount:40`,
  `/gm clear character:${player}`,
  `/gm npc name:Wolf squares:${square}`,
  `/encounter move square:${square} as:${player}`,
  '/map door square:D3',
  '/map fog state:reset',
  '/encounter start party:true',
  '/encounter start party:true',
  '/encounter next',
  '/encounter next',
  '/encounter next',
  '/encounter end',
  '/undo',
];
