import { squareName } from '../../../rules/model/grid.js';
import { allOf, counted } from '../../../rules/text.js';
import { bold, code, md, subtext } from '../../markdown.js';
import { plus, SIDE_MARKS, working, COLOURS } from '../style.js';
import { stepButton } from '../steps.js';
import { name, type Narrators, actionTitle, inAFight } from './narrator.js';
import { SIDES } from '../../../rules/model/encounter.js';
import { differenceText } from '../../../service/history/difference-text.js';
import { seesRoll } from '../../../service/viewer/index.js';
import { titleText } from '../../../rules/model/title.js';
import { revealButton } from './buttons.js';
import { missingText } from '../../../rules/spells/creatures.js';
import type { Who } from '../../../rules/model/character.js';
import type { Beat } from '../recap/beat.js';

const MOST_NAMED = 30;
const HOMEBREW = {
  created: 'Added',
  updated: 'Updated',
  deleted: 'Deleted',
  retired: 'Deleted',
  restored: 'Back to the starter version',
  hidden: 'Hidden from the players',
  shown: 'Listed again',
};

const someOf = (names: string[]): string =>
  names.length > MOST_NAMED
    ? `${names.slice(0, MOST_NAMED).join(', ')} and ${names.length - MOST_NAMED} more`
    : allOf(names);

const inTheFight = ({ who }: { who: Who }): Beat => ({ kind: 'fighter', who });
const onSide = ({ who, side }: { who: Who; side: number }): Beat => ({ kind: 'fighter', who, side });

/** Encounters, rolls, and the running of the campaign. */
export const generalNarrators = {
  encounter: {
    lines: ({ how }) => (how === 'started' ? '⚔️ An encounter begins.' : 'The encounter is over.'),
    offersUndo: ({ how }) => how === 'ended',
    recap: ({ how }) => ({ kind: 'fight', isOver: how === 'ended' }),
  },
  joined: {
    lines: ({ who, roll, speed, initiative, side }) =>
      md`${SIDE_MARKS[side] ?? ''} ${name(who)} rolls initiative: ${roll.expression} ${working(roll)}${plus(speed, 'Speed')} = **${initiative}**`,
    recap: onSide,
    colour: () => COLOURS.combat,
  },
  hidden: {
    lines: ({ who }) => md`${name(who)} is hidden from the players, until it acts openly or you reveal it.`,
    buttons: ({ who }) => [
      stepButton({ label: `Reveal ${who.name}`, command: `/gm reveal character:${who.id}` }),
    ],
  },
  'in-title': () => [],
  revealed: { lines: ({ who }) => md`👁️ ${name(who)} is revealed.`, recap: inTheFight },
  'seated-again': {
    lines: ({ who, initiative, side }) =>
      md`${SIDE_MARKS[side] ?? ''} ${name(who)} rejoins the fight, and keeps initiative **${initiative}**.`,
    recap: onSide,
  },
  left: ({ who }) => md`${name(who)} leaves the fight.`,
  side: {
    lines: ({ who, side }) =>
      md`${SIDE_MARKS[side] ?? ''} ${name(who)} is now on the ${SIDES[side] ?? ''} side.`,
    recap: onSide,
  },
  round: {
    lines: ({ round }) => md`**Round ${round}** begins.`,
    recap: ({ round }) => ({ kind: 'round', round }),
  },
  turn: {
    lines: ({ who, unseen }) => (unseen ? [] : md`▶️ It is ${name(who)}’s turn.`),
    recap: inTheFight,
    colour: () => COLOURS.combat,
  },
  ready: ({ who, spell }) => subtext(`${who.name}’s ${spell} is ready again.`),
  'out-of-turn': ({ who }) => subtext(`${who.name} is acting out of turn.`),
  'turn-overspent': ({ who, part }) => subtext(`${who.name} has already used this turn’s ${part}.`),
  moved: {
    lines: ({ who, from, to, beyondMove, detour, unseen, inFog }) => [
      from
        ? md`${name(who)} moves from ${squareName(from)} to ${bold(squareName(to))}${detour ? `, ${detour} squares by the shortest open path` : ''}.`
        : md`${name(who)} ${inFog ? 'comes into sight on' : 'stands on'} ${bold(squareName(to))}.`,
      beyondMove && subtext('That is farther than one move.'),
      unseen && subtext('The party does not see this.'),
    ],
    offersUndo: inAFight,
  },
  roll: {
    lines({ userId, roll, secret }, reader) {
      if (!seesRoll(reader, { secret, userId })) return '🎲 Only a GM can see the result.';
      return [
        md`🎲 **${roll.total}**${roll.label ? ` ${roll.label}` : ''}`,
        md`${code(roll.expression)} → ${working(roll)} = ${roll.total}`,
        roll.looseExplosion &&
          subtext(md`${code('!')} makes the dice explode. For a plain label, write ${code('#')}.`),
      ];
    },
    title: actionTitle,
    buttons: revealButton,
  },
  homebrew: {
    lines: ({ how, spells, keptBy = [] }) => [
      md`${HOMEBREW[how]}${spells.length > 1 ? ` ${counted(spells.length, 'spell')}` : ''}: ${someOf(spells)}.`,
      keptBy.length > 0 && `Kept by ${someOf(keptBy.map((keeper) => keeper.name))}, who can still cast it.`,
    ],
  },
  'names-missing': ({ missing }) => missing.map(missingText),
  remarks: {
    lines: ({ lines }) => lines,
    title: actionTitle,
  },
  undone: {
    lines: ({ actions, differences }) => [
      ...(actions.length > 1 ? actions.map((action) => md`↩️ ${titleText([action].flat())}`) : []),
      !differences.length && 'Everything already stood as it did before.',
      ...differences
        .slice(0, 2 * MOST_NAMED)
        .map(differenceText)
        .map(({ subject, change }) => md`${bold(subject)}: ${change}`),
      differences.length > 2 * MOST_NAMED && `…and ${differences.length - 2 * MOST_NAMED} more.`,
    ],
    title: actionTitle,
  },
  'data-erased': ({ scope }) =>
    scope === 'server'
      ? 'Everything that was stored for this server has been erased.'
      : 'A member’s characters and history on this server have been erased.',
} satisfies Partial<Narrators>;
