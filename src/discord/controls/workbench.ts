import { arg, control } from './control.js';

/** `id` is the saved encounter's. A message's menus need different ids, which `row` gives them. */
const saved = { id: arg.text };
const menu = { ...saved, row: arg.number };
const npc = { ...saved, npc: arg.text };

export const WORKBENCH_CONTROLS = {
  bench: control({ args: saved }),
  'bench-open': control({ args: {} }),
  'bench-undo': control({ args: { ...saved, action: arg.number } }),
  'bench-start': control({ args: saved }),

  'bench-creatures': control({ args: { ...saved, page: arg.page } }),
  'bench-add': control({ args: menu }),
  'bench-type-creature': control({ args: saved }),
  'bench-typed-creature': control({ args: saved }),

  'bench-npc': control({ args: menu }),
  'bench-place': control({ args: { ...npc, row: arg.number, far: arg.flag } }),
  'bench-type-square': control({ args: npc }),
  'bench-typed-square': control({ args: npc }),
  'bench-hide': control({ args: { ...npc, hidden: arg.flag } }),
  'bench-copy': control({ args: npc }),
  'bench-remove': control({ args: npc }),

  'bench-party': control({ args: saved }),
  'bench-mark': control({ args: { ...menu, far: arg.flag } }),
  'bench-unmark': control({ args: saved }),
  'bench-type-start': control({ args: saved }),
  'bench-typed-start': control({ args: saved }),
  'bench-sizes': control({ args: saved }),
  'bench-size': control({ args: menu }),

  'bench-maps': control({ args: saved }),
  'bench-map': control({ args: menu }),
  'bench-fog': control({ args: { ...saved, fog: arg.flag } }),
  'bench-draw': control({ args: saved }),
};
