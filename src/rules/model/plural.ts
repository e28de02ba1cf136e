const ENDINGS = [
  [/(?<=l)f$|(?<=i)fe$/, 'ves'],
  [/(?<=[^aeiou])y$/, 'ies'],
  [/(?<![Hh]u|[Ss]ha)man$/, 'men'],
  [/(?<=ss|x|ch|sh)$/, 'es'],
  [/(?<=s)$/, ''],
] as const;

/** `2 Wolves`, for a count that may be dice. A name that is a plural already stays as it is. */
export function creaturesText(count: string | number, name: string): string {
  if (String(count) === '1' || /men$/.test(name)) return `${count} ${name}`;
  const [, noun = name, rest = ''] = /^(.+?)( of .+)?$/.exec(name) ?? [];
  const [ending, plural] = ENDINGS.find(([pattern]) => pattern.test(noun)) ?? [/$/, 's'];
  return `${count} ${noun.replace(ending, plural)}${rest}`;
}
