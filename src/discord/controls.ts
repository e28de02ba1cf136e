import type { ActionContext } from '../service/context.js';
import type { PostedKind } from '../service/delivery/schemas.js';
import { encounterAt } from '../service/lookup/turns.js';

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
  | 'ritual-join' // ritual
  | 'ritual-cancel' // ritual
  | 'claim' // drop
  | 'claim-loot' // loot
  | 'loot' // character
  | 'check' // check
  | 'join' // encounter
  | 'next' // encounter, turn count
  | 'turn' // turn, picker
  | 'open' // turn, picker
  | 'picker' // turn, picker, page
  | 'turn-pick' // turn, picker, spell or attack
  | 'end' // encounter
  | 'undo' // action number
  | 'details' // encounter
  | 'offer' // character
  | 'finish' // character
  | 'passed' // character
  | 'reveal' // action number
  | 'log' // before, character
  | 'spells' // page, school, level, character
  | 'characters' // page
  | 'sheet-open' // kind, character or creature, part, draft
  | 'sheet-fill' // kind, character or creature, part, fingerprint
  | 'bestiary' // page
  | 'saved-encounters' // page
  | 'map-plan' // fog
  | 'help' // page
  | 'campaign-delete' // campaign
  | 'campaign-keep'
  | 'import-page' // preview, page, setting
  | 'import-open' // preview
  | 'import-set' // preview, setting
  | 'import-go' // preview, fingerprint
  | 'import-drop' // preview
  | 'draft-open' // draft, form
  | 'draft-fill' // draft, form
  | 'draft-part' // draft
  | 'draft-build' // draft, part
  | 'draft-try' // draft
  | 'draft-save' // draft
  | 'draft-drop'; // draft

export const controlId = (name: ControlName, ...args: (string | number)[]): string =>
  [name, ...args].join(':');

export function parseControlId(id: string): { name: string; args: string[] } {
  const [name = '', ...args] = id.split(':');
  return { name, args };
}

/** Each is found on its record's own message for as long as that is open, and on no other. */
const POST_MARKS = new Map<string, PostedKind>([
  ['resolve', 'cast'],
  ['choose', 'choice'],
  ['claim', 'drop'],
  ['claim-loot', 'loot'],
  ['check', 'check'],
  ['turn', 'turn'],
  ['ritual-join', 'ritual'],
  ['join', 'encounter'],
] satisfies [ControlName, PostedKind][]);

export function postMarkedBy(controlId: string): { kind: PostedKind; id: string } | undefined {
  const {
    name,
    args: [id],
  } = parseControlId(controlId);
  const kind = POST_MARKS.get(name);
  return kind && id ? { kind, id } : undefined;
}

type Liveness = (game: ActionContext, id: string, ...rest: string[]) => boolean;

const whileAsked: Liveness = ({ records }, id) => records.question.peek(id) !== undefined;
const duringTurn: Liveness = (game, id) => encounterAt(game, id) !== undefined;
const whileDrafted: Liveness = ({ records }, id) => records.draft.peek(id) !== undefined;
const whilePreviewed: Liveness = ({ records }, id) => records.preview.peek(id) !== undefined;
const whileOffered: Liveness = ({ records }, id) => Boolean(records.character.peek(id)?.offers.length);

/** The controls on other messages that can go stale. */
const LIVENESS: Partial<Record<ControlName, Liveness>> = {
  answer: whileAsked,
  decline: whileAsked,
  pick: whileAsked,
  picked: whileAsked,
  'question-page': whileAsked,
  next: ({ records }, id, turnCount) => records.encounter.peek(id)?.turnCount === Number(turnCount),
  loot: ({ records }, id) => Boolean(records.character.peek(id)?.items.length),
  open: duringTurn,
  picker: duringTurn,
  'turn-pick': duringTurn,
  offer: whileOffered,
  finish: whileOffered,
  'import-page': whilePreviewed,
  'import-open': whilePreviewed,
  'import-set': whilePreviewed,
  'import-go': whilePreviewed,
  'import-drop': whilePreviewed,
  'draft-open': whileDrafted,
  'draft-part': whileDrafted,
  'draft-try': whileDrafted,
  'draft-save': whileDrafted,
  'draft-drop': whileDrafted,
};

/** Whether a control can still do anything, for anyone. */
export function isLive(game: ActionContext, controlId: string): boolean {
  const {
    name,
    args: [id = '', ...rest],
  } = parseControlId(controlId);
  return !Object.hasOwn(LIVENESS, name) || (LIVENESS[name as ControlName]?.(game, id, ...rest) ?? true);
}
