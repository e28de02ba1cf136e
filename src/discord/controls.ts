import type { PostedKind } from '../service/records.js';

/**
 * The buttons, menus and forms. A control's id is its name and a few ids, so it outlives a restart.
 * Old messages keep theirs: never rename one or reorder its arguments.
 */
export type ControlName =
  | 'answer' // question, option's index
  | 'decline' // question
  | 'pick' // question, page
  | 'picked' // question
  | 'question-page' // question, page
  | 'counter' // cast
  | 'pass' // cast
  | 'resolve' // cast
  | 'choose' // choice
  | 'default' // choice
  | 'fight' // caster, target
  | 'claim' // drop
  | 'join' // encounter
  | 'next' // encounter, turn count
  | 'details' // encounter
  | 'offer' // character
  | 'finish' // character
  | 'reveal' // action number
  | 'log' // before, character
  | 'spells' // page, school, level, character
  | 'characters' // page
  | 'help' // page
  | 'draft-open' // draft, form
  | 'draft-fill' // draft, form
  | 'draft-save' // draft
  | 'draft-drop'; // draft

export const controlId = (name: ControlName, ...args: (string | number)[]): string =>
  [name, ...args].join(':');

export function parseControlId(id: string): { name: string; args: string[] } {
  const [name = '', ...args] = id.split(':');
  return { name, args };
}

const POST_CONTROLS = new Map<string, PostedKind>([
  ['counter', 'cast'],
  ['pass', 'cast'],
  ['resolve', 'cast'],
  ['choose', 'choice'],
  ['default', 'choice'],
  ['claim', 'drop'],
  ['join', 'encounter'],
  ['next', 'encounter'],
  ['details', 'encounter'],
] satisfies [ControlName, PostedKind][]);

/** The posted record that a control acts on, if any. */
export function postOfControl(controlId: string): { kind: PostedKind; id: string } | undefined {
  const {
    name,
    args: [id],
  } = parseControlId(controlId);
  const kind = POST_CONTROLS.get(name);
  return kind && id ? { kind, id } : undefined;
}
