import { squareName } from '../../../src/rules/model/grid.js';
import type { SpellDesignInput } from '../../../src/rules/model/spell.js';
import { openGame } from '../../support/game.js';

/** Spells with fixed numbers and no attack roll or stars, so that a test queues only the dice that it is about. */
const SPELLS: SpellDesignInput[] = [
  { name: 'Zap', effects: [{ kind: 'damage', dice: '5' }] },
  { name: 'Doom', speed: 'slow', mp: 4, cooldown: 3, effects: [{ kind: 'damage', dice: '9' }] },
  { name: 'Mend', speed: 'slow', effects: [{ kind: 'heal', dice: '4' }] },
  { name: 'Hex', duration: 2, effects: [{ kind: 'modify', stat: 'attack', dice: '-2' }] },
  {
    name: 'Blast',
    speed: 'slow',
    area: { radius: 2, range: 10 },
    effects: [{ kind: 'damage', dice: '7' }],
  },
];

export const ELSEWHERE = '200000000000000002';

interface Options {
  spells?: SpellDesignInput[];
  /** Starter spells to grant besides. */
  starters?: string[];
  counterspells?: boolean;
}

/** The Mages Ann, Bo and Cy, and the NPC Mages Orc and Imp, each granted every test spell. Nobody is fighting yet. */
export async function openCamp({ spells = [], starters = [], counterspells = false }: Options = {}) {
  const game = await openGame();
  const { gm, ann, bo, cy } = game;
  if (!counterspells) await gm.do('changeSetting', { setting: 'counterspell', value: 'off' });
  await game.homebrew(...SPELLS, ...spells);
  await ann.do('createCharacter', { name: 'Ann' });
  await bo.do('createCharacter', { name: 'Bo' });
  await cy.do('createCharacter', { name: 'Cy' });
  for (const name of ['Orc', 'Imp']) await gm.do('createNpcs', { name });
  const grantable = new Set([...[...SPELLS, ...spells].map(({ name }) => name), ...starters]);
  const granted = new Set<string>();
  const encounter = async () => (await game.state()).records.encounter.peekAll()[0]!;
  const nameOf = async (id: string | null) => (await game.state()).records.character.peek(id ?? '')?.name;
  const next = () => gm.do('nextTurn', {});
  const grant = async (character: string, spell: string) => {
    if (!grantable.has(spell) || granted.has(character + spell)) return;
    granted.add(character + spell);
    await gm.do('grant', { character, spell });
  };
  const turn = async () => nameOf((await encounter()).turnId);
  return {
    ...game,
    encounter,
    next,
    turn,
    grant,
    order: async () => Promise.all((await encounter()).combatants.map(({ id }) => nameOf(id))),
    /** Presses Next turn this often, and returns whose turns began. */
    async turns(count: number) {
      const names = [];
      while (names.length < count) names.push((await next()).of('turn')[0]?.who.name);
      return names;
    },
    /** Goes on to this character's next turn, and returns the step that began it. */
    async until(name: string) {
      for (let left = 50; left; left--) {
        const step = await next();
        if ((await turn()) === name) return step;
      }
      throw new Error(`${name} gets no turn.`);
    },
    /** As the GM, who goes ahead when warned of whom an area will catch or miss. */
    async cast(as: string, spell: string, target?: string, more: { from?: string; overcast?: boolean } = {}) {
      await grant(as, spell);
      const step = await gm.do('cast', { as, spell, target, ...more });
      return step.question?.key.startsWith('area:') ? step.answer('Cast anyway') : step;
    },
    async place(squares: Record<string, string>) {
      for (const [as, square] of Object.entries(squares)) await gm.do('move', { as, square });
    },
    async squareOf(name: string) {
      const { id } = await game.sheet(name);
      const square = (await encounter()).combatants.find((each) => each.id === id)?.square;
      return square && squareName(square);
    },
    hp: (...names: string[]) => Promise.all(names.map(async (name) => (await game.sheet(name)).pools.hp)),
    effects: async (name: string) => (await game.sheet(name)).effects.map((each) => [each.name, each.rounds]),
    casts: async () => (await game.state()).records.cast.peekAll(),
    choices: async () => (await game.state()).records.choice.peekAll(),
    /** Answers the oldest open choice as the GM. */
    async choose(...picks: string[]) {
      const [choice] = (await game.state()).records.choice.peekAll();
      return (await gm.do('choose', { choiceId: choice!.id, byDefault: false })).answer(...picks);
    },
    kill: (character: string) => gm.do('impose', { character, effect: 'dead' }),
    remove: async (name: string) => (await gm.do('deleteCharacter', { name })).answer('Delete'),
  };
}

/** Round 1, on Ann's turn, in the order Ann 18, Orc 15, Bo 12, Imp 9, Cy 6. */
export async function openArena(options: Options = {}) {
  const camp = await openCamp(options);
  await camp.gm.do('startEncounter', {});
  camp.dice(18, 15, 12, 9, 6);
  await camp.gm.do('join', { as: 'Ann, Orc, Bo, Imp, Cy' });
  await camp.next();
  return camp;
}

export type Arena = Awaited<ReturnType<typeof openCamp>>;

export const namesIn = (events: { who: { name: string } | null }[]) => events.map(({ who }) => who?.name);
