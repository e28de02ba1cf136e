import type { PresetName } from '../../../src/rules/model/settings.js';
import { openGame } from '../../support/game.js';

interface Setup {
  preset?: PresetName;
  template?: string;
  level?: number;
}

/** A game with one character, Ann. As a Mage she has memorized Fireball and Mage Armor, and Heal is in her book. */
export async function openStudy({ preset, template, level }: Setup = {}) {
  const game = await openGame();
  const { gm, ann } = game;
  if (preset) await gm.do('preset', { name: preset });
  await ann.do('createCharacter', { name: 'Ann', template, level });
  const spells = async (name = 'Ann') => (await game.sheet(name)).spells;
  const items = async (name = 'Ann') => (await game.sheet(name)).items;
  const drop = (kind: 'tome' | 'scroll' | 'talisman', spell: string, minimum?: number) =>
    gm.do('dropRecord', { kind, spell, minimum, to: 'Ann' });

  return {
    ...game,
    drop,
    items,
    known: async () => (await spells()).map(({ spellId }) => spellId),
    memorized: async () =>
      (await spells()).filter(({ memorized }) => memorized).map(({ spellId }) => spellId),
    originOf: async (id: string) => (await spells()).find(({ spellId }) => spellId === id)?.origin,
    itemNames: async (name = 'Ann') => (await items(name)).map((item) => item.name),
    inHand: async () => (await items()).filter(({ carried }) => carried === 'hand').map(({ name }) => name),
    written: async (book = 'Spellbook') => (await items()).find(({ name }) => name === book)?.spellIds,
    actionsUsed: async () => (await game.sheet('Ann')).dailyActionsUsed,
    setting: (setting: string, value: string) => gm.do('changeSetting', { setting, value }),
    fight: () => gm.do('startEncounter', { withParty: true }),
    /** Studies a tome that anyone passes. */
    async study(spell: string) {
      await drop('tome', spell, 0);
      return ann.do('study', { item: spell });
    },
    /** Studies a spell and throws its tome away, so that Ann's memory holds the only copy. */
    async learnWithoutRecord(spell: string) {
      await drop('tome', spell, 0);
      await ann.do('study', { item: spell });
      await (await ann.do('discard', { item: spell })).answer('Discard');
    },
  };
}

export const labels = ({ question }: { question?: { options: { label: string }[] } }) =>
  question?.options.map(({ label }) => label);
