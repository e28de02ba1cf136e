import { findWord } from '../../rules/model/notation.js';
import type { Draft } from '../imports/draft.js';
import type { Cells } from '../imports/format.js';
import type { Amount } from './damage-text.js';
import type { FurtherRules } from './further-rules.js';
import { SAVE_COLUMN, type Save } from './saves.js';

// Writes what was read from a row in this notation.

/** As the starter spells have it. */
const DIFFICULTY = '10+P';

export interface Effect extends Amount, Pick<FurtherRules, 'against'> {
  kind: 'damage' | 'healing';
  eachRound?: boolean;
  save?: Save;
  trait?: string;
  halfOnMiss?: boolean;
  feedsCaster?: boolean;
  onCaster?: boolean;
  /** Further effects on those who do not save. */
  riders?: string[];
}

const onlyFor = (trait: string | undefined): string => (trait ? `if ${trait}: ` : '');

/** Undefined if the GM chose no number of ours for the save. */
export function effectCells(draft: Draft, effect: Effect, save: Save | undefined): Cells | undefined {
  const { kind, dice, eachRound, trait, against, halfOnMiss, feedsCaster, onCaster, riders = [] } = effect;
  const write = (amount: string, whom = trait): string =>
    `${onlyFor(whom)}${kind === 'damage' ? kind : 'heal'} ${amount}${eachRound ? ' each round' : ''}${onCaster ? ' on caster' : ''}`;
  const amounts = (share = (whole: string) => whole): string[] =>
    against
      ? [
          write(share(dice), against.isExtra ? trait : `not ${against.trait}`),
          write(share(against.dice), against.trait),
        ]
      : [write(share(dice))];
  const added = riders.map((rider) => `${onlyFor(trait)}${rider}`);
  const fed = feedsCaster ? ['heal dealt/2 on caster'] : [];
  const cells = (...effects: string[]): Cells => ({ [kind]: '', effects: effects.join('; ') });

  if (!save?.name) {
    const missed = halfOnMiss ? amounts((whole) => `(${whole})/2`).map((each) => `if missed: ${each}`) : [];
    const all = [...amounts(), ...missed, ...added, ...fed];
    return eachRound || trait || onCaster || all.length > 1 ? cells(...all) : { [kind]: dice };
  }
  const stat =
    findWord(SAVE_COLUMN.words?.all ?? [], save.name) ?? draft.file.wordFor(SAVE_COLUMN, save.name);
  if (stat === undefined) return undefined;
  const ifFailed = (each: string): string => `if failed: ${each}`;
  return cells(
    `save ${stat} vs ${DIFFICULTY}`,
    ...amounts().map(save.leaves === 'half' ? (each) => `${each} half if saved` : ifFailed),
    ...(typeof save.leaves === 'object' ? [`if saved: ${write(save.leaves.dice)}`] : []),
    ...added.map(ifFailed),
    ...fed,
  );
}
