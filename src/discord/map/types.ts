import type { Grid, Square } from '../../rules/model/grid.js';
import type { Door, Segment } from '../../rules/model/map.js';

// All that a picture shows, as plain data that can be sent to a worker. A set of squares is a `SquareSet`'s text.

/** Its square is its top left. */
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
  /** In squares; 1 unless given. */
  size?: number;
  portraitId?: string;
  /** Only in a GM's view: the players cannot see it. */
  unseen?: boolean;
}

/** What a square has in the map's key. */
export const MARK_KINDS = ['trap', 'door', 'treasure', 'leyline', 'text'] as const;
export type MarkKind = (typeof MARK_KINDS)[number];
export const isMark = ({ kind }: MapArea): boolean => MARK_KINDS.some((each) => each === kind);

/** Its square is the one that the legend gives. */
export interface MapArea extends Square {
  name: string;
  kind: 'pending' | 'aura' | 'zone' | 'wall' | MarkKind;
  squares: string;
}

/** A run of columns or rows. */
export interface Span {
  first: number;
  count: number;
}

/** The part of the grid that is drawn. */
export interface View {
  columns: Span;
  rows: Span;
}

/** What a map has that does not change in play. */
export interface Floor {
  pictureId: string | null;
  walls: readonly Segment[];
  windows?: readonly Segment[];
  solid: string;
}

export interface Fog {
  /** In sight now. */
  visible: string;
  /** In sight now or before. */
  seen: string;
}

export interface BattleMap {
  grid: Grid;
  view: View;
  tokens: MapToken[];
  areas: MapArea[];
  /** Absent on the blank grid. */
  floor?: Floor;
  doors?: Door[];
  fog?: Fog;
}
