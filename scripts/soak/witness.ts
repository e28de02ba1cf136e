import { COLOURS } from '../../src/discord/views/style.js';
import { buttonsOf, type Exchange, type Message } from '../../src/practice/stand-in/index.js';

/** What a player was told. `unsure` is the bot saying that it cannot tell whether the action was saved. */
export type Verdict = 'confirmed' | 'refused' | 'asked' | 'unsure' | 'nothing';

export interface Sighting {
  id: string;
  summary: string;
  verdict: Verdict;
  token: string;
}

function verdictOf(message: Message): Verdict {
  const [embed] = message.embeds;
  const text = embed?.description ?? '';
  if (message.loading) return 'nothing';
  if (embed?.color === COLOURS.refusal)
    return /stopped answering as|Something went wrong/.test(text) ? 'unsure' : 'refused';
  const asks = buttonsOf(message).some(({ custom_id }) => custom_id?.startsWith('decline:'));
  if (asks || text.startsWith('Asked in the channel')) return 'asked';
  return 'confirmed';
}

/** Judges by the messages alone, as the player has to. */
export function sightingOf({ id, token, action, messages }: Exchange): Sighting {
  const verdicts = messages.map(verdictOf);
  const verdict = (['refused', 'unsure', 'asked', 'confirmed'] as const).find((one) =>
    verdicts.includes(one),
  );
  return { id, token, summary: action.summary, verdict: verdict ?? 'nothing' };
}

export const showsOpenCast = (message: Message): boolean =>
  buttonsOf(message).some(({ custom_id }) => custom_id?.startsWith('resolve:'));
