import type { RulesContext } from '../context.js';
import { LIMITS, requireWithin } from '../limits.js';
import { who, type Character } from '../model/character.js';
import { canNameNumber, OWN_NUMBER, type OwnNumber } from '../model/own-number.js';
import { Refusal } from '../refusal.js';
import { nameKey, readName } from '../text.js';
import { asKey, readWholeNumber } from '../typed-values.js';
import { FIELD_NAMES } from './fields.js';

const COMMAND = '/character stat';

export const ownNumber = ({ numbers }: Character, name: string): OwnNumber | undefined =>
  numbers.find((number) => asKey(number.name) === asKey(name));

const numberText = (number: OwnNumber | undefined): string =>
  number ? `${number.value}${number.maximum === null ? '' : `/${number.maximum}`}` : 'none';

export const numberInFull = (number: OwnNumber | undefined): string =>
  numberText(number) + (number?.refills ? ` (${number.refills} rest)` : '');

export interface NumberChange {
  name: string;
  /** `4` or `=-1` sets it, `+5` and `-5` change it, and `none` takes it off the sheet. */
  value: string;
  /** 0 takes the maximum away. */
  maximum?: number;
  refills?: OwnNumber['refills'];
}

function freeNumberName(character: Character, text: string): string {
  const name = readName(text, COMMAND);
  if (FIELD_NAMES.includes(asKey(name)))
    throw new Refusal(`Every sheet has ${name} already.`, `/character set field:${asKey(name)}`);
  if (!canNameNumber(name))
    throw new Refusal(
      `In dice, “${name}” could not be told from the notation. Pick a plain word or two.`,
      COMMAND,
    );
  requireWithin(
    character.numbers.length + 1,
    LIMITS.numbersPerCharacter,
    'numbers of the table’s own on a sheet',
    '/character stat value:none',
  );
  return name;
}

function changed(old: OwnNumber, change: NumberChange): OwnNumber {
  const { name } = old;
  const typed = change.value.trim();
  const amount = readWholeNumber(typed.replace(/^= ?/, ''), OWN_NUMBER, name, COMMAND);
  const isStep = /^[+−-]/.test(typed);
  const value = isStep ? old.value + amount : amount;
  const refills =
    change.refills === undefined && change.maximum !== 0 ? old.refills : (change.refills ?? null);
  // What refills needs something to refill to.
  const maximum = (change.maximum ?? old.maximum ?? 0) || (refills && Math.max(1, value));
  const [lowest, highest] = maximum === null ? OWN_NUMBER : [0, maximum];
  if (value < lowest || value > highest)
    throw new Refusal(`That would make ${name} ${value}, and it runs from ${lowest} to ${highest}.`, COMMAND);
  return { name, value, maximum, refills };
}

export function changeOwnNumber(game: RulesContext, character: Character, change: NumberChange): string {
  const old = ownNumber(character, change.name);
  const removes = ['none', 'remove'].includes(nameKey(change.value));
  if (removes && !old) throw new Refusal(`${character.name} has no number called “${change.name}”.`, COMMAND);
  const name = old?.name ?? freeNumberName(character, change.name);
  const next = removes ? undefined : changed(old ?? { name, value: 0, maximum: null, refills: null }, change);
  character.numbers.splice(old ? character.numbers.indexOf(old) : Infinity, 1, ...(next ? [next] : []));
  game.emit({
    type: 'field',
    who: who(character),
    field: name,
    before: numberInFull(old),
    after: numberInFull(next),
  });
  return name;
}

/** A long rest also refills what a short one does. */
export function refillCounters(game: RulesContext, character: Character, long: boolean): void {
  for (const number of character.numbers) {
    const { name, value, maximum, refills } = number;
    if (maximum === null || value >= maximum || !refills || (refills === 'long' && !long)) continue;
    const before = numberText(number);
    number.value = maximum;
    game.emit({ type: 'field', who: who(character), field: name, before, after: numberText(number) });
  }
}
