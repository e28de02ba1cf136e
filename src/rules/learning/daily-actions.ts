import { Refusal } from '../refusal.js';
import { who, type Character } from '../model/character.js';
import { statOf } from '../sheet/figures.js';
import type { RulesContext } from '../context.js';

/** B1: one for each point of Transcription. */
export const dailyActionsLeft = (character: Character): number =>
  Math.max(0, statOf(character, 'transcription') - character.dailyActionsUsed);

export function requireDailyAction(game: RulesContext, character: Character): void {
  if (!game.on('memory') || dailyActionsLeft(character)) return;
  const transcription = statOf(character, 'transcription');
  throw new Refusal(
    `${character.name} has no daily actions left: Transcription ${transcription} gives ${transcription} a day${transcription > 0 ? ', and a long rest begins a new one' : ''}.`,
    transcription > 0
      ? { label: 'Long rest', command: `/rest length:long as:${character.id}` }
      : '/rules topic:daily actions',
  );
}

export function spendDailyAction(game: RulesContext, character: Character): void {
  if (!game.on('memory')) return;
  character.dailyActionsUsed++;
  game.emit({
    type: 'daily-action',
    who: who(character),
    left: dailyActionsLeft(character),
    of: statOf(character, 'transcription'),
  });
}
