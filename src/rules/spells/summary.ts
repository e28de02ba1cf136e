import { mageLevelFor } from './requirements.js';
import type { RulesContext } from '../context.js';
import { effectSummary } from '../model/spell-effects.js';
import type { SpellDesign } from '../model/spell.js';
import { counted, titleCase } from '../text.js';
import { effectsInForce } from './catalog.js';

// A spell in one line of plain text, for wherever one is chosen.

export function whatItDoes(game: RulesContext, spell: SpellDesign): string {
  const effects = effectsInForce(spell, game.settings);
  const summaries = effects.map(effectSummary);
  const hasClauses =
    summaries.some((each) => each.includes(':')) ||
    effects.some(({ kind, onCaster }) => onCaster ?? kind === 'save');
  return summaries.join(hasClauses ? '; ' : ', ') || 'as described';
}

export function roundsText(rounds: number): string {
  if (rounds > 14_400 && rounds % 14_400 === 0) return counted(rounds / 14_400, 'day');
  if (rounds >= 600 && rounds % 600 === 0) return counted(rounds / 600, 'hour');
  return rounds > 20 && rounds % 10 === 0 ? counted(rounds / 10, 'minute') : counted(rounds, 'round');
}

function reachWord({ area, zone, chain, targets }: SpellDesign): string | null {
  if (area) return zone ? 'zone' : (area.shape ?? 'area');
  if (chain) return 'chain';
  return targets > 1 ? `${targets} targets` : null;
}

const lasting = ({ duration, speed }: SpellDesign): string | false =>
  duration === null ? speed === 'weave' && 'until ended' : roundsText(duration);

/** As long as a menu's description may be. The rest is on the spell's own card. */
const LONGEST_SUMMARY = 100;
const LEAST_OF_EFFECT = 30;
const LONGEST_OPENING = 50;

/** Only what it does is cut short, so that the figures around it are always there. */
function summary(game: RulesContext, spell: SpellDesign, before: string[], after: string[]): string {
  const line = (does: string): string =>
    [...before, does, lasting(spell), reachWord(spell), spell.ritual && 'ritual', ...after]
      .filter(Boolean)
      .join(' · ');
  // A spell that the table narrates has only its description.
  const [opening] = spell.effects.length ? [] : spell.description.split(/(?<=[.!?])\s|\n/);
  const does = Array.from(opening?.replace(/\.$/, '') || whatItDoes(game, spell));
  const room = opening ? LONGEST_OPENING : Math.max(LEAST_OF_EFFECT, LONGEST_SUMMARY - line('…').length);
  return line(does.length > room + 1 ? `${does.slice(0, room).join('').trimEnd()}…` : does.join(''));
}

/** What it does, for how long and to how many, after its cost if that is given. */
export const spellEffect = (game: RulesContext, spell: SpellDesign, cost?: string | false): string =>
  summary(game, spell, cost ? [cost] : [], []);

/** Q1 asks for a spell's level to cast it. Without that rule, house growth asks for it to learn it. */
export const levelMatters = (game: RulesContext): boolean =>
  !game.on('dabbling') && (game.on('requirements') || game.settings.growth);

/** What a character must have for it, under the rules in force. */
function gates(game: RulesContext, spell: SpellDesign): string[] {
  const { level, school, group } = spell;
  const kind = [
    levelMatters(game) && level > 0 && `level ${level}`,
    game.on('dabbling') && `mage level ${mageLevelFor(spell)}`,
    game.on('requirements') && titleCase(school),
  ];
  return [kind.filter(Boolean).join(' '), group === null ? '' : `${group} power`];
}

/** Its cost, then what it does, then what gates it. */
export const spellBrief = (game: RulesContext, spell: SpellDesign): string =>
  summary(game, spell, game.on('mana') ? [`${spell.mp} MP`] : [], gates(game, spell));
