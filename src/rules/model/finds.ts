/** What a search can find. */
export const FINDS = ['trap', 'door', 'treasure', 'leyline'] as const;
export type Find = (typeof FINDS)[number];
