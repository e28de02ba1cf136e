import { arg, control } from './control.js';

const kept = { campaignId: arg.text, keptId: arg.text };

export const CAMPAIGN_CONTROLS = {
  'campaign-delete': control({ args: { campaignId: arg.text } }),
  'campaign-channels': control({ args: { page: arg.optional(arg.number) } }),
  'campaign-bind': control({ args: { campaignId: arg.text } }),
  'campaign-keep': control({ args: {} }),
  'campaign-import-pick': control({ args: { previewId: arg.text } }),
  'campaign-import': control({ args: { previewId: arg.text, from: arg.optional(arg.number) } }),
  'campaign-import-drop': control({ args: { previewId: arg.text } }),
  'kept-play': control({ args: { campaignId: arg.text, page: arg.page } }),
  'kept-where': control({ args: { ...kept, page: arg.page } }),
  'kept-resume': control({ args: { ...kept, channelId: arg.text } }),
};
