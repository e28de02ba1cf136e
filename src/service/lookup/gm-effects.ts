import { CONDITIONS } from '../../rules/model/conditions.js';
import { findWord, splitOpening } from '../../rules/model/notation.js';
import { EFFECT_KINDS, type SpellEffect } from '../../rules/model/spell-effects.js';
import type { SpellDesign } from '../../rules/model/spell.js';
import { statName } from '../../rules/model/stats.js';
import { Refusal } from '../../rules/refusal.js';
import { readName, titleCase } from '../../rules/text.js';
import { splitClauses } from '../spell-files/effect-clauses.js';
import { splitEffects } from '../spell-files/effect-notation.js';
import { spellFromForm } from '../spell-files/from-cells.js';

const COMMAND = '/gm effect';

/** “Shield of faith” and “Mark of the wolf” open with an effect's word too, and are only reminders. */
export function isNotation(text: string): boolean {
  const { clauses, body } = splitClauses(splitEffects(text)[0] ?? '');
  const [kind, rest = ''] = splitOpening(EFFECT_KINDS, body) ?? [];
  if (!kind) return false;
  const isPlain = kind === 'condition' || /^[a-z]/.test(body) || findWord(CONDITIONS, rest) !== undefined;
  const hasMore =
    Object.keys(clauses).length > 0 || text.includes(';') || (kind !== 'mark' && /\d/.test(text));
  if (kind === 'dispel' || kind === 'interrupt') return rest === '';
  return hasMore || (isPlain && ['condition', 'cure', 'mark'].includes(kind) && /^\p{Lu}|^\S+$/u.test(rest));
}

function nameOf(effect: SpellEffect | undefined): string {
  if (effect?.kind === 'condition') return titleCase(effect.condition);
  if (effect?.kind === 'modify') return titleCase(statName(effect.stat));
  if (effect?.kind === 'mark') return effect.label;
  const kind = effect?.kind === 'heal' ? 'healing' : (effect?.kind ?? 'effect');
  return effect && 'eachRound' in effect && effect.eachRound ? `Ongoing ${kind}` : titleCase(kind);
}

/** A GM's effects in spell notation, as a spell that lasts until it is cleared unless `rounds` is given. */
export function readGmEffects(
  effects: string,
  name: string | undefined,
  rounds: number | undefined,
): SpellDesign {
  const read = spellFromForm({ name: 'Effect', effects, speed: 'weave' });
  if ('problems' in read) throw new Refusal(`That will not do: ${read.problems[0]?.message ?? ''}.`, COMMAND);
  const { spell } = read;
  return {
    ...spell,
    name: readName(name ?? nameOf(spell.effects.find(({ kind }) => kind !== 'save')), COMMAND),
    speed: 'fast',
    duration: rounds ?? null,
  };
}
