import { squareName } from '../../rules/model/grid.js';
import { drawSwatch } from './areas.js';
import { LEGEND_LINE, WIDTH } from './layout.js';
import { readable } from './lettering.js';
import type { Layout } from './layout.js';
import { COLOURS, setFont, shorten } from './style.js';
import type { Pen } from './style.js';
import { drawToken, type Portraits } from './tokens.js';
import type { BattleMap } from './types.js';

const MARGIN = 16;
const ICON = 38;
const GAP = 8;

export function drawLegend(
  pen: Pen,
  { legend }: Layout,
  { tokens, areas }: BattleMap,
  portraits: Portraits,
): void {
  const entries = [...tokens.toSorted((a, b) => a.side - b.side), ...areas];
  const columnWidth = (WIDTH - MARGIN) / legend.columns;
  const fontSize = legend.columns > 2 ? 25 : 29;

  for (const [index, entry] of entries.slice(0, legend.entries).entries()) {
    const left = MARGIN + Math.floor(index / legend.lines) * columnWidth;
    const right = left + columnWidth - MARGIN;
    const nameLeft = left + ICON + GAP;
    const y = legend.top + ((index % legend.lines) + 0.5) * LEGEND_LINE;

    if (index === legend.entries - 1 && entries.length > legend.entries) {
      setFont(pen, fontSize, 'left');
      pen.fillStyle = COLOURS.quietText;
      pen.fillText(`and ${String(entries.length - index)} more`, nameLeft, y);
      return;
    }

    if ('kind' in entry) drawSwatch(pen, entry.kind, { x: left + 3, y: y - 16, width: 32, height: 32 });
    else drawToken(pen, entry, { x: left + ICON / 2, y, size: ICON }, portraits);

    // The square lets a reader find a token that is too small to read on a large map.
    const square = squareName(entry);
    setFont(pen, fontSize, 'left');
    const name = shorten(pen, readable(entry.name), right - nameLeft - pen.measureText(square).width - GAP);
    pen.fillStyle = 'out' in entry && entry.out ? COLOURS.quietText : COLOURS.text;
    pen.fillText(name, nameLeft, y);
    pen.fillStyle = COLOURS.quietText;
    pen.fillText(square, nameLeft + pen.measureText(name).width + GAP, y);
  }
}
