import { isLedgered, KINDS, type Kind } from '../../src/service/state/records.js';
import type { TestGame } from './game.js';

/** Every record that an undo must restore, by `kind:id`, as the database holds it. */
export async function storedState({ store, gm }: TestGame) {
  const records = await store.read(gm.caller.guildId, (reader) => reader.records());
  const kinds = KINDS.filter(isLedgered);
  return Object.fromEntries(
    records
      .filter(({ kind }) => kinds.includes(kind as Kind))
      .map(({ kind, id, data }) => [`${kind}:${id}`, JSON.parse(data) as unknown]),
  );
}

type Result = Awaited<ReturnType<TestGame['gm']['do']>>;

/** An action's number in the history. */
export function numberOf({ outcome }: Pick<Result, 'outcome'>) {
  if (outcome.kind !== 'done') throw new Error('That action did not happen.');
  return outcome.game.group;
}

/** Undoes an action, or by default the latest, and confirms. */
export async function undo(seat: TestGame['gm'], action?: number | Result) {
  const number = typeof action === 'object' ? numberOf(action) : action;
  return (await seat.do('undo', { action: number?.toString() })).answer('yes');
}
