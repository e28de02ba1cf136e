import { chooserOf, describeChoice } from '../../rules/declaring/choices.js';
import type { GameEvent } from '../../rules/model/events.js';
import type { Notice } from '../../service/delivery/notices.js';
import { toldToTable, type SeenGame, seenByTableIn } from '../../service/viewer/index.js';
import type { Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { countdown, md } from '../markdown.js';
import { castCard, endedCastCard } from './cast-post.js';
import { buttonsForClaims, claimedCard, dropCard } from './drop-post.js';
import { EVERYONE, narrate } from './narration/index.js';
import { playerPing, slowPings } from './pings.js';
import { COLOURS } from './style.js';
import { trackerCard } from './tracker.js';
import type { Choice } from '../../rules/model/cast.js';
import { ritualCard } from './ritual.js';
import { checkCard, lootCard, revealCheckButton } from './shared-posts.js';
import { turnCard, turnLines } from './turn.js';
import { undoButtonIn } from './undo-button.js';
import { encounterAt } from '../../service/lookup/turns.js';
import { hasAutoTurn, resultsOf } from '../../service/viewer/stories.js';
import type { ActionContext } from '../../service/state/context.js';
import { exploringCard } from './exploring/post.js';
import { stepButton } from './steps.js';

// The messages that are kept up to date: open casts, choices, rituals, drops and trackers.

function choiceCard(game: SeenGame, choice: Choice): Card {
  const { title, prompt, byDefault } = describeChoice(choice);
  const userId = chooserOf(game, choice);
  const chooser = userId === 'gm' ? 'The GM' : `${choice.cast.caster.name}’s player`;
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
    ping: slowPings(game, [userId === 'gm' ? null : userId], 'this is yours to decide.'),
  };
}

/** With no story to tell, the record was undone or erased. */
function endingCard(game: SeenGame, { kind, erased }: Notice, story: GameEvent[]): Card {
  if (story.some(({ type }) => type === 'exploring'))
    return { colour: COLOURS.quiet, lines: ['The party has left this map.'] };
  if (kind === 'encounter')
    return {
      title: 'Encounter over',
      colour: COLOURS.quiet,
      lines: erased ? [] : ['The log has the whole fight.'],
      buttons: erased ? [] : [stepButton({ label: 'What has happened', command: '/log' })],
    };
  if (kind === 'turn' && story.length)
    return {
      colour: COLOURS.quiet,
      lines: turnLines(story),
      buttons: undoButtonIn(story, game.campaignId),
      ping: hasAutoTurn(story) ? undefined : playerPing(game, story),
    };
  const ended = story.findLast((event) => event.type === 'cast-ended');
  if (!story.length || (kind === 'cast' && !ended))
    return { colour: COLOURS.quiet, lines: ['This was taken back.'] };
  if (kind === 'cast' && ended) return endedCastCard(game, story, ended);
  const buttons = [...revealCheckButton(story, game.campaignId), ...buttonsForClaims(game, story)];
  const claimed = kind === 'drop' ? claimedCard(game, story) : undefined;
  return claimed ?? { colour: COLOURS.quiet, lines: narrate(story, EVERYONE), buttons };
}

export function postCard(whole: ActionContext, notice: Notice): Card {
  const game = seenByTableIn(notice.channelId, whole);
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
  const turn = game.records.turn.peek(id);
  const atTurn = encounterAt(game, turn?.run?.turnId ?? id);
  if (turn && atTurn) return turnCard(game, atTurn, turn);
  if (check) return checkCard(game, check);
  if (loot) return lootCard(game, loot);
  if (openDrop) return dropCard(game, openDrop);
  return running
    ? (running.exploring ? exploringCard : trackerCard)(game, running)
    : endingCard(
        game,
        notice,
        resultsOf(notice.story ?? []).flatMap((events) => toldToTable(game, events)),
      );
}
