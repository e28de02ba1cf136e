// Renders the bot's real replies as Discord would roughly draw them, at desktop and phone width.
// With --docs, it draws only the pictures that the docs show, into their folder.
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { pino } from 'pino';
import { chromium, type Locator, type Page } from 'playwright-core';
import sharp from 'sharp';
import { startBot } from '../../src/main.js';
import { Seat } from '../../src/practice/seat/seat.js';
import { StandIn, type Exchange, type FormValues } from '../../src/practice/stand-in/index.js';
import { sampleMap } from '../sample-map.js';
import { pageHtml } from './markup.js';
import { SCENES, type Scene } from './scenes.js';

const WIDTHS = { desktop: 640, phone: 390 };
const PHONE_HEIGHT = 700;
const DOCS = 'docs/previews';
/** The README sets the phone's pictures side by side, so they are of one size, without avatar and author. */
const TILE = { x: 62, y: 35, width: 304, height: 386 };

const { values: flags } = parseArgs({
  options: {
    out: { type: 'string', default: 'data/previews' },
    docs: { type: 'boolean', default: false },
    chromium: { type: 'string', default: '/usr/bin/chromium' },
  },
});

function play(seat: Seat, line: string): Exchange {
  if (line.startsWith('press ')) return seat.press(line.slice('press '.length));
  if (line.startsWith('pick ')) return seat.pick([line.slice('pick '.length)]);
  if (line.startsWith('submit ')) return seat.submit(JSON.parse(line.slice('submit '.length)) as FormValues);
  return seat.type(line, (name) => ({ name, data: sampleMap() }));
}

async function playScenes(): Promise<(Scene & { html: string })[]> {
  const folder = mkdtempSync(join(tmpdir(), 'tomekeeper-previews-'));
  const discord = await StandIn.start({ acknowledgeWithinMs: 60_000 });
  const server = discord.servers.add();
  const seats = new Map(
    ['gm', 'one', 'two', 'three'].map((key) => {
      const member = discord.servers.addMember(server, {
        name: key === 'gm' ? key : `player-${key}`,
        manageServer: key === 'gm',
      });
      return [key, new Seat(discord, member, server.general)];
    }),
  );
  let dice: number[] = [];
  const bot = await startBot({
    token: discord.token,
    apiUrl: discord.apiUrl,
    databaseUrl: `file:${join(folder, 'previews.db')}`,
    logger: pino({ level: 'warn' }),
    rollDie: (sides) => Math.min(sides, dice.shift() ?? randomInt(sides) + 1),
  });
  const pages = [];
  try {
    for (const scene of SCENES) {
      dice = [...(scene.dice ?? [])];
      let seat: Seat | undefined;
      for (const [key = '', line = ''] of scene.lines.map((each) => each.split(/(?<=^\w+): /))) {
        seat = seats.get(key);
        if (seat) await play(seat, line).acknowledged;
        await bot.idle();
      }
      pages.push({
        ...scene,
        html: pageHtml(
          (scene.messages ?? [-1]).flatMap((place) => seat?.messages.at(place) ?? []),
          server,
        ),
      });
    }
  } finally {
    await bot.stop();
    await discord.close();
    rmSync(folder, { recursive: true });
  }
  return pages;
}

async function showAt(page: Page, device: keyof typeof WIDTHS): Promise<Locator> {
  await page.setViewportSize({ width: WIDTHS[device], height: 1400 });
  return page.locator('discord-messages');
}

/** A palette keeps each file small. */
async function drawForDocs(page: Page, name: string, device: keyof typeof WIDTHS): Promise<void> {
  const messages = await showAt(page, device);
  await sharp(await (device === 'phone' ? page.screenshot({ clip: TILE }) : messages.screenshot()))
    .png({ palette: true, colours: 128, dither: 0 })
    .toFile(join(DOCS, `${name}.png`));
}

async function drawForReview(page: Page, name: string): Promise<void> {
  for (const device of ['desktop', 'phone'] as const)
    await (await showAt(page, device)).screenshot({ path: join(flags.out, `${name}-${device}.png`) });
  for (const message of await page.locator('discord-message').all()) {
    const height = Math.round((await message.boundingBox())?.height ?? 0);
    if (height > PHONE_HEIGHT)
      console.log(`${name}: a message is ${height} px tall on a phone, which shows ${PHONE_HEIGHT}.`);
  }
}

const pages = (await playScenes()).filter(({ inDocs }) => inDocs ?? !flags.docs);
const { outputFiles } = await build({
  stdin: { contents: "import '@skyra/discord-components-core'", resolveDir: '.' },
  bundle: true,
  write: false,
});
const browser = await chromium.launch({ executablePath: flags.chromium, args: ['--disable-quic'] });
const page = await browser.newPage({ deviceScaleFactor: 1.5, offline: true });
await page.addScriptTag({ content: outputFiles[0]?.text });
for (const { name, html, inDocs } of pages) {
  await page.evaluate(`document.body.innerHTML = ${JSON.stringify(html)}`);
  await (flags.docs && inDocs ? drawForDocs(page, name, inDocs) : drawForReview(page, name));
}
await browser.close();
console.log(`Drew ${pages.length} scenes into ${flags.docs ? DOCS : flags.out}.`);
