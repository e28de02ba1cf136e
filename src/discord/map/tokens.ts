import type { Image } from '@napi-rs/canvas';
import { distance } from '../../rules/model/grid.js';
import { spotIn, squareBox } from './layout.js';
import type { Layout, Spot } from './layout.js';
import { COLOURS, setFont } from './style.js';
import type { Pen } from './style.js';
import type { MapToken } from './types.js';

/** Corners from -1 to 1, as x, y, x, y and so on. No corners means a circle. */
const SIDES = [
  { colour: '#5aa9ff', corners: [] },
  { colour: '#ff6b6b', corners: [-0.88, -0.88, 0.88, -0.88, 0.88, 0.88, -0.88, 0.88] },
  { colour: '#57d98a', corners: [-1.05, 0, -0.55, -0.92, 0.55, -0.92, 1.05, 0, 0.55, 0.92, -0.55, 0.92] },
  { colour: '#ffe14d', corners: [0, -1.1, 1.1, 0, 0, 1.1, -1.1, 0] },
  { colour: '#c792ff', corners: [-0.9, -0.88, 0.9, -0.88, 0.9, 0.4, 0, 1.05, -0.9, 0.4] },
  { colour: '#ffa040', corners: [-0.55, -0.85, 0.55, -0.85, 1.05, 0.85, -1.05, 0.85] },
] as const;

/** By picture id. */
export type Portraits = ReadonlyMap<string, Image>;

/** Below this a label would cover the face, so only a numbered copy has one. */
const LABELLED_PORTRAIT = 60;

export function drawTokens(pen: Pen, layout: Layout, tokens: MapToken[], portraits: Portraits): void {
  const sizeOf = ({ size = 1 }: MapToken): number => size;
  // The largest first, so that none hides a smaller one.
  for (const token of tokens.toSorted((a, b) => sizeOf(b) - sizeOf(a))) {
    const sharing = tokens.filter((other) => distance(other, token) === 0 && sizeOf(other) === sizeOf(token));
    const spot = spotIn(squareBox(layout, token, token.size), sharing.indexOf(token), sharing.length);
    drawToken(pen, token, spot, portraits);
  }
}

export function drawToken(pen: Pen, token: MapToken, spot: Spot, portraits: Portraits): void {
  const portrait = portraits.get(token.portraitId ?? '');
  const { colour, corners } = SIDES[token.side] ?? SIDES[0];
  const radius = spot.size * 0.45;
  const outline = (reach: number) => {
    pen.beginPath();
    if (corners.length === 0) pen.arc(spot.x, spot.y, reach, 0, 2 * Math.PI);
    for (let corner = 0; corner < corners.length; corner += 2) {
      const [x = 0, y = 0] = corners.slice(corner);
      pen.lineTo(spot.x + x * reach, spot.y + y * reach);
    }
    pen.closePath();
  };
  const stroke = (style: string, width: number) => {
    pen.strokeStyle = style;
    pen.lineWidth = width;
    pen.stroke();
  };

  pen.lineJoin = 'round';
  outline(radius);
  if (token.current) stroke('#ffffff', Math.max(8, spot.size * 0.2));
  pen.fillStyle = token.out ? COLOURS.background : colour;
  pen.fill();
  stroke(token.out ? colour : COLOURS.ink, Math.max(1.5, spot.size * 0.04));
  if (token.unseen) {
    outline(radius * 1.15);
    pen.setLineDash([spot.size * 0.16, spot.size * 0.12]);
    stroke('#ffffff', Math.max(2, spot.size * 0.06));
    pen.setLineDash([]);
  }

  if (portrait) {
    pen.save();
    outline(radius * 0.8);
    pen.clip();
    pen.globalAlpha = token.out ? 0.35 : 1;
    pen.drawImage(portrait, spot.x - radius * 0.9, spot.y - radius * 0.9, radius * 1.8, radius * 1.8);
    pen.restore();
  }

  if (token.out) {
    pen.beginPath();
    pen.moveTo(spot.x - radius * 0.75, spot.y + radius * 0.75);
    pen.lineTo(spot.x + radius * 0.75, spot.y - radius * 0.75);
    stroke(`${colour}99`, Math.max(1.5, spot.size * 0.05));
  }

  if (portrait) {
    if (spot.size < LABELLED_PORTRAIT && !/\d/.test(token.label)) return;
    const y = spot.y + radius * 0.68;
    setFont(pen, Math.min(30, spot.size * 0.38), 'center');
    pen.strokeStyle = COLOURS.ink;
    pen.lineWidth = Math.min(7, spot.size * 0.12);
    pen.strokeText(token.label, spot.x, y);
    pen.fillStyle = COLOURS.text;
    pen.fillText(token.label, spot.x, y);
    return;
  }
  setFont(pen, spot.size * (token.label.length > 2 ? 0.44 : 0.54), 'center');
  pen.fillStyle = token.out ? COLOURS.text : COLOURS.ink;
  pen.fillText(token.label, spot.x, spot.y + spot.size * 0.03, radius * 1.55);
}
