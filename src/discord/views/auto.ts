import { npcsForAuto } from '../../rules/characters/runners.js';
import { LIMITS } from '../../rules/limits.js';
import { isPlayedBy, type Character } from '../../rules/model/character.js';
import type { Encounter } from '../../rules/model/encounter.js';
import type { TurnClock } from '../../rules/model/turn-clock.js';
import type { SeenGame } from '../../service/viewer/index.js';
import type { Button, Menu } from '../card.js';
import { controlId } from '../controls/index.js';
import { countdown, md, subtext, type Text } from '../markdown.js';
import { onlyBorrows } from '../../rules/loans.js';
import { peekFighters } from '../../rules/scene/encounter.js';

// What a turn's message says of its clock, and the controls that put characters on Auto.

const STOPS: Record<NonNullable<TurnClock['stopped']>, string> = {
  won: 'Auto has stopped, since only one side is seen standing. A GM can end the fight, or play on by hand.',
  idle: 'Auto has stopped, since nobody was seen to do anything for a whole round. Move someone or open a door by hand, or end the fight.',
  limit: `Auto has stopped after ${LIMITS.automaticTurns} turns in a row. Press Auto to go on.`,
  undone: 'Auto has stopped for the undo. Play this turn by hand, or press Auto to go on.',
  asked: 'Auto has stopped for this turn. Play it by hand, or press Auto to go on.',
  stuck: 'Auto could not play this turn. Play it by hand, or press Next turn.',
  absent: 'Nobody has played for a whole round, so turns have no deadline until someone does.',
};

function taskLines({ task, deadline }: TurnClock, now: number): Text[] {
  if (!task) return [];
  if (task === 'play' || task === 'finish')
    return deadline === null ? [subtext('Auto goes on once the counter window closes.')] : [];
  if (deadline === null) return [subtext('The turn’s deadline waits while the counter window is open.')];
  return [
    md`⏳ ${task === 'play-late' ? 'Auto plays this turn' : 'This turn passes'} ${countdown(deadline, now)}.`,
  ];
}

export function clockLines(game: SeenGame, { id }: Encounter): Text[] {
  const clock = game.records.turnClock.peek(id);
  if (!clock) return [];
  return [...(clock.stopped ? [`⏸️ ${STOPS[clock.stopped]}`] : []), ...taskLines(clock, game.now)];
}

/** It is for the presser's own character, so that it can be pressed ahead of their turn. */
export const ifLateButton = (game: SeenGame, { id }: Encounter): Button[] =>
  game.records.turnClock.peek(id)?.task === 'pass-late'
    ? [{ id: controlId('auto-if-late'), label: 'Play for me if late' }]
    : [];

/** For a GM. Each is offered while it would change someone. */
export const npcAutoButtons = (game: SeenGame, fight: Encounter, from: 'details' | 'panel'): Button[] =>
  [true, false]
    .filter((on) => game.isGm && npcsForAuto(game, fight, on).length)
    .map((on) => ({
      id: controlId('auto-npcs', { encounterId: fight.id, on, from }),
      label: on ? 'Put NPCs on Auto' : 'Take NPCs off Auto',
    }));

const CHOICES: Record<Character['autoTurn'], { label: string; description: string }> = {
  ask: { label: 'wait for me', description: 'A turn that runs out is passed.' },
  'if-late': { label: 'Auto if I am late', description: 'A turn that runs out is played for you.' },
  always: { label: 'always Auto', description: 'Every turn is played for you at once.' },
};
/** Three options each fit in one menu. */
const MOST_CHARACTERS = 8;

/** The `auto-turn` of the viewer's own combatants. */
export function ownTurnsMenu(game: SeenGame, fight: Encounter): Menu[] {
  const hasDeadline = game.settings['turn-deadline'] !== null;
  const options = peekFighters(game, fight)
    .filter((character) => isPlayedBy(character, game.userId) && !onlyBorrows(game, character))
    .slice(0, MOST_CHARACTERS)
    .flatMap(({ id, name, autoTurn }) =>
      Object.entries(CHOICES)
        .filter(([value]) => value !== autoTurn && (hasDeadline || value !== 'if-late'))
        .map(([value, { label, description }]) => ({
          value: `${id}=${value}`,
          label: `${name}: ${label}`,
          description: value === 'ask' && !hasDeadline ? 'You play every turn yourself.' : description,
        })),
    );
  const id = controlId('auto-own', { encounterId: fight.id });
  return options.length ? [{ id, placeholder: 'Who plays your turns…', options }] : [];
}
