import { encounterIn } from '../../rules/combat/encounter.js';
import type { EventOf, GameEvent } from '../../rules/model/events.js';
import type { Done } from '../../service/service.js';
import { actionSeenBy, isBackstageIn, seenBy } from '../../service/viewer/index.js';
import type { Button, Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { code, md, subtext } from '../markdown.js';
import { wholeMap } from './battle-map.js';
import { EVERYONE, narrate, worthSaying } from './narration/index.js';
import { reportPings, resultsIn } from './pings.js';
import { sheetCard } from './sheet.js';
import { COLOURS, SCHOOL_COLOURS } from './style.js';
import { detailsButton } from './tracker.js';
import { buttonsAfterPick, turnButtons } from './turn.js';
import { undoButton } from './undo-button.js';
import { isOnlyMoving } from '../../service/delivery/stories.js';
import type { ActionContext } from '../../service/context.js';
import { sheetFormButtons } from './sheet-forms.js';

export const lastOf = <Type extends GameEvent['type']>(
  events: readonly GameEvent[],
  type: Type,
): EventOf<Type> | undefined => events.findLast((event): event is EventOf<Type> => event.type === type);

const MOST_LOOT_BUTTONS = 9;

const secrecyOf = (events: readonly GameEvent[]): EventOf<'roll'>['secret'] | undefined =>
  (lastOf(events, 'roll') ?? lastOf(events, 'check'))?.secret;

/** E2: with its switch off, an attack outside combat offers a fight. */
export function fightButton(events: readonly GameEvent[]): Button[] {
  const act = lastOf(events, 'declared') ?? lastOf(events, 'attacks');
  const target = act?.type === 'attacks' ? act.target : act?.targets.find(({ id }) => id !== act.who.id);
  return act?.provokes && target
    ? [{ id: controlId('fight', { casterId: act.who.id, targetId: target.id }), label: 'Start encounter' }]
    : [];
}

function buttonsFor({ game }: Done, events: readonly GameEvent[]): Button[] {
  // By the end of a turn the tracker has often scrolled away.
  const turnGoesOn =
    lastOf(events, 'reminder')?.matter === 'turn' ||
    (game.settings.pace === 'slow' && resultsIn(game).length > 0);
  const encounter = turnGoesOn ? encounterIn(game, game.channelId) : undefined;
  // The message cannot say which hidden NPC has the turn, but a GM's Details do.
  const isSecret = encounter?.turnId && !game.records.character.peek(encounter.turnId);
  if (encounter) return [...turnButtons(encounter, 'open'), ...(isSecret ? [detailsButton(encounter)] : [])];
  const edited = lastOf(events, 'sheet-edited');
  if (edited) return sheetFormButtons('character', edited.who.id);
  const offered = events.find((event) => event.type === 'offered');
  if (offered) {
    return [
      {
        id: controlId(offered.passed ? 'passed' : 'offer', { characterId: offered.who.id }),
        label: 'Take a spell',
        style: 'primary',
      },
      ...(offered.passed
        ? []
        : [{ id: controlId('finish', { characterId: offered.who.id }), label: 'Finish' }]),
    ];
  }
  const carriers = lastOf(events, 'lootable')?.members.slice(0, MOST_LOOT_BUTTONS);
  if (carriers)
    return carriers.map(({ id, name }) => ({
      id: controlId('loot', { character: id }),
      label: `Loot ${name}`,
    }));
  return secrecyOf(events) === 'blind'
    ? [{ id: controlId('reveal', { action: game.group }), label: 'Reveal (GM)' }]
    : fightButton(events);
}

const FIGHT_RESULTS: GameEvent['type'][] = ['declared', 'cast-ended', 'pool', 'effect-began', 'moved'];

function isFightResult(game: ActionContext, events: readonly GameEvent[]): boolean {
  if (lastOf(events, 'attacks') ?? lastOf(events, 'encounter')?.how === 'ended') return true;
  const isFighting = game.records.encounter.peekAll().some(({ channelId }) => channelId === game.channelId);
  return isFighting && events.some(({ type }) => FIGHT_RESULTS.includes(type));
}

function colourOf(events: readonly GameEvent[]): number {
  const spell = lastOf(events, 'declared') ?? lastOf(events, 'cast-ended');
  if (lastOf(events, 'turn') ?? lastOf(events, 'joined') ?? lastOf(events, 'attacks')) return COLOURS.combat;
  if (spell) return SCHOOL_COLOURS[spell.school];
  return lastOf(events, 'rested') ? COLOURS.good : COLOURS.plain;
}

/** Reports that open with one of these do not say in their first line who did what. */
const NEED_A_TITLE: GameEvent['type'][] = [
  'tome-check',
  'scroll-check',
  'siphoned',
  'roll',
  'check',
  'amount',
  'reservoir',
  'remarks',
  'homebrew',
  'undone',
];

function titleFor({ title }: Done, events: readonly GameEvent[]): string | undefined {
  const [first] = events;
  if (first?.type === 'declared') return first.spell;
  return first && NEED_A_TITLE.includes(first.type) ? title : undefined;
}

/** What an action did, as one message. Undefined when there is nothing to say. */
export function reportCard(done: Done, events: readonly GameEvent[]): Card | undefined {
  const action = { title: done.title, events };
  const isPrivate =
    isBackstageIn(done.game, events) ||
    isOnlyMoving(events) ||
    secrecyOf(events) === 'self' ||
    lastOf(events, 'saved-roll')?.how === 'forgotten' ||
    lastOf(events, 'data-erased')?.scope === 'user';
  const viewer = isPrivate ? done.game : EVERYONE;
  const seen = actionSeenBy(viewer, done.game, action);
  const card = cardFor(
    { ...done, game: seenBy(viewer, done.game), title: seen.title },
    seen.events,
    isPrivate,
    done.game.userId,
  );
  return card?.private
    ? { ...card, buttons: [...buttonsAfterPick(done.game), ...(card.buttons ?? [])] }
    : card;
}

function cardFor(
  done: Done,
  events: readonly GameEvent[],
  isPrivate: boolean,
  actorId: string | null,
): Card | undefined {
  const { game, title } = done;
  const [first] = events;
  const newcomer =
    first?.type === 'character' && first.how === 'created' && events.length === 1
      ? game.records.character.peek(first.who.id)
      : undefined;
  if (newcomer) {
    const toTry = newcomer.spells.length ? '/cast' : '/attack';
    return { ...sheetCard(game, newcomer), title, footer: `Try ${toTry}, or /help for a tour.` };
  }
  const lines = narrate(worthSaying(events), game);
  if (!lines.length) return undefined;
  const learned = lastOf(events, 'spell')?.how;
  if (game.on('memory') && (learned === 'picked' || learned === 'power')) {
    lines.push(subtext(md`To have it ready in combat, use ${code('/spell memorize')}.`));
  }
  return {
    title: titleFor(done, events),
    colour: colourOf(events),
    lines,
    buttons: [...buttonsFor(done, events), ...(isFightResult(game, events) ? [undoButton(game.group)] : [])],
    ping: isPrivate ? undefined : reportPings(game, events, actorId),
    map: (lastOf(events, 'map-used')?.map ?? lastOf(events, 'walls-changed')) ? wholeMap(game) : undefined,
    private: isPrivate,
  };
}
