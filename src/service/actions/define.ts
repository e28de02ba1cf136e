import type { z } from 'zod';
import { Refusal } from '../../rules/refusal.js';
import type { Action, ActionContext } from '../state/context.js';
import { requireGm } from '../lookup/characters.js';

/** Refuses a caller who may never take the action. What depends on the arguments is checked in `run`. */
export type PermissionCheck = (game: ActionContext) => void;

export const anyone: PermissionCheck = () => undefined;

/** `toDo` ends the sentence "Only a GM can …". */
export const gmOnly =
  (toDo: string): PermissionCheck =>
  (game) => {
    requireGm(game, toDo);
  };

interface Definition<Args extends z.ZodType> {
  /** An open question stores these as JSON, so what an earlier release accepted must still pass. */
  args: Args;
  who: PermissionCheck;
  /** It may add many bytes at once, and so is held to the limits on size. */
  addsInBulk?: true;
  /** The table is told nothing of it, nor of what follows from it. */
  isPrivate?: true;
  run: Action<z.output<Args>>;
}

/** An action looks up whom it acts as before anyone else. */
const actorOf = ({ actedAs, lookedUp: [first] }: ActionContext, args: unknown): string | undefined =>
  actedAs ?? (args instanceof Object && 'as' in args && args.as ? first : undefined);

/** An action that checks its caller, then its arguments, and only then runs. */
export function defineAction<Args extends z.ZodType>({
  args,
  who,
  addsInBulk,
  isPrivate,
  run,
}: Definition<Args>): Action<z.input<Args>> {
  return async (game, given, ledger) => {
    game.isAction = true;
    ledger.addsInBulk ??= addsInBulk;
    game.isPrivate = isPrivate ?? false;
    who(game);
    const read = args.safeParse(given);
    if (!read.success) {
      const [{ path, message } = { path: [], message: '' }] = read.error.issues;
      throw new Refusal(`The value of “${path.join('.')}” does not fit. ${message}.`, '/help');
    }
    try {
      return await run(game, read.data, ledger);
    } catch (error) {
      if (error instanceof Refusal) error.actorId = actorOf(game, read.data);
      throw error;
    }
  };
}

type Merged<Groups> = Groups extends [infer First, ...infer Rest] ? First & Merged<Rest> : unknown;

/** Unlike a spread, it does not let the later of two actions with one name win. */
export function combineActions<Groups extends Record<string, Action<never>>[]>(
  ...groups: Groups
): Merged<Groups> {
  const names = groups.flatMap((group) => Object.keys(group));
  const doubled = names.find((name, index) => names.indexOf(name) !== index);
  if (doubled) throw new Error(`Two actions are called ${doubled}.`);
  return Object.assign({}, ...groups) as Merged<Groups>;
}
