import { rollCheck } from './checks.js';
import type { RulesContext } from './context.js';
import { LIMITS } from './limits.js';
import { who, type Character } from './model/character.js';
import type { CheckTerms, PartyCheck } from './model/rolls.js';
import type { Settings } from './model/settings.js';
import { isStat, sheetNumber, statName } from './model/stats.js';
import { defenselessBy, physicalModifiers } from './sheet/conditions.js';
import { numberNamed } from './sheet/variables.js';

const isPhysical = (stat: string): boolean =>
  stat === 'bludgeon' || (isStat(stat) && sheetNumber(stat).group === 'combat');

/** What a check or a save of this number adds to the die. */
export const checkBonuses = (
  character: Character,
  stat: string,
  settings: Settings,
): Record<string, number> => ({
  [statName(stat)]: numberNamed(character, stat, settings),
  ...(isPhysical(stat) && physicalModifiers(character)),
});

/** A2: the check die plus one number on the sheet, which passes on reaching the difficulty. */
export function makeCheck(
  game: RulesContext,
  character: Character,
  { stat, difficulty, secret, ruling }: CheckTerms,
): void {
  const check = rollCheck(game, character, checkBonuses(character, stat, game.settings), ruling);
  game.emit({
    type: 'check',
    userId: game.userId ?? '',
    who: who(character),
    stat,
    check,
    difficulty,
    secret,
  });
}

/** E5: whether a condition decides an attack or a Speed save against them, which the table is then told. */
export function cannotDodge(game: RulesContext, character: Character): boolean {
  const condition = defenselessBy(character);
  if (condition) game.emit({ type: 'defenseless', who: who(character), condition });
  return condition !== undefined;
}

/** Returns whether the save was made. E5: someone helpless fails a Speed save, whatever the roll. */
export function rollSave(
  game: RulesContext,
  character: Character,
  { stat, difficulty }: { stat: string; difficulty: number },
  { evenIfHelpless = false, toEnd }: { evenIfHelpless?: boolean; toEnd?: string } = {},
): boolean {
  const check = rollCheck(game, character, checkBonuses(character, stat, game.settings));
  const isPinned = stat === 'speed' && !evenIfHelpless && cannotDodge(game, character);
  const saved = !isPinned && check.total >= difficulty;
  game.emit({ type: 'save', who: who(character), stat, check, difficulty, saved, ...(toEnd && { toEnd }) });
  return saved;
}

/** The oldest that nobody finished makes way. */
export function askForCheck(game: RulesContext, members: Character[], terms: CheckTerms): void {
  const newestFirst = game.records.check.peekAll().sort((a, b) => b.group - a.group);
  for (const { id } of newestFirst.slice(LIMITS.openChecks - 1)) game.records.check.delete(id);
  const { channelId, group } = game;
  const check = { id: game.newId(), channelId, group, ...terms, waitingFor: members.map(who), story: [] };
  game.within(game.records.check.put(check), () => {
    game.emit({
      type: 'check-asked',
      stat: terms.stat,
      difficulty: terms.difficulty,
      secret: terms.secret,
      group,
    });
  });
}

/** Rolls for some of those that a check waits for. One who has been deleted since is passed over. */
export function answerCheck(game: RulesContext, check: PartyCheck, rollers: Character[]): void {
  game.group = check.group;
  game.within(check, () => {
    for (const roller of rollers) makeCheck(game, roller, check);
  });
  check.waitingFor = check.waitingFor.filter(
    ({ id }) => game.records.character.peek(id) && !rollers.some((roller) => roller.id === id),
  );
  if (!check.waitingFor.length) game.records.check.delete(check.id);
}
