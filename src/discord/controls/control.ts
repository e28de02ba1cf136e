import type { ActionContext } from '../../service/state/context.js';
import type { PostedKind } from '../../service/state/delivery-schemas.js';

/** How one argument is kept in a control's id. */
export interface Arg<Value> {
  /** Gets empty text for an argument that the id lacks. Null when the text is no such value. */
  read(text: string): Value | null;
  write(value: Value): string;
}

/** An id or a key. Never what a user typed, since a colon would end it. */
const text: Arg<string> = { read: (given) => given, write: (value) => value };
const number: Arg<number> = {
  read: (given) => (/^\d{1,9}$/.test(given) ? Number(given) : null),
  write: String,
};
const flag: Arg<boolean> = {
  read: (given) => (given ? given === '1' : null),
  write: (value) => (value ? '1' : '0'),
};
const oneOf = <const Value extends string>(values: readonly Value[]): Arg<Value> => ({
  read: (given) => values.find((value) => value === given) ?? null,
  write: (value) => value,
});
const optional = <Value>(inner: Arg<Value>): Arg<Value | undefined> => ({
  read: (given) => (given ? (inner.read(given) ?? undefined) : undefined),
  write: (value) => (value === undefined ? '' : inner.write(value)),
});
/** Counted from 0, which is also what an id without one gets. */
const page: Arg<number> = { ...number, read: (given) => number.read(given) ?? 0 };

export const arg = { text, number, flag, oneOf, optional, page };

export interface Control<Args> {
  /** In the order of the id. Old messages keep their ids, so a new argument is optional and goes last. */
  args: { [Key in keyof Args]: Arg<Args[Key]> };
  /** Whether it can still do anything, for anyone. If not, the next press on its message removes it. */
  live?(game: ActionContext, args: NoInfer<Args>): boolean;
  /** Set when it is only ever on the open post of a record of this kind, whose id is its first argument. */
  marks?: PostedKind;
}

/** Declares a button, a menu or a form. */
export const control = <Args>(definition: Control<Args>): Control<Args> => definition;
