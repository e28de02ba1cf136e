import type { SpellDesign, SpellEffect } from '../../rules/model/spell.js';
import { titleCase } from '../../rules/text.js';
import type { Cells } from './columns.js';
import { writeEffect } from './effect-notation.js';
import { writeArea, writeBoost, writeLimit, writeStars, writeChain } from './field-notation.js';
import { ownNamesIn, writeDice } from '../../rules/model/formula.js';

/** The three columns are read in this order, so only effects at the front can move into the first two. */
function effectCells(effects: readonly SpellEffect[]): Pick<Cells, 'damage' | 'healing' | 'effects'> {
  const rest = [...effects];
  const takeFirst = (kind: 'damage' | 'heal'): string => {
    const [first] = rest;
    if (first?.kind !== kind || ownNamesIn(first.dice).length) return '';
    if (writeEffect(first) !== `${kind} ${writeDice(first.dice)}`) return '';
    rest.shift();
    return writeDice(first.dice);
  };
  return {
    damage: takeFirst('damage'),
    healing: takeFirst('heal'),
    effects: rest.map(writeEffect).join('; '),
  };
}

export const spellToCells = (design: SpellDesign): Cells => ({
  name: design.name,
  mp: String(design.mp),
  level: String(design.level),
  school: titleCase(design.school),
  types: design.types.map(titleCase).join(', '),
  speed: design.speed,
  stars: design.stars === null ? '' : writeStars(design.stars),
  cooldown: String(design.cooldown),
  ...effectCells(design.effects),
  duration: design.duration === null ? '' : String(design.duration),
  area: design.area ? writeArea(design.area) : '',
  range: String(design.range ?? ''),
  targets: design.targets > 1 ? String(design.targets) : '',
  chain: design.chain ? writeChain(design.chain) : '',
  zone: design.zone ? 'yes' : '',
  concentration: design.concentration ? 'yes' : '',
  boost: writeBoost(design),
  ritual: design.ritual ? 'yes' : '',
  limit: design.limit ? writeLimit(design.limit) : '',
  'combat-type': titleCase(design.combatType ?? ''),
  progression: design.progression ?? '',
  group: design.group ?? '',
  secret: design.secret ? 'yes' : '',
  description: design.description,
  reminder: design.reminder ?? '',
});
