import type { ActionContext } from '../../service/state/context.js';
import { arg, control } from './control.js';

const whileDrafted = ({ records }: ActionContext, { draftId }: { draftId: string }): boolean =>
  records.draft.peek(draftId) !== undefined;

export const HOMEBREW_CONTROLS = {
  'draft-open': control({ args: { draftId: arg.text, form: arg.number }, live: whileDrafted }),
  'draft-fill': control({ args: { draftId: arg.text, form: arg.number } }),
  'draft-part': control({ args: { draftId: arg.text }, live: whileDrafted }),
  'draft-build': control({ args: { draftId: arg.text, part: arg.text } }),
  'draft-try': control({ args: { draftId: arg.text }, live: whileDrafted }),
  'draft-save': control({
    args: { draftId: arg.text, replacing: arg.optional(arg.text), secret: arg.optional(arg.flag) },
    live: whileDrafted,
  }),
  'draft-drop': control({ args: { draftId: arg.text }, live: whileDrafted }),
};
