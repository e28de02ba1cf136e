import { distance, squareName } from '../../../rules/model/grid.js';
import { statName } from '../../../rules/model/stats.js';
import { allOf, counted, anyOf } from '../../../rules/text.js';
import { bold, joined, md } from '../../markdown.js';
import { checkText } from '../style.js';
import { name, type Narrators } from './narrator.js';
import { conditionName } from '../../../rules/model/conditions.js';
import { DICE_LIMITS } from '../../../rules/dice/index.js';

export const spellEffectNarrators = {
  'fewer-summoned': ({ count, wanted }) => `Only ${count} of the ${wanted} creatures can come.`,
  'zone-acts-once': ({ spell }) =>
    md`Outside a fight, ${spell} acts only as it lands. For it to act on whoever enters or stays, cast it in an encounter.`,
  'numbers-missing': ({ names }) => md`The caster’s sheet has no ${anyOf(names)}, so that counts as 0.`,
  'dice-failed': ({ dice, why }) =>
    md`${dice} counts as 0. ${why === 'formula' ? 'It cannot be worked out from the caster’s numbers.' : `This action has rolled its ${DICE_LIMITS.dice} dice.`}`,
  described: ({ description }) => description || 'The GM says what happens.',
  reminded: ({ reminder }) => md`📜 **Its text also says:** ${reminder}`,
  save({ who, stat, check, difficulty, saved, toEnd }) {
    const working = check.roll.parts.length ? md` ${checkText(check)}` : '';
    const purpose = toEnd === undefined ? '' : md` to shake off ${bold(toEnd)}${working && ','}`;
    return md`🎲 ${statName(stat)} save${purpose}${working} against ${difficulty}: ${who.name} ${bold(saved ? 'saves' : 'fails')}`;
  },
  defenseless: ({ who, condition }) => md`${name(who)} is ${conditionName(condition)}, and cannot dodge.`,
  'no-room': ({ who, spell, lacks }) =>
    md`${spell} does not take hold: ${name(who)} has ${lacks === 'ground' ? 'no room to grow' : 'too many effects'}.`,
  soaked: ({ who, amount, left }) =>
    md`🛡️ ${name(who)}’s shield soaks **${amount}**, and ${left ? `has ${left} left` : 'is used up'}.`,
  'shield-kept': ({ who, points }) => md`${name(who)} keeps the larger shield, of ${points}.`,
  displaced({ who, how, squares, from, to, inFog }) {
    if (inFog && !to)
      return md`${name(who)} is ${how}${from ? ` from ${squareName(from)}` : ''}, out of sight.`;
    if (inFog && to && !from) return md`${name(who)} is ${how} into sight, to ${bold(squareName(to))}.`;
    if (!from || !to)
      return md`${name(who)} is ${how} ${how === 'teleported' ? 'up to ' : ''}${counted(squares, 'square')}. The GM says where to.`;
    if (how === 'shifted') return md`${name(who)} shifts to ${bold(squareName(to))}, where there is room.`;
    const moved = distance(from, to);
    if (!moved) return md`${name(who)} cannot be ${how} from ${squareName(from)}: there is no room.`;
    const short = how !== 'teleported' && moved < squares ? ', and can go no farther' : '';
    return md`${name(who)} is ${how} from ${squareName(from)} to ${bold(squareName(to))}${short}.`;
  },
  'wall-raised'({ spell, length, squares, inFog }) {
    if (!squares) return md`🧱 ${bold(spell)} rises, ${counted(length, 'square')} long. The GM says where.`;
    if (inFog?.length === 0)
      return md`🧱 ${bold(spell)} rises ${squares.length ? `on ${allOf(squares.map(squareName))}, and runs on ` : ''}out of sight.`;
    return squares.length
      ? md`🧱 ${bold(spell)} rises on ${allOf(squares.map(squareName))}.`
      : md`There is no room there for ${bold(spell)}.`;
  },
  chained: ({ spell, victims }) => md`⚡ ${spell} jumps on to ${joined(victims.map(name), ', then ')}.`,
  'zone-acts': ({ who, spell, how }) =>
    md`${name(who)} ${how === 'enters' ? 'enters' : 'begins a turn in'} ${bold(spell)}.`,
} satisfies Partial<Narrators>;
