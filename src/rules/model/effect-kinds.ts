import { counted, titleCase } from '../text.js';
import { conditionName } from './conditions.js';
import type { EarlyEnd, EffectDetails } from './effect.js';
import { describeBonus } from './bonuses.js';
import { creaturesText } from './plural.js';

interface KindRules<Details> {
  /** What it does, in a few words. Empty when its name says it all. */
  text(substance: Details): string;
  /** E4: it ends when its bearer, who is its caster, goes down. */
  sustained?: true;
  /** It stands for something beyond its bearer's sheet, and so does not travel with a character file. */
  anchor?: true;
  /** Casting its spell again leaves it be. Anything else is renewed. */
  survivesRecast?: true;
}

const KINDS: { [Kind in EffectDetails['kind']]: KindRules<EffectDetails & { kind: Kind }> } = {
  modifier: { text: describeBonus },
  condition: { text: ({ condition }) => conditionName(condition) },
  recurring: {
    text: ({ does, dice, pool }) =>
      `${does === 'damage' ? `${dice} damage` : `${does}s ${dice} ${titleCase(pool)}`} a round`,
  },
  'anti-magic': {
    text: ({ radius }) => `anti-magic within ${counted(radius, 'square')}`,
    sustained: true,
    survivesRecast: true,
  },
  marker: { text: ({ label = '', reminder }) => (reminder ? 'only a reminder' : label) },
  shield: { text: ({ points }) => `a shield of ${points}`, survivesRecast: true },
  concentration: { text: () => 'concentrating', sustained: true, anchor: true, survivesRecast: true },
  zone: { text: () => 'a zone', sustained: true, anchor: true, survivesRecast: true },
  wall: { text: () => 'a wall', anchor: true, survivesRecast: true },
  summons: {
    text: ({ count, creature }) => creaturesText(count, `summoned ${creature}`),
    sustained: true,
    anchor: true,
    survivesRecast: true,
  },
};

export const rulesOf = ({ kind }: EffectDetails): KindRules<EffectDetails> => KINDS[kind];

export const earlyEndOf = (substance: EffectDetails): EarlyEnd =>
  'untilSaved' in substance || 'untilDamaged' in substance ? substance : {};

/** Such as `until saved or damaged`. Empty when nothing ends it early. */
export function untilText({ untilSaved, untilDamaged }: { [Key in keyof EarlyEnd]: unknown }): string {
  const causes = [untilSaved && 'saved', untilDamaged && 'damaged'].filter(Boolean);
  return causes.length ? `until ${causes.join(' or ')}` : '';
}

/** Two effects of one spell with the same key do the same thing, so one renews the other, and they do not add up. */
export function kindKey(substance: EffectDetails): string {
  switch (substance.kind) {
    case 'modifier':
      return `modifier ${substance.stat} ${substance.scope ?? ''}`;
    case 'condition':
      return `condition ${substance.condition}`;
    case 'recurring':
      return `${substance.does} ${substance.pool}`;
    case 'marker':
      return `marker ${substance.label ?? ''}`;
    default:
      return substance.kind;
  }
}
