/** Text that is ready for Discord. Plain strings become it only by being escaped. */
export class Markdown {
  constructor(readonly text: string) {}
}

export type Text = Markdown | string | number;

/** Inline marks, mentions, links, a Markdown file's entities, and what starts a heading, list or quote. */
const MARKUP =
  /[\\*_~|`[\]<]|@(?=everyone|here)|:(?=\/\/)|(?<=^[ \t]*)[#>+-]|(?<=^[ \t]*\d+)[.)](?!\S)|&(?=#?\w+;)/gm;

export const toMarkdown = (text: Text): string =>
  text instanceof Markdown ? text.text : String(text).replace(MARKUP, '\\$&');

/** The template's own text is markup. Whatever is put into it is escaped, unless it is Markdown already. */
export function md(strings: TemplateStringsArray, ...values: Text[]): Markdown {
  let text = strings[0] ?? '';
  for (const [index, value] of values.entries()) {
    text += typeof value === 'number' ? String(value).replace('-', '−') : toMarkdown(value);
    text += strings[index + 1] ?? '';
  }
  return new Markdown(text);
}

/** Leaves out the parts that are false, null or empty. */
export function joined(parts: readonly (Text | false | null | undefined)[], separator = ' · '): Markdown {
  return new Markdown(
    parts
      .flatMap((part) =>
        part === false || part === null || part === undefined ? [] : toMarkdown(part) || [],
      )
      .join(separator),
  );
}

export const bold = (text: Text): Markdown => md`**${text}**`;
export const subtext = (text: Text): Markdown => md`-# ${text}`;
/** Nothing is markup inside code, so only the backtick needs keeping out. */
export const code = (text: string): Markdown => new Markdown(`\`${text.replaceAll('`', '’')}\``);
export const relativeTime = (at: number): Markdown => new Markdown(`<t:${Math.floor(at / 1000)}:R>`);
/** A countdown stands still on phones, so the time itself goes with it: with its date, unless it is near `now`. */
export function countdown(at: number, now?: number): Markdown {
  const style = now !== undefined && at - now < 10 * 60_000 ? 'T' : 'f';
  return new Markdown(`${relativeTime(at).text} (<t:${Math.floor(at / 1000)}:${style}>)`);
}
export const userMention = (id: string): Markdown => md`<@${id}>`;

/** For files that nothing renders. Dice that were dropped keep their `~~`. */
export const withoutMarkup = (markdown: string): string => markdown.replace(/\\(.)|`([^`]*)`|\*+/g, '$1$2');

/** Cuts to a length without splitting a character or stranding an escape. */
export function shorten(text: string, length: number): string {
  return text.length <= length
    ? text
    : `${text.slice(0, length - 1).replace(/(?:[\uD800-\uDBFF]|\\+)$/, '')}…`;
}
