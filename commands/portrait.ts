import { withDownload } from '../src/discord/attachments.js';
import { command, file, flag } from '../src/discord/command.js';
import { LIMITS } from '../src/rules/limits.js';
import { Refusal } from '../src/rules/refusal.js';
import { actingCharacter } from '../src/service/lookup/characters.js';
import { readPortrait } from '../src/service/map-files/index.js';
import { as } from './options.js';
import { requireKeeper } from '../src/rules/loans.js';

const COMMAND = '/character portrait';

export const portrait = command({
  name: 'portrait',
  description: 'Put a picture on your sheet and your token',
  options: { file: file('A PNG, JPEG or WebP'), remove: flag('Take the portrait away instead'), as },
  async run(context, options) {
    if (options.remove) return context.act('setPortrait', { as: options.as, pictureId: null });
    if (!options.file) throw new Refusal('Attach a picture as file.', COMMAND);
    // By id from here on, in case the active character changes while the picture is read.
    const { id, campaignId } = await context.read((game) => ({
      id: requireKeeper(game, actingCharacter(game, options.as), 'change their portrait').id,
      campaignId: game.campaignId,
    }));
    const { guildId } = context.caller;
    const picture = await withDownload(
      { guildId, attachment: options.file, command: COMMAND, limit: LIMITS.pictureUploadBytes },
      (bytes) => readPortrait(guildId, bytes),
    );
    return context.act('setPortrait', {
      as: id,
      pictureId: await context.service.pictures.put(campaignId, picture),
    });
  },
});
