const ATTACK_TAGS: Partial<Record<string, string>> = { m: 'Melee', r: 'Ranged' };

/** `{@hit 4}` and `{@damage 1d6|fire}`, as some tools' files have them. */
function spellOutTag(_: string, tag: string, inside = ''): string {
  if (tag === 'h') return 'Hit: ';
  if (tag === 'hit') return /^\d/.test(inside) ? `+${inside}` : inside;
  if (tag === 'dc') return `DC ${inside}`;
  if (tag.startsWith('atk')) return `${ATTACK_TAGS[inside.charAt(0)] ?? 'Melee'} Attack:`;
  return inside.split('|')[0] ?? '';
}

/** Prose without HTML, Markdown or tags, with a line for each paragraph. */
export const withoutMarkup = (text: string): string =>
  text
    .replace(/<\/(?:p|li|div)>|<br ?\/?>/gi, '\n')
    .replace(/<\/?[a-z][^<>]{0,200}>|\*{2,3}|(?<![\w)])[*_]+(?=\p{L})|(?<=[.:])[*_]+/giu, '')
    .replace(/\{@(\w+) ?([^{}]{0,200})\}/g, spellOutTag)
    .replace(/&nbsp;|[^\S\n]+/g, ' ')
    .replace(/[−–]|(?<=\d )—(?= \d)/g, '-')
    .trim();
