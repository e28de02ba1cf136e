import type { PictureSource } from '../service/state/context.js';
import type { BattleMap } from './map/types.js';
import type { Text } from './markdown.js';

export interface Button {
  id: string;
  label: string;
  style?: 'primary' | 'danger';
}

export interface Menu {
  id: string;
  placeholder: string;
  options: { value: string; label: string; description?: string; selected?: boolean }[];
  /** Allows several, or none. */
  most?: number;
}

export interface File {
  name: string;
  data: Uint8Array | string;
}

export interface Drawing extends BattleMap {
  source: PictureSource;
}

/** A message as a view describes it, before it is fitted to Discord. */
export interface Card {
  title?: string;
  colour: number;
  lines: Text[];
  fields?: { name: string; lines: Text[] }[];
  footer?: string;
  /** When it happened, for a message that is not the direct answer. The bot also knows the message again by it. */
  at?: number;
  buttons?: Button[];
  /** Each takes one of a message's five rows. */
  menus?: Menu[];
  files?: File[];
  map?: Drawing;
  portrait?: { id: string; source: PictureSource };
  /** The only way that a message pings anyone. */
  ping?: { userId: string; text: string }[];
  private?: boolean;
}

export type FormField = { id: string; label: string; hint?: string } & (
  | { kind: 'line' | 'paragraph'; value: string; maxLength: number; required?: boolean }
  | { kind: 'select'; options: Menu['options']; most: number; optional?: true }
);

export interface Form {
  id: string;
  title: string;
  inputs: FormField[];
}
