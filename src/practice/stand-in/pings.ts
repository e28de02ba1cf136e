import type { MessageBody } from './limits/message.js';

/** Replies to interactions ping only users unless told otherwise; channel messages ping everything. */
const DEFAULT_PINGS = {
  interaction: { parse: ['users'] },
  channel: { parse: ['users', 'roles', 'everyone'] },
} satisfies Record<string, MessageBody['allowed_mentions']>;

/** Who a new message notifies. Embeds never do. */
export function pingsOf(body: MessageBody, route: keyof typeof DEFAULT_PINGS): string[] {
  const allowed: NonNullable<MessageBody['allowed_mentions']> = body.allowed_mentions ?? DEFAULT_PINGS[route];
  const found = (pattern: RegExp) =>
    [...(body.content ?? '').matchAll(pattern)].flatMap(([, who]) => who ?? []);
  const permits = (kind: 'users' | 'roles') => (id: string) =>
    allowed.parse?.includes(kind) === true || allowed[kind]?.includes(id) === true;
  return [
    ...new Set([
      ...found(/<@!?(\d+)>/g).filter(permits('users')),
      ...found(/<@&(\d+)>/g).filter(permits('roles')),
      ...(allowed.parse?.includes('everyone') ? found(/@(everyone|here)/g) : []),
    ]),
  ];
}
