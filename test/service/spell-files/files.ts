import { spellDesignSchema } from '../../../src/rules/model/spell.js';
import { planSpellImport } from '../../../src/service/spell-files/jobs.js';
import { spellToCells } from '../../../src/service/spell-files/to-cells.js';

/** The plan for a file, with `said` as one line for each remark and `targets` by heading. */
export async function read(contents, name = 'spells.csv', { own = [], starters = [], ...request } = {}) {
  const as = (origin) => (spell) => ({ item: spellDesignSchema.parse(spell), origin });
  const plan = await planSpellImport({
    file: { name, bytes: Buffer.from(contents) },
    existing: [...own.map(as('own')), ...starters.map(as('starter'))],
    choices: {},
    room: 3000,
    ...request,
  });
  return {
    ...plan,
    spells: plan.items,
    said: plan.remarks.map(
      ({ kind, count, cause, examples }) => `${kind} ${count}: ${cause}: ${examples.join('; ')}`,
    ),
    targets: Object.fromEntries(plan.columns.map(({ label, target }) => [label, target])),
    handedBack: plan.skippedFile && Buffer.from(plan.skippedFile.bytes).toString(),
  };
}

export const readJson = (value, request) => read(JSON.stringify(value), 'spells.json', request);

/** What a spell does, as its filled cells. */
export function doing(spell) {
  const { damage, healing, effects, area, targets } = spellToCells(spell);
  const parts = [
    damage && `damage ${damage}`,
    healing && `heal ${healing}`,
    effects,
    area,
    targets && `${targets} targets`,
  ];
  return parts.filter(Boolean).join(' | ');
}
export const described = async (description, more = {}, request = {}) =>
  (await readJson([{ name: 'Ebb', range: '60 feet', description, ...more }], request)).spells[0];
