import { arg, control } from './control.js';

export const CAMPAIGN_CONTROLS = {
  'campaign-delete': control({ args: { campaignId: arg.text } }),
  'campaign-keep': control({ args: {} }),
};
