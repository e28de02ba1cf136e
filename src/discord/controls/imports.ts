import type { ActionContext } from '../../service/state/context.js';
import { arg, control } from './control.js';

const whilePreviewed = ({ records }: ActionContext, { previewId }: { previewId: string }): boolean =>
  records.preview.peek(previewId) !== undefined;

export const IMPORT_CONTROLS = {
  'import-page': control({
    args: { previewId: arg.text, page: arg.page, key: arg.optional(arg.text) },
    live: whilePreviewed,
  }),
  'import-open': control({ args: { previewId: arg.text }, live: whilePreviewed }),
  'import-set': control({
    args: { previewId: arg.text, key: arg.text, value: arg.optional(arg.text) },
    live: whilePreviewed,
  }),
  'import-go': control({
    args: { previewId: arg.text, fingerprint: arg.text, secret: arg.optional(arg.flag) },
    live: whilePreviewed,
  }),
  'described-spells': control({ args: { page: arg.page } }),
  'windows-to-doors': control({
    args: { mapId: arg.text },
    live: ({ records }, { mapId }) => Boolean(records.map.peek(mapId)?.windows?.length),
  }),
  'import-drop': control({ args: { previewId: arg.text }, live: whilePreviewed }),
};
