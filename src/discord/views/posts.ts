import { chooserOf, describeChoice } from '../../rules/casting/choices.js';
import { playerOf } from '../../rules/model/character.js';
import type { GameEvent } from '../../rules/model/events.js';
import type { Drop } from '../../rules/model/records.js';
import { allOf } from '../../rules/text.js';
import type { Notice } from '../../service/delivery/notices.js';
import { awaitedIn, seenBy, toldToTable, type SeenGame } from '../../service/viewer/index.js';
import type { Button, Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { bold, code, countdown, md, subtext } from '../markdown.js';
import { itemDetails } from './items.js';
import { EVERYONE, narrate } from './narration/index.js';
import { playerPing, slowPings } from './pings.js';
import { fightButton } from './narration/buttons.js';
import { COLOURS, SCHOOL_COLOURS } from './style.js';
import { trackerCard } from './tracker.js';
import type { Cast, Choice } from '../../rules/model/cast.js';
import { ritualCard } from './ritual.js';
import { itemLabel } from '../../rules/items/stacks.js';
import { checkCard, lootCard, revealCheckButton } from './shared-posts.js';
import { turnCard, turnLines } from './turn.js';
import { undoButtonIn } from './undo-button.js';
import { encounterAt } from '../../service/lookup/turns.js';
import { resultsOf } from '../../service/delivery/stories.js';
import type { ActionContext } from '../../service/context.js';

// The messages that are kept up to date: open casts, choices, rituals, drops and trackers.

function castCard(game: SeenGame, cast: Cast): Card {
  const { id, caster, spell, deadline } = cast;
  const awaited = awaitedIn(game, cast);
  // A window that is open with nobody in sight waits for a hidden NPC.
  const owners = awaited.length || deadline === null ? awaited.map(playerOf) : [null];
  const waitingOn = [
    ...new Set(awaited.map((character) => (playerOf(character) === null ? 'the GM' : character.name))),
  ];
  const answers: Button[] = [
    { id: controlId('counter', { castId: id }), label: 'Counter', style: 'primary' },
    { id: controlId('pass', { castId: id }), label: 'Pass' },
  ];
  return {
    title: spell.name,
    colour: SCHOOL_COLOURS[spell.school],
    lines: [
      ...narrate(cast.story, EVERYONE),
      '',
      deadline === null
        ? md`⏳ Lands as ${bold(caster.name)}’s next turn begins.`
        : md`⏳ Lands ${countdown(deadline, game.now)}.`,
      ...(waitingOn.length ? [subtext(`Can counter for ${cast.paid} MP: ${allOf(waitingOn)}`)] : []),
    ],
    buttons: [
      ...(game.on('counterspell') ? answers : []),
      { id: controlId('resolve', { castId: id }), label: 'Resolve' },
      ...cast.story.filter((event) => event.type === 'declared').flatMap(fightButton),
    ],
    ping: slowPings(game, owners, 'you may counter this, or pass.'),
  };
}

function choiceCard(game: SeenGame, choice: Choice): Card {
  const { title, prompt, byDefault } = describeChoice(choice);
  const chooser = chooserOf(choice) === 'gm' ? 'The GM' : `${choice.cast.caster.name}’s player`;
  return {
    title,
    colour: COLOURS.question,
    lines: [
      prompt,
      md`${chooser} decides. The default, ${countdown(choice.deadline, game.now)}, is ${byDefault}.`,
    ],
    buttons: [
      { id: controlId('choose', { choiceId: choice.id }), label: 'Choose', style: 'primary' },
      { id: controlId('default', { choiceId: choice.id }), label: 'Use the default' },
    ],
    ping: slowPings(
      game,
      [chooserOf(choice) === 'gm' ? null : chooserOf(choice)],
      'this is yours to decide.',
    ),
  };
}

const dropCard = (game: SeenGame, { id, item }: Drop): Card => ({
  title: itemLabel(item),
  colour: COLOURS.treasure,
  lines: [...itemDetails(game, item), subtext('The first to claim it keeps it.')],
  buttons: [{ id: controlId('claim', { dropId: id }), label: 'Claim', style: 'primary' }],
});

/** With no story to tell, the record was undone or erased. */
function endingCard({ kind }: Notice, story: GameEvent[]): Card {
  if (kind === 'encounter')
    return {
      title: 'Encounter over',
      colour: COLOURS.quiet,
      lines: [md`${code('/log')} has the whole fight.`],
    };
  if (kind === 'turn' && story.length)
    return {
      colour: COLOURS.quiet,
      lines: turnLines(story),
      buttons: undoButtonIn(story),
      ping: playerPing(story),
    };
  const ended = story.findLast((event) => event.type === 'cast-ended');
  if (!story.length || (kind === 'cast' && !ended))
    return { colour: COLOURS.quiet, lines: ['This was taken back.'] };
  const lines = narrate(story, EVERYONE);
  if (kind !== 'cast' || !ended) return { colour: COLOURS.quiet, lines, buttons: revealCheckButton(story) };
  return {
    title: ended.how === 'landed' ? ended.spell : `${ended.spell} (${ended.how})`,
    colour: ended.how === 'landed' ? SCHOOL_COLOURS[ended.school] : COLOURS.quiet,
    lines,
    buttons: undoButtonIn(story),
  };
}

export function postCard(whole: ActionContext, notice: Notice): Card {
  const game = seenBy(EVERYONE, whole);
  const { id } = notice;
  const { cast, choice, drop, encounter } = game.records;
  const [openCast, openChoice, openDrop, running] = [
    cast.peek(id),
    choice.peek(id),
    drop.peek(id),
    encounter.peek(id),
  ];
  if (openCast) return castCard(game, openCast);
  if (openChoice) return choiceCard(game, openChoice);
  const ritual = game.records.ritual.peek(id);
  if (ritual) return ritualCard(game, ritual);
  const [check, loot] = [game.records.check.peek(id), game.records.loot.peek(id)];
  const [turn, atTurn] = [game.records.turn.peek(id), encounterAt(game, id)];
  if (turn && atTurn) return turnCard(game, atTurn, turn);
  if (check) return checkCard(game, check);
  if (loot) return lootCard(game, loot);
  if (openDrop) return dropCard(game, openDrop);
  return running
    ? trackerCard(game, running)
    : endingCard(
        notice,
        resultsOf(notice.story ?? []).flatMap((events) => toldToTable(game, events)),
      );
}
