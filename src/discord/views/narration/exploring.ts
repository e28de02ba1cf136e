import type { Stop } from '../../../rules/model/events/exploring.js';
import { squareName } from '../../../rules/model/grid.js';
import type { Find } from '../../../rules/model/finds.js';
import { LEYLINE_REACH } from '../../../rules/scene/leyline.js';
import { allOf, counted } from '../../../rules/text.js';
import { bold, joined, md, subtext } from '../../markdown.js';
import { notesButton, siphonButton, startFightButtons } from '../exploring/buttons.js';
import { stepButton } from '../steps.js';
import { checkText, COLOURS } from '../style.js';
import { name, type Narrators } from './narrator.js';

const STOPS: Record<Stop, string> = {
  enemy: 'an enemy is in sight',
  trap: 'a trap springs',
  text: 'there is something to see',
};
const FINDS: Record<Find, string> = {
  trap: 'a trap',
  door: 'a secret door',
  treasure: 'treasure',
  leyline: 'a leyline',
};
const SQUARES_NAMED = 10;

export const exploringNarrators = {
  // For these two, the map's own message is the result.
  exploring: {
    lines: ({ how }) => (how === 'started' ? '🗺️ The party sets out.' : 'The party leaves the map.'),
    linesInResult: () => [],
  },
  'party-moved': { lines: ({ to }) => `The party moves to ${squareName(to)}.`, linesInResult: () => [] },
  'left-map': ({ who }) => md`${name(who)} leaves the map.`,
  'move-stopped': {
    lines: ({ who, at, why }) =>
      md`✋ ${who ? name(who) : 'The party'} stops at ${squareName(at)}: ${STOPS[why]}.`,
    buttons: () => [notesButton()],
  },
  'left-behind': ({ members }) =>
    md`${allOf(members.map((each) => each.name))} ${members.length > 1 ? 'have' : 'has'} no way through, and ${members.length > 1 ? 'stay' : 'stays'} behind.`,
  'door-locked': {
    lines: ({ who, at }) => md`🔒 ${name(who)} tries the door at ${squareName(at)}. It is locked.`,
    buttons: ({ at }) => [
      stepButton({ label: 'Open it (GM)', command: `/map door square:${squareName(at)} state:open` }),
      notesButton(),
    ],
  },
  sighted: {
    lines: ({ members }) => md`👁️ The party sees ${joined(members.map(name), ', ')}.`,
    colour: () => COLOURS.combat,
    buttons: (_event, game) => [...startFightButtons(game), notesButton()],
  },
  'place-reached': {
    lines: ({ text }) => text.split(/\r?\n/).map((line) => md`> ${line}`),
    buttons: () => [notesButton()],
    recap: ({ text }) => ({ kind: 'place', text }),
  },
  'trap-sprung': {
    recap: ({ who }) => ({ kind: 'moment', text: md`💥 ${who.name} set off a trap.`, isMinor: true }),
    lines: ({ who, square }) => md`💥 ${name(who)} sets off a trap at ${squareName(square)}.`,
    colour: () => COLOURS.combat,
    buttons: () => [notesButton()],
  },
  searched: ({ who, square, check, foundAny }, reader) => [
    md`🔍 ${name(who)} searches around ${squareName(square)}${foundAny ? '' : ', and finds nothing'}.`,
    reader.isGm && subtext(md`Rolled blind: ${checkText(check)}`),
  ],
  found: {
    lines: ({ square, finds }) => [
      md`There is ${bold(allOf(finds.map((find) => FINDS[find])))} at ${squareName(square)}.`,
      finds.includes('trap') && subtext('A trap that is found harms nobody.'),
    ],
    colour: () => COLOURS.good,
    recap: ({ who, finds }) => ({
      kind: 'moment',
      text: md`🔍 ${who.name} found ${allOf(finds.map((find) => FINDS[find]))}.`,
      isMinor: true,
    }),
    buttons: () => [notesButton()],
  },
  'treasure-found': {
    lines: ({ who, square }) => md`💰 ${name(who)} uncovers treasure at ${squareName(square)}.`,
    colour: () => COLOURS.treasure,
  },
  'leyline-found': {
    lines: ({ square, mp }) =>
      `✨ A leyline of ${mp} MP runs through ${squareName(square)}. Anyone within ${LEYLINE_REACH} squares can siphon it.`,
    buttons: () => [siphonButton()],
    recap: () => ({ kind: 'moment', text: '✨ The party came upon a leyline.', isMinor: true }),
  },
  'key-edited'({ how, squares }) {
    if (how === 'reset') return 'The key is as it was before play.';
    if (!squares.length) return 'The key is unchanged.';
    const which =
      squares.length > SQUARES_NAMED ? counted(squares.length, 'square') : allOf(squares.map(squareName));
    return how === 'set' ? `🗝️ The key is set for ${which}.` : `The key is cleared for ${which}.`;
  },
} satisfies Partial<Narrators>;
