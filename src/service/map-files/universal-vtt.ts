import { z } from 'zod';
import { LIMITS } from '../../rules/limits.js';
import { requireMapSize } from '../../rules/maps/plan.js';
import { partOf, stretchInside, type Point } from '../../rules/maps/segments.js';
import { UNIT, type Door, type MapLayout, type Segment } from '../../rules/model/map.js';
import { quoted } from '../../rules/model/notation.js';
import { Refusal } from '../../rules/refusal.js';

const COMMAND = '/map import';
/** Brackets and commas: room for about 100,000 points, of which most may lie outside the picture. */
const MOST_JSON_MARKS = 300_000;
const JSON_MARKS = Buffer.from('{[,');
/** In squares: how fine a curve stays when there are too many walls to keep every point. */
const THINNED_TO = 0.3;

const coordinate = z.number().min(-1e6).max(1e6);
const point = z.object({ x: coordinate, y: coordinate });
const lines = z.array(z.array(point)).nullish();

const fileSchema = z.object({
  resolution: z.object({
    map_origin: point.default({ x: 0, y: 0 }),
    map_size: z.object({ x: z.number().min(1), y: z.number().min(1) }),
  }),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: z
    .array(z.object({ bounds: z.tuple([point, point]), closed: z.boolean().default(true) }))
    .nullish(),
  image: z.string().min(1),
});

export interface UniversalVtt {
  layout: MapLayout;
  /** Not yet checked or decoded. */
  picture: Buffer;
  /** The squares that the picture spans, which need not be whole. */
  span: Point;
}

/** Walls and doors are moved to the picture's origin, and cut off at its edge. */
export function readUniversalVtt(bytes: Buffer): UniversalVtt {
  const file = parse(bytes);
  const { map_origin: origin, map_size: span } = file.resolution;
  const grid = { columns: Math.round(span.x), rows: Math.round(span.y) };
  requireMapSize(grid, COMMAND);

  const edge = { left: 0, top: 0, right: grid.columns * UNIT, bottom: grid.rows * UNIT };
  const inUnits = ({ x, y }: Point): [number, number] => [(x - origin.x) * UNIT, (y - origin.y) * UNIT];
  const segmentsOf = (points: Point[]): Segment[] =>
    points.slice(1).flatMap((end, index) => {
      const whole: Segment = [...inUnits(points[index] ?? end), ...inUnits(end)];
      const inside = stretchInside(whole, edge);
      return inside ? partOf(whole, ...inside) : [];
    });

  const outlines = [...(file.line_of_sight ?? []), ...(file.objects_line_of_sight ?? [])];
  const exact = outlines.flatMap(segmentsOf);
  const walls = exact.length > LIMITS.wallsPerMap ? outlines.map(thinned).flatMap(segmentsOf) : exact;
  const portals = (areClosed: boolean): Segment[] =>
    (file.portals ?? []).flatMap(({ bounds, closed }) => (closed === areClosed ? segmentsOf(bounds) : []));
  const doors = portals(true).map((line): Door => ({ line, state: 'closed' }));
  // Dungeondraft marks a window as a portal that is not closed.
  const windows = portals(false);
  const openings = doors.length + windows.length;
  if (walls.length > LIMITS.wallsPerMap) throw tooMany(`${exact.length} walls`, LIMITS.wallsPerMap);
  if (openings > LIMITS.doorsPerMap) throw tooMany(`${openings} doors and windows`, LIMITS.doorsPerMap);
  // Base 64 has no full stop.
  if (/^[^]{0,2000}\./.test(file.image)) {
    throw new Refusal(
      `That Universal VTT file only points to its picture, ${quoted(file.image)}. Export it with the image embedded.`,
      COMMAND,
    );
  }
  const picture = Buffer.from(file.image.replace(/^data:[^,]{0,50},/, ''), 'base64');
  return {
    layout: { ...grid, walls, solid: '', doors, ...(windows.length > 0 && { windows }) },
    picture,
    span,
  };
}

const tooMany = (found: string, limit: number): Refusal =>
  new Refusal(`That map has ${found}, and the limit is ${limit}. Export a part of it.`, COMMAND);

function parse(bytes: Buffer): z.infer<typeof fileSchema> {
  let marks = 0;
  for (const mark of JSON_MARKS) {
    for (let at = bytes.indexOf(mark); at >= 0; at = bytes.indexOf(mark, at + 1))
      if (++marks > MOST_JSON_MARKS) throw tooMany('far too many walls', LIMITS.wallsPerMap);
  }
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Refusal('That Universal VTT file is damaged or cut short: it is not valid JSON.', COMMAND);
  }
  const read = fileSchema.safeParse(json);
  if (read.success) return read.data;
  const path = read.error.issues[0]?.path.join('.') ?? '';
  throw new Refusal(
    path === 'image'
      ? 'That Universal VTT file has no picture in it. Export it with its image.'
      : `That is not a whole Universal VTT file: “${path}” is missing or wrong.`,
    COMMAND,
  );
}

/** Keeps both ends, so that walls still meet their doors. */
function thinned(points: Point[]): Point[] {
  const kept: Point[] = [];
  for (const [index, each] of points.entries()) {
    const last = kept.at(-1);
    if (!last || index === points.length - 1 || Math.hypot(each.x - last.x, each.y - last.y) >= THINNED_TO)
      kept.push(each);
  }
  return kept;
}
