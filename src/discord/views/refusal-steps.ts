import { encounterIn, encounterOf } from '../../rules/scene/encounter.js';
import type { Character } from '../../rules/model/character.js';
import type { Encounter } from '../../rules/model/encounter.js';
import { partyIds } from '../../rules/scene/party.js';
import type { CommandLine, Refusal, Step } from '../../rules/refusal.js';
import { hasCondition, incapacity, isDead } from '../../rules/sheet/conditions.js';
import { controls } from '../../service/lookup/characters.js';
import type { SeenGame } from '../../service/viewer/index.js';
import type { Button } from '../card.js';
import { mayRun, optionsGiven, readLine, type ReadLine } from '../command-line.js';
import type { Command } from '../command.js';
import { DISCORD } from '../limits.js';
import { learnButton } from './grimoire/buttons.js';
import { stepButton } from './steps.js';
import { turnButtons } from './turn-buttons.js';

// What a refusal offers next: only what its reader may do now, and as a button wherever nothing is left to type.

interface Scene {
  game: SeenGame;
  /** Who was refused, if they are the reader's to play. */
  actor: Character | undefined;
  /** This channel's. */
  fight: Encounter | undefined;
  values: ReadLine['values'];
}

/** A button's label or the button itself. False when the command would be refused, and null to name it in a link. */
type Offer = (scene: Scene) => string | Button | false | null;

const always =
  (label: string): Offer =>
  () =>
    label;
const forActor =
  (label: string, can: (actor: Character, scene: Scene) => boolean = () => true): Offer =>
  (scene) =>
    scene.actor !== undefined && can(scene.actor, scene) && label;
const ifEditing: Offer = ({ game }) => (game.isGm || !game.settings['gm-only-sheets']) && null;

const hasTurn = ({ game, fight }: Scene): boolean => {
  const current = game.records.character.peek(fight?.turnId ?? '');
  return current !== undefined && controls(game, current);
};

/** By command. One that is not here gets a link. */
const OFFERS: Partial<Record<string, Offer>> = {
  '/help': always('Help'),
  '/tutorial': always('Tutorial'),
  '/rules': ({ values }) => (values.topic ? 'Read the rule' : 'All topics'),
  '/log': always('What has happened'),
  '/grimoire': forActor('Grimoire'),
  '/cast': forActor('Cast a spell', (actor) => !incapacity(actor)),
  '/counterspell': ({ values }) => (values.extra ? `Counter with ${values.extra} extra MP` : null),
  '/spell learn': ({ actor }) => (actor && !actor.encounterId ? learnButton(actor) : false),
  '/spell list': always('Browse spells'),
  '/spellbook show': forActor('Open the spellbook'),
  '/inventory show': forActor('Inventory'),
  '/character create': always('Create a character'),
  '/character list': always('List characters'),
  '/character show': forActor('Open the sheet'),
  '/character stand': forActor('Stand up', (actor) => hasCondition(actor, 'prone') && !incapacity(actor)),
  '/character set': ifEditing,
  '/character edit': ifEditing,
  '/rest': forActor('Rest 8 hours', (actor) => !actor.encounterId && !isDead(actor)),
  '/ritual join': ({ values }) => (values.mp ? `Put in ${values.mp} MP` : null),
  '/party show': always('Show the party'),
  '/party add': forActor('Join the party', ({ id }, { game }) => !partyIds(game).includes(id)),
  '/encounter show': ({ fight }) => fight !== undefined && 'Show the fight',
  '/encounter start': ({ fight }) => !fight && 'Start a fight',
  '/encounter end': ({ fight }) => (fight ? 'End the fight' : null),
  '/encounter join': (scene) =>
    scene.fight !== undefined &&
    forActor('Join the fight', (actor) => !actor.encounterId && !isDead(actor))(scene),
  '/encounter leave': ({ game, actor }) => (game.isGm || !(actor && encounterOf(game, actor)?.round)) && null,
  '/encounter next': (scene) =>
    scene.fight !== undefined && (scene.game.isGm || hasTurn(scene)) && 'Next turn',
  '/encounter move': ({ fight, actor }) =>
    (fight?.turnId === actor?.id &&
      fight &&
      turnButtons(fight, 'open').find(({ label }) => label === 'Move')) ||
    null,
  '/map show': always('Show the map'),
  '/map list': always('List maps'),
  '/undo': ({ game, values }) => game.isGm && (values.action ? `Undo #${values.action}` : null),
  '/settings show': always('Settings'),
  '/settings set': ({ values }) =>
    values.setting && values.value ? `Turn ${values.setting} ${values.value}` : null,
  '/campaign show': always('About this campaign'),
  '/campaign list': always('List campaigns'),
  '/campaign archive': ({ values }) => (values.reopen ? 'Reopen the campaign' : null),
  '/data erase': ({ game }) => game.isManager && null,
};

/** The option that says who acts, where that is not `as`. */
const ACTOR_OPTIONS: Partial<Record<string, string>> = {
  '/character show': 'name',
  '/party add': 'character',
};

function filledIn(line: CommandLine, { path, runnable, values }: ReadLine, actor?: Character): CommandLine {
  const option = ACTOR_OPTIONS[path] ?? 'as';
  const length = path === '/rest' && !values.length ? ' length:long' : '';
  const who = actor && runnable.options.has(option) && !(option in values) ? ` ${option}:${actor.id}` : '';
  return `${line}${length}${who}`;
}

export interface NextSteps {
  buttons: Button[];
  /** Commands that need something typed. */
  toType: CommandLine[];
  /** Something would help that only a GM can do, and the reader is none. */
  takesGm: boolean;
}

export function nextSteps(
  game: SeenGame,
  { next, actorId }: Refusal,
  commands: readonly Command[],
): NextSteps {
  const refused = game.records.character.peek(actorId ?? '');
  const actor = refused && controls(game, refused) ? refused : undefined;
  const fight = encounterIn(game, game.channelId);
  const steps: NextSteps = { buttons: [], toType: [], takesGm: false };
  const add = (step: Step | Button, instead: CommandLine): void => {
    const button = 'id' in step ? step : stepButton(step);
    if (button.id.length > DISCORD.controlId) steps.toType.push(instead);
    else if (!steps.buttons.some(({ id }) => id === button.id))
      steps.buttons.push({ ...button, style: steps.buttons.length ? undefined : 'primary' });
  };
  for (const each of next) {
    const line = typeof each === 'string' ? each : each.command;
    const read = readLine(commands, line);
    if (!read) continue;
    if (!mayRun(game, read)) {
      steps.takesGm ||= !game.isGm;
      continue;
    }
    const offer =
      typeof each === 'string' ? OFFERS[read.path]?.({ game, actor, fight, values: read.values }) : each;
    if (offer === false) continue;
    if (offer && typeof offer === 'object') add(offer, line);
    else if (offer && optionsGiven(read)) add({ label: offer, command: filledIn(line, read, actor) }, line);
    else steps.toType.push(line);
  }
  return steps;
}
