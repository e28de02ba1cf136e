import { arg, control } from './control.js';

export const CASTING_CONTROLS = {
  counter: control({ args: { castId: arg.text } }),
  bid: control({ args: { castId: arg.text } }),
  pass: control({ args: { castId: arg.text } }),
  'pass-cheap': control({ args: { castId: arg.text } }),
  'ask-again': control({ args: { mp: arg.number, before: arg.number } }),
  'cast-more': control({ args: { castId: arg.text }, marks: 'cast' }),
  /** The same for a spell that has landed, and that a GM may want to start a fight over. */
  'landed-more': control({ args: { casterId: arg.text, targetId: arg.text, spellId: arg.text } }),
  /** And for a weapon's attack. */
  'attack-more': control({ args: { casterId: arg.text, targetId: arg.text } }),
  'resolve-now': control({
    args: { castId: arg.text },
    live: ({ records }, { castId }) => records.cast.peek(castId) !== undefined,
  }),
  /** On the messages of earlier releases. */
  resolve: control({ args: { castId: arg.text }, marks: 'cast' }),
  choose: control({ args: { choiceId: arg.text }, marks: 'choice' }),
  default: control({ args: { choiceId: arg.text } }),
  fight: control({ args: { casterId: arg.text, targetId: arg.text } }),
  'ritual-join': control({ args: { ritual: arg.text }, marks: 'ritual' }),
  'ritual-cancel': control({ args: { ritual: arg.text } }),
};
