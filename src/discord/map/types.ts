/** Both are 0-based: A1 is 0,0. Columns run A to Z and rows 1 to 50. */
export interface Square {
  column: number;
  row: number;
}

export interface MapToken extends Square {
  /** One to three characters. */
  label: string;
  name: string;
  /** 0-based, up to six sides. */
  side: number;
  /** It is this token's turn. */
  current: boolean;
  /** Down or dead. */
  out: boolean;
}

export interface MapArea extends Square {
  name: string;
  /** In squares. A diagonal counts as one, so the area is a square. */
  radius: number;
  kind: 'pending' | 'aura';
}

export interface BattleMap {
  tokens: MapToken[];
  areas: MapArea[];
}
