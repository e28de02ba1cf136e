export const SCHOOLS = [
  'force',
  'fire',
  'death',
  'change',
  'life',
  'mind',
  'light',
  'holy',
  'earth',
  'wind',
  'water',
  'dark',
] as const;
export type School = (typeof SCHOOLS)[number];
