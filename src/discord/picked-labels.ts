import type { CommandInteractionOption } from 'discord.js';
import { Refusal } from '../rules/refusal.js';
import { DETAIL_MARK } from '../rules/text.js';
import type { Context, Runnable } from './command.js';
import { labelOf, type Suggestion } from './suggestions.js';

// After a paste, a change of channel or an edit to another option, Discord sends a picked suggestion's
// label in place of its value. A label without details is a name, which every lookup takes anyway.

/** Details hold no comma, so they end where the next name in a list begins. */
const DETAILS = `${DETAIL_MARK}[^,]*`;
const LABELS = new RegExp(`([^,\\s].*?)${DETAILS}`, 'g');
/** Each label costs one search. */
const MOST_LABELS = 40;

/** Good enough to suggest from, though not to act on: a name may hold the mark itself. */
export const withoutDetails = (text: string): string => text.replace(new RegExp(DETAILS, 'g'), '');

type Given = readonly CommandInteractionOption[];

/** What one option suggests for this text, given the others. */
export async function suggestionsFor(
  { options }: Runnable,
  context: Context,
  given: Given,
  option: string,
  text: string,
): Promise<Suggestion[]> {
  const game = await context.service.readCached(context.caller);
  const others = Object.fromEntries(
    given.map(({ name, value }) => [name, withoutDetails(String(value ?? ''))]),
  );
  return (await options.get(option)?.suggest?.({ game, text, given: others, context })) ?? [];
}

/** The options as they would have come, had Discord sent each picked suggestion's value. */
export function withValuesRestored(runnable: Runnable, context: Context, given: Given): Promise<Given> {
  const restore = async (option: CommandInteractionOption): Promise<CommandInteractionOption> => {
    const { name, value } = option;
    if (typeof value !== 'string' || !runnable.options.get(name)?.suggest) return option;
    const suggest = (typed: string): Promise<Suggestion[]> =>
      suggestionsFor(runnable, context, given, name, typed).catch((error: unknown) => {
        // The command itself gives this refusal, in its proper turn.
        if (error instanceof Refusal) return [];
        throw error;
      });
    return { ...option, value: await restoreValues(value, suggest) };
  };
  return Promise.all(given.map(restore));
}

/** Whatever no suggestion accounts for stays as it came. */
async function restoreValues(
  text: string,
  suggest: (typed: string) => Promise<Suggestion[]>,
): Promise<string> {
  if (!text.includes(DETAIL_MARK)) return text;
  let restored = text;
  for (const [label, name = ''] of [...text.matchAll(LABELS)].slice(0, MOST_LABELS)) {
    const value = valueOf(label.trimEnd(), await suggest(name));
    if (value !== undefined) restored = restored.replace(label, () => value);
  }
  return restored;
}

/** Details such as HP may have changed since the pick. The name then stands, for the lookup to judge. */
function valueOf(label: string, suggestions: Suggestion[]): string | undefined {
  const named = suggestions.find(({ name }) => name === label);
  const same = named ?? suggestions.find((suggestion) => labelOf(suggestion) === label);
  if (same) return same.value;
  return suggestions
    .map(({ name }) => name)
    .filter((name) => label.startsWith(name + DETAIL_MARK))
    .sort((a, b) => b.length - a.length)[0];
}
