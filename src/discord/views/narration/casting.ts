import { MISHAPS } from '../../../rules/casting/mishaps.js';
import { squareName } from '../../../rules/model/grid.js';
import type { Stars } from '../../../rules/model/stars.js';
import { allOf, counted } from '../../../rules/text.js';
import { bold, joined, md, subtext } from '../../markdown.js';
import { checkText, plus, working, SCHOOL_COLOURS } from '../style.js';
import { name, seesFigures, type Narrators, actionTitle, inAFight } from './narrator.js';
import type { EventOf } from '../../../rules/model/events.js';
import { everySpell } from '../../../rules/spells/catalog.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Button } from '../../card.js';
import { controlId } from '../../controls/index.js';
import { restButton } from '../next-steps.js';
import type { Fizzle } from '../../../rules/model/events/casting.js';

const starsInWords = (stars: Stars): string => (stars === 'infinite' ? '∞ stars' : counted(stars, 'star'));

const DISTURBANCES = {
  damage: 'the damage',
  effect: 'the effect',
  'anti-magic': 'the anti-magic aura',
  spell: 'the interrupt',
};

/** E2: with its switch off, a hostile spell outside combat offers a GM a fight. */
function moreButton({ who, spell, targets, provokes }: EventOf<'declared'>, game: SeenGame): Button[] {
  const targetId = targets.find(({ id }) => id !== who.id)?.id;
  const spellId = provokes && everySpell(game).find((each) => each.name === spell)?.id;
  return spellId && targetId
    ? [{ id: controlId('landed-more', { casterId: who.id, targetId, spellId }), label: 'More' }]
    : [];
}

const fizzleText = ({ why, by = '' }: Fizzle): string =>
  ({
    'caster-gone': 'the caster is gone',
    'caster-left': 'the caster left the fight',
    'caster-unable': `the caster is ${by}`,
    blocked: `${by} is now in the way`,
    'out-of-range': 'its target is now out of range',
    'fight-over': 'the fight is over',
    'channel-deleted': 'its channel was deleted',
  })[why];

export const castingNarrators = {
  declared: {
    lines({ who, spell, targets, scenery, square, cost, boost, item, meditated, slow }) {
      const aim = joined(
        [
          ...targets.map((target) => (target.id === who.id ? 'themselves' : name(target))),
          scenery,
          square && squareName(square),
        ],
        ', ',
      );
      return joined(
        [
          md`✨ ${name(who)} ${slow ? 'begins casting' : 'casts'} ${bold(spell)}`,
          Boolean(aim.text) && md` at ${aim}`,
          item !== null && md` from ${item}`,
          cost !== null && md` for ${cost} MP`,
          boost !== undefined && md`, boosted by ${boost}`,
          meditated && ', after some minutes of meditation',
          '.',
        ],
        '',
      );
    },
    title: ({ spell }) => spell,
    colour: ({ school }) => SCHOOL_COLOURS[school],
    buttons: (event, game) => [...restButton(game, event.who, event.cost ?? 0), ...moreButton(event, game)],
    offersUndo: inAFight,
  },
  cooldown: ({ spell, rounds }) => subtext(`${spell} cools down for ${counted(rounds, 'round')}.`),
  'overcast-risk': {
    lines: ({ roll, mishap }) =>
      md`🎲 Risk ${roll.expression} ${working(roll)}: ${mishap ? 'a mishap!' : 'no mishap.'}`,
    startsParagraph: true,
  },
  mishap: {
    lines({ roll }) {
      const mishap = MISHAPS[roll.total - 1];
      return [
        md`🎲 Mishap ${roll.expression} ${working(roll)}: ${bold(mishap?.name ?? '')}`,
        mishap?.summary,
      ];
    },
    recap: ({ who, roll }) => ({
      kind: 'moment',
      text: md`💥 ${name(who)} had a mishap: ${MISHAPS[roll.total - 1]?.name ?? ''}.`,
    }),
  },
  teleported({ who, squares, direction, to, stoppedAtEdge, inFog }) {
    if (inFog?.length === 0)
      return md`${name(who)} is flung ${to ? `into sight, to ${squareName(to)}` : 'out of sight'}.`;
    return to
      ? md`${name(who)} is flung ${squares} squares ${direction}, to ${squareName(to)}${stoppedAtEdge ? ' at the edge of the map' : ''}.`
      : md`${name(who)} is flung ${squares} squares ${direction}. The GM says what is there.`;
  },
  counter: {
    lines: ({ who, caster, spell, paid, check, casterCheck, won }) => [
      md`🛡️ ${name(who)} pays ${paid} MP to counter ${spell}.`,
      md`🎲 ${who.name}: ${checkText(check)}`,
      md`🎲 ${caster.name}: ${checkText(casterCheck)}`,
      md`${name(won ? who : caster)} wins${check.total === casterCheck.total ? ', as a tie goes to the caster' : ''}.`,
    ],
    startsParagraph: true,
  },
  passed: ({ who }) => subtext(`${who?.name ?? 'The GM'} passes.`),
  'asked-from'({ members, mp }) {
    const names = allOf(members.map((member) => member.name));
    return mp
      ? md`Spells of **${mp - 1} MP** or less now go by without a ping or a wait for ${names}. Dearer ones still ask.`
      : md`Every spell waits for ${names} again.`;
  },
  'cast-ended': {
    lines({ who, spell, how, fizzle, reason = '' }) {
      const endings = {
        landed: 'goes off.',
        countered: 'is countered, and does nothing.',
        interrupted: 'is interrupted. What it cost stays spent.',
        fizzled: `fizzles: ${fizzle ? fizzleText(fizzle) : reason}.`,
      };
      return md`${how === 'landed' ? '💥' : '🚫'} ${who.name}’s ${bold(spell)} ${endings[how]}`;
    },
    startsParagraph: true,
    colour: ({ school }) => SCHOOL_COLOURS[school],
    offersUndo: inAFight,
  },
  disturbed: ({ who, spell, by, ignored }) =>
    ignored
      ? md`${name(who)} ignores ${DISTURBANCES[by]}, and goes on casting ${spell}.`
      : md`${name(who)} loses ${spell} to ${DISTURBANCES[by]}.`,
  echo: {
    lines: ({ spell, target }) =>
      md`💥 ${bold(spell)} goes off again${target ? md`, at ${name(target)}` : ''}.`,
    startsParagraph: true,
  },
  attack: ({ target, check, defense, hit }, reader) =>
    md`🎲 Attack ${checkText(check)}: ${bold(hit ? 'hits' : 'misses')} ${target.name}${seesFigures(reader, target) ? ` (Defense ${defense})` : ''}`,
  'star-check'({ target, rating, stars, passed }, reader) {
    const strength = `${starsInWords(rating)}: ${passed ? 'strong enough' : 'too weak'} to affect ${target.name}`;
    const contest = `${strength}${seesFigures(reader, target) ? `, who has ${stars === 'infinite' ? '∞' : stars}` : ''}`;
    return passed ? subtext(contest) : md`${contest}, so nothing happens.`;
  },
  amount: {
    lines({ purpose, roll, bonus = 0, halvedTo }) {
      const sum = md`${roll.expression}: ${working(roll)}${plus(bonus, 'bonus')} = **${roll.total + bonus}**`;
      return md`🎲 ${purpose} ${sum}${halvedTo === undefined ? '' : md`, halved to **${halvedTo}**`}${roll.label ? ` (${roll.label})` : ''}`;
    },
    title: actionTitle,
  },
  unaffected({ who, why }) {
    if (why === 'scenery') return subtext('The GM says what comes of it.');
    if (!who) return subtext('No character was hit, so nothing was applied.');
    return md`${name(who)} ${{ gone: 'is gone, so nothing was applied', dead: 'is dead, and unaffected', blocked: 'is out of the spell’s reach, so nothing was applied', 'nothing-to-end': 'has nothing for it to end', 'not-caught': 'is not caught', 'no-target': 'is unaffected' }[why]}.`;
  },
  caught: ({ victims }) =>
    victims.length ? md`Caught: ${joined(victims.map(name), ', ')}.` : 'Nobody else is caught.',
  'distance-unchecked': ({ squares }) =>
    subtext(`This reaches ${counted(squares, 'square')}. Without positions, that is the GM’s call.`),
} satisfies Partial<Narrators>;
