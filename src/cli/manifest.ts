import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

export const manifestPath = require.resolve('#package.json');
export const manifest = require(manifestPath) as { version: string };
