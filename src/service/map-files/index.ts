import { inFileProcess } from '../../workers/file-process.js';
import type * as pictures from './picture.js';
import type * as maps from './read-map.js';

// Decoding takes seconds and much memory, and a decoder can crash, so it is never done in the bot's own process.

const PICTURES = 'src/service/map-files/picture.js';

export const readMapFile = inFileProcess<typeof maps.readMapFile>(
  'src/service/map-files/read-map.js',
  'readMapFile',
  '/map import',
);
export const readPortrait = inFileProcess<typeof pictures.readPortrait>(
  PICTURES,
  'readPortrait',
  '/character portrait',
);

/** Refuses what is not a picture, or has too many pixels to draw. */
export const measurePicture = inFileProcess<typeof pictures.measurePicture>(
  PICTURES,
  'measurePicture',
  '/campaign export',
);
