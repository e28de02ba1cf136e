import { LIMITS } from '../../rules/limits.js';
import type { CreatureDesign } from '../../rules/model/creature.js';
import { nameKey, signed, tidyLine } from '../../rules/text.js';
import type { Draft } from '../imports/draft.js';
import { SIZE_WORD } from './as-written.js';
import { interpretAttacks } from './read-attacks.js';

const AMONG_SCORES = /^(?:stats|abilities|ability.?scores|attributes): .*?\bdex(?:terity)?:? (\d\d?)\b/i;

const capitalised = (words: string): string => words.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

/** `fiend (demon)` is a Fiend and a Demon, and `Large beast, unaligned` a Beast. */
function traitsOfKind(text: string): string[] {
  const [, kind = '', tags = ''] = /^([^(,]*)(?:\(([^)]*)\))?/.exec(text) ?? [];
  const bare = kind.replace(new RegExp(`^${SIZE_WORD}\\b ?`, 'i'), '');
  const swarmOf = new RegExp(`^swarm of (?:${SIZE_WORD} )?(.+?)s?$`, 'i').exec(bare.trim())?.[1];
  return [...(swarmOf ? ['swarm', swarmOf] : [bare]), ...tags.split(',')]
    .map((word) => capitalised(tidyLine(word)))
    .filter(
      (word) =>
        /^\p{L}[\p{L} '’-]*$/u.test(word) && word.length <= LIMITS.nameLength && !/^any\b/i.test(word),
    );
}

/** A kind is a trait, so that a spell can tell the undead from the living. */
function interpretKind(draft: Draft, old: CreatureDesign | undefined): void {
  const size = draft.text('size');
  const text =
    draft.text('kind') || (new RegExp(`^${SIZE_WORD} (?!or\\b)\\p{L}`, 'iu').test(size) ? size : '');
  const kinds = traitsOfKind(text);
  const [first] = kinds;
  if (!first) return;
  if (!text.includes(',')) draft.take('kind');
  if (!draft.file.has('occupation')) draft.cells.occupation = first;
  if (!size && new RegExp(`^${SIZE_WORD} `, 'i').test(text)) draft.cells.size = text.split(' ')[0];
  const listed = draft.cells.traits === undefined ? (old?.traits ?? []) : draft.text('traits').split(/[,;]/);
  const traits = [...kinds, ...listed].map(tidyLine).filter(Boolean);
  draft.cells.traits = [...new Map(traits.map((trait) => [nameKey(trait), trait])).values()].join(', ');
}

/** With no column for initiative, a Dexterity score gives it, as in the games that have one. */
function interpretInitiative(draft: Draft): void {
  const amongScores = draft.kept.map((line) => AMONG_SCORES.exec(line)?.[1]).find(Boolean);
  const text = (draft.text('dexterity') || (amongScores ?? '')).replace('−', '-');
  const modifier =
    /[+-]\d+/.exec(text)?.[0] ?? (/^\d\d?$/.test(text) ? Math.floor((Number(text) - 10) / 2) : undefined);
  if (modifier === undefined || draft.file.has('speed')) return;
  draft.cells.speed = String(Number(modifier));
  draft.changes.push({
    cause: `${draft.file.headingOf('dexterity')} gives the Speed for initiative`,
    example: `${text} → ${signed(Number(modifier))}`,
  });
}

export function interpretCreature(draft: Draft, old: CreatureDesign | undefined): void {
  interpretAttacks(draft);
  interpretKind(draft, old);
  interpretInitiative(draft);
}
