// Loads the bot's code, and holds the process back until its input closes.
import { text } from 'node:stream/consumers';

await import(new URL('../../dist/src/cli/serve.js', import.meta.url).href);
await text(process.stdin);
