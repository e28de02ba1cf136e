import { expect, test } from 'vitest';
import { PARTS } from '../../../commands/homebrew/parts.js';
import { effectSummary } from '../../../src/rules/model/spell-effects.js';
import { spellFromForm, spellToCells, writeEffect } from '../../../src/service/spell-files/index.js';
import { writeSpellFile } from '../../../src/service/spell-files/jobs.js';
import { written } from '../../rules/notation/written.js';
import { read } from './files.js';

const SAVE = 'save drive vs 12; ';

test.each([
  [
    'if not Undead or construct: heal 4',
    'if not Undead or Construct: heal 4',
    'if not Undead or Construct: restores 4 HP',
  ],
  ['IF Undead : damage 4d6', 'if Undead: damage 4d6', 'if Undead: 4d6 damage'],
  [
    'if hp below 20: if not Fey: damage 9',
    'if not Fey: if hp below 20: damage 9',
    'if not Fey, below 20 HP: 9 damage',
  ],
  [
    'mark Asleep until damaged or saved',
    'mark Asleep until saved or damaged',
    'marks as Asleep until saved or damaged',
  ],
  [
    'damage 1d4 until saved each round',
    'damage 1d4 each round until saved',
    '1d4 damage a round until saved',
  ],
  [
    'modify stars +1 on caster until damaged',
    'modify star-defense +1 until damaged on caster',
    '+1 Star Defense until damaged (on the caster)',
  ],
  ['modify cost -1 for fire spells', 'modify cost -1 for Fire', '−1 spell cost for Fire spells'],
  ['modify damage +S for Force Bolt', 'modify damage +S for Force Bolt', '+S Damage for Force Bolt'],
])('%s is %s', (typed, form, summary) => {
  const effect = written('Try', SAVE + typed).effects[1];
  expect([writeEffect(effect), effectSummary(effect)]).toEqual([form, summary]);
});

test.each(['csv', 'json'])('the notation survives an export as %s', async (format) => {
  const effects = `${SAVE}if failed: if not Undead or Construct: condition silenced until saved; modify attack -X for Aura`;
  const spells = ['1 per rest', '2 per fight'].map((limit) =>
    written(limit, effects, { limit, boost: '2, up to 5' }),
  );
  expect(spellToCells(spells[0])).toMatchObject({ effects, limit: '1 per rest', boost: '2, up to 5' });
  const { name, bytes } = writeSpellFile(spells, format);
  expect((await read(bytes, name)).spells).toEqual(spells);
});

test.each([
  ['if undead: damage 4d6', '“if Undead: damage 4d6”'],
  ['if below 20 hp: damage 9', '“if hp below 20: damage 9”'],
  ['if Undead or Prone: damage 9', '“if” takes failed, saved, missed'],
  ['if A1 or B or C or D or E or F or G or H or I: damage 9', 'at most 8 traits'],
  ['if Prone: damage 9', '“if” takes failed, saved, missed'],
  ['condition helpless until saved', '“until saved” needs a save before it'],
  [`${SAVE}condition helpless (save ends)`, '“condition helpless until saved”'],
  [`${SAVE}push 2 until saved`, '“until” goes with modify'],
  ['condition prone until damaged', '“until” goes with modify'],
  ['damage 1d4 each round until damaged', 'its own damage would end it'],
  [`${SAVE}modify attack +1 until saved on caster`, 'no save to repeat'],
  ['modify defense +1 for Fire', '“for” goes only with'],
  ['damage 1d4 each round', 'give the spell a duration'],
  ['heal dealt on caster', 'put damage or a drain before it'],
  ['damage (1+X)d4', 'give the spell a boost'],
  ['heal 4; if missed: heal 2', 'never misses'],
  ['push -2', '“pull 2”'],
  ['damage -1d6', '“heal 1d6”'],
  ['modify defense +0', 'does nothing'],
  ['modify spells-known +1', 'buys none'],
])('a form refuses %s, and says %s', (effects, hint) => {
  expect(spellFromForm({ name: 'Try', effects })).toEqual({
    problems: [{ column: 'effects', message: expect.stringContaining(hint) }],
  });
});

test('an import keeps notation that does nothing, which an earlier version may have exported, and points it out', async () => {
  const plan = await read(Buffer.from('name,effects\nSting,damage 1d4 each round'), 'a.csv');
  expect([plan.spells.length, JSON.stringify(plan.said)]).toEqual([
    1,
    expect.stringContaining('give the spell a duration'),
  ]);
});

test('the menus limit an effect, and can take the limits off again', () => {
  const part = PARTS.get('narrowing')!;
  const narrow = (effects: string, entered: object) => {
    const effect = part.fields({ effects })[0].options.find(({ selected }) => selected).value;
    return part.apply({ effect, ends: 'never', ...entered }, { effects }).effects!;
  };
  const plain = 'save drive vs 12\nif failed: modify attack -2';
  const limited = narrow(plain, { trait: 'not undead', hp: '30', ends: 'saved', scope: 'Fire' });
  expect(limited).toBe(
    'save drive vs 12\nif failed: if not Undead: if hp below 30: modify attack -2 for Fire until saved',
  );
  expect(narrow(limited, {})).toBe(plain);
  expect(
    PARTS.get('paying')!.apply({ boost: '2', most: '5', uses: '2', per: 'fight', ritual: 'no' }, {}),
  ).toEqual({
    boost: '2, up to 5',
    limit: '2 per fight',
    ritual: 'no',
  });
});

test.each([
  ['1 Wolf', '1 Wolf'],
  ['2 Wolf', '2 Wolves'],
  ['2 Wolves', '2 Wolves'],
  ['1d4 Hedge Witch', '1d4 Hedge Witches'],
  ['3 Harpy', '3 Harpies'],
  ['3 Shaman of Ash', '3 Shamans of Ash'],
])('summon %s reads as %s', (typed, words) => {
  expect(effectSummary(written('Try', `summon ${typed}`).effects[0])).toBe(
    `summons ${words} to the caster’s side`,
  );
});
