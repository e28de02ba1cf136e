import { allOf } from '../../rules/text.js';
import type { Card } from '../card.js';
import type { AccessProblem, Permission } from '../delivery/access.js';
import { bold, Markdown, md, subtext, type Text } from '../markdown.js';
import { COLOURS } from './style.js';

const WITHOUT_A_WAY_IN =
  'Commands work. But what happens over 14 minutes after the last one here is shown only with the next, and old messages cannot be brought up to date.';

const LESSER_LOSSES: Partial<Record<Permission, string>> = {
  AttachFiles: 'Without Attach Files, a tracker may lose its map.',
  ReadMessageHistory:
    'Without Read Message History, a message may be shown twice after the bot is interrupted.',
};

/** As Discord's settings spell it. */
const nameOf = (permission: Permission): string =>
  permission.replace(/(?<=.)(?=[A-Z])/g, ' ').replace(' In ', ' in ');

function explain(problem: AccessProblem, inviteLink: string): Text[] {
  switch (problem.kind) {
    case 'not a member':
      return [
        'This server has Tomekeeper’s commands, but not the bot itself.',
        WITHOUT_A_WAY_IN,
        'A category’s campaign also does not reach the threads in it.',
        new Markdown(`[Invite the bot](${inviteLink}) to mend that. Your game stays as it is.`),
      ];
    case 'private thread':
      return ['Tomekeeper is not in this private thread. @mention it here to add it.', WITHOUT_A_WAY_IN];
    case 'permissions':
      return [
        md`Please give Tomekeeper ${bold(allOf(problem.missing.map(nameOf)))} here, under Edit Channel, then Permissions.`,
        ...new Set(problem.missing.map((permission) => LESSER_LOSSES[permission] ?? WITHOUT_A_WAY_IN)),
      ];
  }
}

export const accessProblemCard = (problem: AccessProblem, inviteLink: string): Card => ({
  colour: COLOURS.question,
  lines: [...explain(problem, inviteLink), subtext('This is said only once.')],
  private: true,
});
