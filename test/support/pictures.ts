import { createCanvas, loadImage } from '@napi-rs/canvas';

/** A picture in upright stripes of equal width. */
export function stripes(colours: string[], width: number, height: number, format = 'png') {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  for (const [index, colour] of colours.entries()) {
    pen.fillStyle = colour;
    pen.fillRect((index * width) / colours.length, 0, width, height);
  }
  return canvas.encodeSync(format);
}

const point = (x, y) => ({ x, y });

/** A Universal VTT file of 8 by 4 squares: a green room, then a wall with a door in row 2, then a magenta room. */
export const twoRooms = (more = {}) =>
  JSON.stringify({
    format: 0.3,
    resolution: { map_origin: point(10, 20), map_size: point(8, 4), pixels_per_grid: 20 },
    line_of_sight: [
      [point(14, 18), point(14, 21)],
      [point(14, 22), point(14, 24)],
      [point(40, 20), point(40, 24)],
    ],
    portals: [
      { bounds: [point(14, 21), point(14, 22)], closed: true },
      { bounds: [point(50, 21), point(50, 22)], closed: true },
    ],
    image: stripes(['#00c000', '#ff00ff'], 640, 320).toString('base64'),
    ...more,
  });

/** How many pixels are near each colour, which allows for a JPEG's losses. */
export async function countPixels(picture: Uint8Array, colours: Record<string, number[]>) {
  const image = await loadImage(Buffer.from(picture));
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  const count = ([red, green, blue]) => {
    let found = 0;
    for (let at = 0; at < data.length; at += 4)
      if (Math.abs(data[at] - red) + Math.abs(data[at + 1] - green) + Math.abs(data[at + 2] - blue) < 45)
        found++;
    return found;
  };
  return Object.fromEntries(Object.entries(colours).map(([name, colour]) => [name, count(colour)]));
}
