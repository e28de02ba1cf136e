import { z } from 'zod';
import { applyPreset, changeSetting } from '../../rules/change-settings.js';
import { Refusal } from '../../rules/refusal.js';
import { PRESET_NAMES, SETTING_NAMES } from '../../rules/model/settings.js';
import { asKey } from '../../rules/typed-values.js';
import { eraseData } from '../history/personal-data.js';
import { recoverRecords } from '../transactions/set-aside.js';
import { undo } from '../history/undo.js';
import { lookUp, type Named } from '../lookup/names.js';
import { id, text } from './args.js';
import { anyone, defineAction, gmOnly } from './define.js';
import type { ActionContext } from '../state/context.js';
import { title } from '../../rules/model/title.js';
import { party } from '../../rules/scene/party.js';
import { findNumber } from '../lookup/numbers.js';

function readRole(game: ActionContext, typed: string, roles: Named[]): string {
  if (['none', 'off'].includes(asKey(typed))) return '';
  const mentionedId = /^(?:<@&)?(\d{17,20})>?$/.exec(typed.trim())?.[1];
  if (mentionedId) return mentionedId;
  const command = '/settings gm-role';
  // Every server has @everyone, so this one has the commands without the bot.
  if (!roles.length)
    throw new Refusal('The bot cannot read this server’s roles. Pick one from Discord’s list.', command);
  return lookUp(game, typed.replace(/^@/, ''), {
    what: 'role',
    command,
    among: roles,
    describe: (role) => role.id,
  }).id;
}

export const campaignActions = {
  preset: defineAction({
    args: z.object({ name: z.enum(PRESET_NAMES) }),
    who: gmOnly('change the rule set'),
    run(game, { name }) {
      applyPreset(game, name);
      return title`The rules are now ${name}`;
    },
  }),

  /** `roles` are the server's, so that the GM role can be given by name. */
  changeSetting: defineAction({
    args: z.object({
      setting: text(),
      value: text(),
      roles: z.array(z.object({ id, name: text() })).optional(),
    }),
    who: gmOnly('change settings'),
    run(game, { setting, value, roles = [] }) {
      const { id } = lookUp(game, asKey(setting), {
        what: 'setting',
        command: '/settings show',
        among: SETTING_NAMES.map((name) => ({ id: name, name })),
      });
      if (id === 'gm-role' && !game.isManager)
        throw new Refusal('Naming the GM role takes the Manage Server permission.', '/settings show');
      if (id === 'search-with') changeSetting(game, id, findNumber(game, party(game), value));
      else changeSetting(game, id, id === 'gm-role' ? readRole(game, value, roles) : value);
      return title`Setting changed: ${id}`;
    },
  }),

  undo: defineAction({ args: z.object({ action: text().optional() }), who: anyone, run: undo }),

  eraseData: defineAction({
    args: z.object({ scope: z.enum(['me', 'server']), elsewhere: z.int().optional() }),
    who: anyone,
    run: eraseData,
  }),

  recoverRecords: defineAction({
    args: z.object({ discard: z.boolean().optional() }),
    who: gmOnly('recover records'),
    run: recoverRecords,
  }),
};
