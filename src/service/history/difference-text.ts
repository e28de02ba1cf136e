import type { Who } from '../../rules/model/character.js';
import type { EventOf } from '../../rules/model/events.js';
import type { Detail, Difference, Holding } from '../../rules/model/events/history.js';
import { squareName, type Square } from '../../rules/model/grid.js';
import { titleCase } from '../../rules/text.js';

// Words what an undo changes, for its question and for its report.

const SUBJECTS: Partial<Record<string, (name: string, owner: string) => string>> = {
  character: (_name, owner) => owner,
  spell: (name) => `The spell ${name}`,
  savedEncounter: (name) => `The saved encounter ${name}`,
  cast: (name, owner) => `${owner}’s open ${name}`,
  choice: (name) => `The open choice about ${name}`,
  drop: (name) => `The unclaimed ${name}`,
  check: () => 'The party’s check',
  savedRolls: () => 'The list of saved rolls',
  settings: () => 'Settings',
  player: () => 'Active character',
};

function holdingText(holding: Holding): string {
  switch (holding.kind) {
    case 'spell':
      return `${holding.name} (${holding.memorized ? 'memorized' : 'known'})`;
    case 'item': {
      const place = holding.carried === 'worn' ? 'worn' : `in ${holding.carried}`;
      return `${holding.name} (${place}${holding.mp === null ? '' : `, ${holding.mp} MP`})`;
    }
    case 'writing':
      return `${holding.name} in ${holding.book}`;
    case 'effect':
      return `the effect ${holding.name}`;
    case 'cooldown':
      return `a cooldown of ${holding.rounds} on ${holding.name}`;
    case 'member':
      return holding.who.name;
    case 'seat':
      return 'a place in the encounter';
    case 'offers':
      return 'level-up spells to choose from';
  }
}

const nameOf = (who: Who | null): string => who?.name ?? 'nobody';
const placeOf = (square: Square | null): string => (square ? squareName(square) : 'off the map');

function detailText(detail: Detail, { kind }: Difference): string {
  switch (detail.kind) {
    case 'value':
      return `${kind === 'character' ? titleCase(detail.field) : detail.field} ${detail.before} → ${detail.after}`;
    case 'square':
      return `${detail.who.name} ${placeOf(detail.before)} → ${placeOf(detail.after)}`;
    case 'turn':
      return `turn ${nameOf(detail.before)} → ${nameOf(detail.after)}`;
    case 'active':
      return `becomes ${detail.who?.name ?? 'none'}`;
    case 'holding':
      return `${detail.gained ? 'gets' : 'loses'} ${holdingText(detail.holding)}`;
  }
}

const UNTOLD = 'goes back to how it was';

export function differenceText(difference: EventOf<'undone'>['differences'][number]): {
  subject: string;
  change: string;
} {
  if ('subject' in difference) return { subject: difference.subject, change: difference.change || UNTOLD };
  const { kind, how, name = '', who, changes } = difference;
  const changed = changes.map((detail) => detailText(detail, difference)).join('; ') || UNTOLD;
  return {
    subject: SUBJECTS[kind]?.(name, who?.name ?? '') ?? `The ${kind} ${name}`.trim(),
    change: { restored: 'comes back', removed: 'is removed', changed }[how],
  };
}
