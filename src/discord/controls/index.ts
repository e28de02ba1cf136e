import type { ActionContext } from '../../service/state/context.js';
import type { PostedKind } from '../../service/state/delivery-schemas.js';
import { CAMPAIGN_CONTROLS } from './campaigns.js';
import { CASTING_CONTROLS } from './casting.js';
import { CHARACTER_CONTROLS } from './characters.js';
import type { Control } from './control.js';
import { EXPLORING_CONTROLS } from './exploring.js';
import { FIGHT_CONTROLS } from './fights.js';
import { GRIMOIRE_CONTROLS } from './grimoire.js';
import { GM_CONTROLS } from './gm.js';
import { HELP_CONTROLS } from './help.js';
import { HISTORY_CONTROLS } from './history.js';
import { HOMEBREW_CONTROLS } from './homebrew.js';
import { IMPORT_CONTROLS } from './imports.js';
import { ITEM_CONTROLS } from './items.js';
import { LEARNING_CONTROLS } from './learning.js';
import { PREPARATION_CONTROLS } from './preparation.js';
import { QUESTION_CONTROLS } from './questions.js';
import { ROLL_CONTROLS } from './rolls.js';

// The buttons, menus and forms. A control's id is its name and its arguments, so it outlives a restart.
// Old messages keep theirs: never rename one or reorder its arguments.

const CONTROLS = {
  ...CAMPAIGN_CONTROLS,
  ...CASTING_CONTROLS,
  ...CHARACTER_CONTROLS,
  ...EXPLORING_CONTROLS,
  ...FIGHT_CONTROLS,
  ...GRIMOIRE_CONTROLS,
  ...GM_CONTROLS,
  ...HELP_CONTROLS,
  ...HISTORY_CONTROLS,
  ...HOMEBREW_CONTROLS,
  ...IMPORT_CONTROLS,
  ...ITEM_CONTROLS,
  ...LEARNING_CONTROLS,
  ...PREPARATION_CONTROLS,
  ...QUESTION_CONTROLS,
  ...ROLL_CONTROLS,
};

export type ControlName = keyof typeof CONTROLS;

/** What its handler gets. */
export type ControlArgs<Name extends ControlName> = Parameters<
  NonNullable<(typeof CONTROLS)[Name]['live']>
>[1];

/** Lets a view leave out the arguments that may be undefined. */
type Given<Args> = Partial<Args> & {
  [Key in keyof Args as undefined extends Args[Key] ? never : Key]: Args[Key];
};

type AnyArgs = Record<string, unknown>;
const definitionOf = (name: ControlName): Control<AnyArgs> => CONTROLS[name];
const isControlName = (name: string): name is ControlName => Object.hasOwn(CONTROLS, name);

export function controlId<Name extends ControlName>(
  name: Name,
  ...[given]: keyof ControlArgs<Name> extends never ? [] : [args: Given<ControlArgs<Name>>]
): string {
  const values: AnyArgs = given ?? {};
  const parts = Object.entries(definitionOf(name).args).map(([key, arg]) => arg.write(values[key]));
  return [name, ...parts].join(':').replace(/:+$/, '');
}

export type Pressed = { [Name in ControlName]: { name: Name; args: ControlArgs<Name> } }[ControlName];

/** Undefined for an id that no view of this version could have made. */
export function parseControlId(id: string): Pressed | undefined {
  const [name = '', ...parts] = id.split(':');
  if (!isControlName(name)) return undefined;
  const args = Object.entries(definitionOf(name).args).map(
    ([key, arg], index) => [key, arg.read(parts[index] ?? '')] as const,
  );
  if (args.some(([, value]) => value === null)) return undefined;
  return { name, args: Object.fromEntries(args) } as Pressed;
}

export function postMarkedBy(controlId: string): { kind: PostedKind; id: string } | undefined {
  const [name = '', id] = controlId.split(':');
  const kind = isControlName(name) && definitionOf(name).marks;
  return kind && id ? { kind, id } : undefined;
}

/** Whether a control can still do anything, for anyone. */
export function isLive(game: ActionContext, controlId: string): boolean {
  const pressed = parseControlId(controlId);
  return pressed !== undefined && (definitionOf(pressed.name).live?.(game, pressed.args as AnyArgs) ?? true);
}
