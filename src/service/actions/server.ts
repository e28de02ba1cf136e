import { applyPreset, changeSetting } from '../../rules/change-settings.js';
import { usesVariables } from '../../rules/dice/index.js';
import { activeCharacter } from '../../rules/party.js';
import { Refusal } from '../../rules/refusal.js';
import { SETTING_NAMES, type PresetName } from '../../rules/model/settings.js';
import { who } from '../../rules/model/character.js';
import { variablesOf } from '../../rules/sheet/figures.js';
import { asKey } from '../../rules/typed-values.js';
import { eraseData } from '../history/personal-data.js';
import { undo } from '../history/undo.js';
import { actingCharacter, requireGm } from '../lookup/characters.js';
import { lookUp, type Named } from '../lookup/names.js';
import type { ActionContext } from '../context.js';
import type { Acting } from './characters.js';

function readRole(text: string, roles: Named[]): string {
  if (['none', 'off'].includes(asKey(text))) return '';
  return (
    /^(?:<@&)?(\d{17,20})>?$/.exec(text.trim())?.[1] ??
    lookUp(text.replace(/^@/, ''), { what: 'role', command: '/settings gm-role', among: roles }).id
  );
}

export const serverActions = {
  preset(game: ActionContext, { name }: { name: PresetName }): string {
    requireGm(game, 'change the rule set');
    applyPreset(game, name);
    return `The rules are now ${name}`;
  },

  /** `roles` are the server's, so that the GM role can be given by name. */
  changeSetting(
    game: ActionContext,
    { setting, value, roles = [] }: { setting: string; value: string; roles?: Named[] },
  ): string {
    requireGm(game, 'change settings');
    const { id } = lookUp(asKey(setting), {
      what: 'setting',
      command: '/settings show',
      among: SETTING_NAMES.map((name) => ({ id: name, name })),
    });
    if (id === 'gm-role' && !game.isManager)
      throw new Refusal('Naming the GM role takes the Manage Server permission.', '/settings show');
    changeSetting(game, id, id === 'gm-role' ? readRole(value, roles) : value);
    return `Setting changed: ${id}`;
  },

  roll(
    game: ActionContext,
    { as, dice, secret }: Acting & { dice: string; secret?: 'self' | 'blind' },
  ): string {
    const character =
      as !== undefined || usesVariables(dice)
        ? actingCharacter(game, as)
        : activeCharacter(game, game.userId);
    const roll = game.roll(dice, character && variablesOf(character, game.settings));
    game.emit({
      type: 'roll',
      userId: game.userId ?? '',
      who: character ? who(character) : null,
      roll,
      secret: secret ?? null,
    });
    return secret ? 'A secret roll' : `${character ? `${character.name} rolls` : 'Roll:'} ${roll.expression}`;
  },

  undo,
  eraseData,
};
