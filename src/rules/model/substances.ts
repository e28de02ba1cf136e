import { counted, titleCase } from '../text.js';
import { conditionName } from './conditions.js';
import type { EffectSubstance } from './effect.js';
import { bonusText } from './stats.js';

interface SubstanceRules<Substance> {
  /** What it does, in a few words. Empty when its name says it all. */
  text(substance: Substance): string;
  /** E4: it ends when its bearer, who is its caster, goes down. */
  sustained?: true;
  /** It stands for something beyond its bearer's sheet, and so does not travel with a character file. */
  anchor?: true;
  /** Casting its spell again leaves it be. Anything else is renewed. */
  survivesRecast?: true;
}

const SUBSTANCES: { [Kind in EffectSubstance['kind']]: SubstanceRules<EffectSubstance & { kind: Kind }> } = {
  modifier: { text: ({ stat, amount }) => bonusText(stat, amount) },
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
  marker: { text: ({ label = '' }) => label },
  shield: { text: ({ points }) => `a shield of ${points}`, survivesRecast: true },
  concentration: { text: () => 'concentrating', sustained: true, anchor: true, survivesRecast: true },
  zone: { text: () => 'a zone', sustained: true, anchor: true, survivesRecast: true },
  wall: { text: () => 'a wall', anchor: true, survivesRecast: true },
  summons: {
    text: ({ count, creature }) => `${count} summoned ${creature}`,
    sustained: true,
    anchor: true,
    survivesRecast: true,
  },
};

export const rulesOf = ({ kind }: EffectSubstance): SubstanceRules<EffectSubstance> => SUBSTANCES[kind];
