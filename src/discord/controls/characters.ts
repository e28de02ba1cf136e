import { PRIMARY_ATTRIBUTES, SECONDARY_ATTRIBUTES } from '../../rules/model/stats.js';
import { arg, control } from './control.js';

const origin = {
  template: arg.text,
  level: arg.optional(arg.number),
  primary: arg.optional(arg.oneOf(PRIMARY_ATTRIBUTES)),
  primaryScore: arg.optional(arg.number),
  secondary: arg.optional(arg.oneOf(SECONDARY_ATTRIBUTES)),
  secondaryScore: arg.optional(arg.number),
};

export const CHARACTER_CONTROLS = {
  characters: control({ args: { page: arg.page } }),
  'new-open': control({ args: { ...origin, draftId: arg.optional(arg.text) } }),
  'new-fill': control({ args: origin }),
  'party-edit': control({
    args: { change: arg.oneOf(['add', 'remove']), characterId: arg.optional(arg.text) },
  }),
  lend: control({ args: { characterId: arg.text } }),
  'end-loan': control({
    args: { characterId: arg.text },
    live: ({ records }, { characterId }) => Boolean(records.character.peek(characterId)?.runnerId),
  }),
  'sheet-more': control({ args: { characterId: arg.text } }),
  talents: control({ args: { characterId: arg.text } }),
  'talents-set': control({ args: { characterId: arg.text } }),
  'sheet-open': control({
    args: {
      kind: arg.oneOf(['character', 'creature']),
      id: arg.text,
      part: arg.text,
      draftId: arg.optional(arg.text),
    },
  }),
  'sheet-fill': control({
    args: {
      kind: arg.oneOf(['character', 'creature']),
      id: arg.text,
      part: arg.text,
      seen: arg.optional(arg.text),
    },
  }),
};
