// The settings in Discord's developer portal.
import {
  ApplicationIntegrationType,
  OAuth2Scopes,
  PermissionsBitField,
  type APIApplication,
} from 'discord.js';
import { inviteLink, PERMISSIONS } from '../../discord/registration.js';
import type { Finding } from './finding.js';

export function checkApplication(application: APIApplication): Finding[] {
  return [
    { subject: 'Install', ...checkInstall(application) },
    { subject: 'Public Bot', ...checkWhoMayAdd(application) },
    { subject: 'Endpoint', ...checkEndpoint(application) },
  ];
}

type Result = Omit<Finding, 'subject'>;

function checkInstall(application: APIApplication): Result {
  const { id, bot_public, custom_install_url, install_params, integration_types_config } = application;
  const onServers = integration_types_config?.[ApplicationIntegrationType.GuildInstall];
  if (integration_types_config && !onServers) {
    return {
      verdict: 'problem',
      text: 'Servers cannot add the app. On the Installation page, tick Guild Install.',
    };
  }
  // Only a public app can offer Discord's own link.
  const offered = (bot_public ? onServers?.oauth2_install_params : undefined) ?? install_params;
  if (custom_install_url || !offered) {
    return { verdict: 'ok', text: `Discord's own install link is off. Add the bot with ${inviteLink(id)}` };
  }

  const where = 'On the Installation page, under Guild Install,';
  const missing = new PermissionsBitField(BigInt(offered.permissions))
    .missing(PERMISSIONS)
    .map((name) => name.replace(/\B(?=[A-Z])/g, ' '))
    .join(', ');
  if (!offered.scopes.includes(OAuth2Scopes.Bot)) {
    return {
      verdict: 'problem',
      text: `Discord's install link adds the commands without the bot, which then cannot post or edit after 15 minutes. ${where} add the scope "bot"${missing && ` and these permissions: ${missing}`}.`,
    };
  }
  return missing
    ? {
        verdict: 'problem',
        text: `Discord's install link asks for too little. ${where} add these permissions: ${missing}.`,
      }
    : { verdict: 'ok', text: "Discord's install link adds the bot with the permissions that it needs." };
}

function checkWhoMayAdd({ bot_public, bot_require_code_grant }: APIApplication): Result {
  if (bot_require_code_grant) {
    return {
      verdict: 'problem',
      text: 'No invite link can add the bot. On the Bot page, turn off Requires OAuth2 Code Grant.',
    };
  }
  return {
    verdict: 'note',
    text: bot_public
      ? 'On: anyone can add the bot, and you then store their games. To keep it to yourself, set Install Link to None on the Installation page and turn off Public Bot on the Bot page.'
      : 'Off: only you can add the bot to a server. To let other GMs add it, turn on Public Bot on the Bot page.',
  };
}

function checkEndpoint({ interactions_endpoint_url }: APIApplication): Result {
  return interactions_endpoint_url
    ? {
        verdict: 'problem',
        text: 'Discord sends every command to a web address, so this bot gets none. On the General Information page, clear Interactions Endpoint URL.',
      }
    : { verdict: 'ok', text: 'No Interactions Endpoint URL is set, so commands reach the bot.' };
}
