import { createRequire } from 'node:module';
import { Mutex } from 'async-mutex';
import { drawAreas } from './areas.js';
import { drawGrid } from './grid.js';
import { layOut, WIDTH } from './layout.js';
import { drawLegend } from './legend.js';
import { COLOURS, FONT_FAMILY } from './style.js';
import { drawTokens } from './tokens.js';
import type { BattleMap } from './types.js';

export type { BattleMap, MapArea, MapToken } from './types.js';

const FONT_FILE = 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf';

async function loadCanvas() {
  const canvas = await import('@napi-rs/canvas');
  canvas.GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(FONT_FILE), FONT_FAMILY);
  return canvas;
}

let library: ReturnType<typeof loadCanvas> | undefined;

/** A map is up to 10 MB of pixels until it is encoded, so they are drawn one at a time. */
const easel = new Mutex();

/** Gives a PNG. */
export async function drawBattleMap(map: BattleMap): Promise<Buffer> {
  const { createCanvas } = await (library ??= loadCanvas());
  return easel.runExclusive(() => {
    const layout = layOut(map);
    const canvas = createCanvas(WIDTH, layout.height);
    const pen = canvas.getContext('2d');
    pen.fillStyle = COLOURS.background;
    pen.fillRect(0, 0, WIDTH, layout.height);
    drawGrid(pen, layout);
    drawAreas(pen, layout, map);
    drawTokens(pen, layout, map.tokens);
    drawLegend(pen, layout, map);
    return canvas.encode('png');
  });
}
