import { LIMITS } from '../../rules/limits.js';

// Fits into a description whatever a row says that no column can hold.

/** How much of a full description gives way to what is kept from other columns. */
const ROOM_FOR_KEPT = 300;
const ROOM_FOR_LEAD = 800;

export const keptLine = (heading: string, text: string): string =>
  `${heading ? `${heading}: ` : ''}${text.slice(0, LIMITS.descriptionLength + 1).trim()}`;

export const cut = (text: string, length: number): string =>
  text.length <= Math.max(length, 0)
    ? text
    : `${text
        .slice(0, Math.max(0, length - 1))
        .replace(/[\uD800-\uDBFF]$/, '')
        .trimEnd()}…`;

/** Cuts only the longest lines, each to the same length, so that the last is not lost to the first. */
function shareRoom(lines: readonly string[], room: number): string {
  let [left, share] = [room, room];
  for (const [at, { length }] of lines.toSorted((a, b) => a.length - b.length).entries()) {
    share = Math.floor(left / (lines.length - at)) - 1;
    if (length > share) break;
    left -= length + 1;
  }
  return cut(lines.map((line) => cut(line, Math.max(share, 30))).join('\n'), room);
}

/** A line that is there already is not added again, so importing a file twice changes nothing. */
export function describe(
  text: string,
  kept: readonly string[],
  lead: readonly string[],
): { description: string; wasCut: boolean } {
  const most = LIMITS.descriptionLength;
  const present = new Set(text.slice(0, most).split('\n'));
  const isNew = (line: string): boolean => !line.split('\n').every((part) => present.has(part));
  const [first, lines] = [lead.filter(isNew), kept.filter(isNew)];
  const join = (...parts: string[]): string => parts.filter(Boolean).join('\n\n');
  const whole = join(first.join('\n'), text, lines.join('\n'));
  if (whole.length <= most) return { description: whole, wasCut: false };

  const opening = shareRoom(first, text ? most / 2 : ROOM_FOR_LEAD);
  const room = most - (opening ? opening.length + 2 : 0);
  // Shortest first, so that one long column does not push out all the others.
  const added = lines.sort((a, b) => a.length - b.length).join('\n');
  const ending = cut(added, text ? Math.max(ROOM_FOR_KEPT, room - text.length - 2) : room);
  const middle = cut(text, room - (ending ? ending.length + 2 : 0));
  return { description: join(opening, middle, ending).trim(), wasCut: true };
}
