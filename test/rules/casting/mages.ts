import type { SpellDesignInput } from '../../../src/rules/model/spell.js';
import { openGame } from '../../support/game.js';

/** Costs 3 MP and deals 10 damage, with no die to roll. */
export const ZAP: SpellDesignInput = {
  name: 'Zap',
  mp: 3,
  types: ['mystical'],
  effects: [{ kind: 'damage', dice: '10' }],
};

/** House-sheet Mages with 23 MP and 40 HP, one for each player in turn. Ann is granted Zap. */
export async function openMages(names = ['Ann', 'Bo']) {
  const game = await openGame();
  const { gm, ann, bo, cy, di } = game;
  for (const [index, name] of names.entries())
    await [ann, bo, cy, di][index]!.do('createCharacter', { name });

  const grant = async (character: string, spell: SpellDesignInput) => {
    await game.homebrew(spell);
    await gm.do('grant', { character, spell: spell.name });
  };
  await grant('Ann', ZAP);
  const openCasts = async () => (await game.state()).records.cast.peekAll();

  return {
    ...game,
    grant,
    openCasts,
    castId: async () => (await openCasts()).at(-1)!.id,
    pools: async (name: string) => (await game.sheet(name)).pools,
    effects: async (name: string) => (await game.sheet(name)).effects.map((effect) => effect.name),
    item: async (name: string, item: string) =>
      (await game.sheet(name)).items.find((each) => each.name === item),
    setting: (setting: string, value: string | number) =>
      gm.do('changeSetting', { setting, value: String(value) }),
    /** Gives the character a magic item, and has them wear it. */
    async wear(to: string, item: { name: string; mp?: number; bonuses?: string }) {
      await gm.do('dropItem', { ...item, to });
      await gm.do('wear', { as: to, item: (await game.sheet(to)).items.at(-1)!.id });
    },
    /** Seats the party in an encounter. */
    fight: () => gm.do('startEncounter', { withParty: true }),
  };
}

/** As `openMages` with counterspells off, so that every spell lands at once. */
export async function openUnopposed(names?: string[]) {
  const game = await openMages(names);
  await game.setting('counterspell', 'off');
  return game;
}
