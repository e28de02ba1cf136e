import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { CommandOption, Server } from '../stand-in/index.js';

export const sameText = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();

const BOOLEANS = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
]);

function withMentions(text: string, { members, roles }: Server): string {
  return text.replace(/(?<![\w<])@([\p{L}\p{N}_-]+)/gu, (typed, name: string) => {
    const member = members.find((one) => sameText(one.name, name));
    const role = roles.find((one) => sameText(one.name, name));
    if (member) return `<@${member.id}>`;
    return role ? `<@&${role.id}>` : typed;
  });
}

function idOf(text: string, named: { id: string; name: string }[]): string {
  return named.find(({ name }) => sameText(name, text.replace(/^[@#]/, '')))?.id ?? text;
}

/** What Discord's app makes of typed text. Text that does not fit is left for the stand-in to refuse. */
export function optionValue(option: CommandOption, text: string, server: Server): string | number | boolean {
  const choice = option.choices?.find(
    ({ name, value }) => sameText(String(value), text) || sameText(name, text),
  );
  if (choice) return choice.value;
  const roles = [...server.roles, { id: server.id, name: 'everyone' }];
  switch (option.type) {
    case OptionType.Integer:
    case OptionType.Number:
      return text === '' ? text : Number(text);
    case OptionType.Boolean:
      return BOOLEANS.get(text.toLowerCase()) ?? text;
    case OptionType.User:
    case OptionType.Role:
    case OptionType.Mentionable:
      return idOf(text, option.type === OptionType.Role ? roles : [...server.members, ...roles]);
    case OptionType.Channel:
      return idOf(text, server.channels);
    default:
      return withMentions(text, server);
  }
}
