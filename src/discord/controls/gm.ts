import { arg, control } from './control.js';

const page = arg.oneOf(['rules', 'house', 'table']);

export const GM_CONTROLS = {
  panel: control({ args: {} }),
  'panel-act': control({
    args: { act: arg.oneOf(['tome', 'rest', 'fight', 'saved', 'enemy', 'end', 'explore', 'place']) },
  }),
  'creature-play': control({ args: { creatureId: arg.text } }),
  settings: control({ args: { page } }),
  preset: control({ args: {} }),
  'setting-open': control({ args: {} }),
  'setting-set': control({ args: { page } }),
};
