import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

/** A worker cannot load TypeScript, so it runs the build, also under tests and scripts. */
export const BUILD = new URL('dist/', pathToFileURL(createRequire(import.meta.url).resolve('#package.json')));
