import { inWorker } from '../../workers/pool.js';
import type * as pictures from './picture.js';
import type * as maps from './read-map.js';

// Decoding takes seconds and hundreds of megabytes, so it is never done on the main thread.

export const readMapFile = inWorker<typeof maps.readMapFile>(
  'src/service/map-files/read-map.js',
  'readMapFile',
);
export const readPortrait = inWorker<typeof pictures.readPortrait>(
  'src/service/map-files/picture.js',
  'readPortrait',
);

/** Refuses what is not a picture, or has too many pixels to draw. */
export const measurePicture = inWorker<typeof pictures.measureBytes>(
  'src/service/map-files/picture.js',
  'measureBytes',
);
