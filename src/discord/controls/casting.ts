import { arg, control } from './control.js';

export const CASTING_CONTROLS = {
  counter: control({ args: { castId: arg.text } }),
  pass: control({ args: { castId: arg.text } }),
  resolve: control({ args: { castId: arg.text }, marks: 'cast' }),
  choose: control({ args: { choiceId: arg.text }, marks: 'choice' }),
  default: control({ args: { choiceId: arg.text } }),
  fight: control({ args: { casterId: arg.text, targetId: arg.text } }),
  'ritual-join': control({ args: { ritual: arg.text }, marks: 'ritual' }),
  'ritual-cancel': control({ args: { ritual: arg.text } }),
};
