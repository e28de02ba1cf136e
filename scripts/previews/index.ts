// Renders the bot's real replies as Discord would roughly draw them, at desktop and phone width.
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { pino } from 'pino';
import { chromium } from 'playwright-core';
import { startBot } from '../../src/main.js';
import { Seat } from '../../src/practice/seat/seat.js';
import { StandIn, type Exchange, type FormValues } from '../../src/practice/stand-in/index.js';
import { sampleMap } from '../sample-map.js';
import { pageHtml } from './markup.js';
import { SCENES } from './scenes.js';

const WIDTHS = { desktop: 640, phone: 390 };
const PHONE_HEIGHT = 700;

const { values: flags } = parseArgs({
  options: {
    out: { type: 'string', default: 'data/previews' },
    chromium: { type: 'string', default: '/usr/bin/chromium' },
  },
});

function play(seat: Seat, line: string): Exchange {
  if (line.startsWith('press ')) return seat.press(line.slice('press '.length));
  if (line.startsWith('pick ')) return seat.pick([line.slice('pick '.length)]);
  if (line.startsWith('submit ')) return seat.submit(JSON.parse(line.slice('submit '.length)) as FormValues);
  return seat.type(line, (name) => ({ name, data: sampleMap() }));
}

async function playScenes(): Promise<{ name: string; html: string }[]> {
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
        name: scene.name,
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

const pages = await playScenes();
const { outputFiles } = await build({
  stdin: { contents: "import '@skyra/discord-components-core'", resolveDir: '.' },
  bundle: true,
  write: false,
});
const browser = await chromium.launch({ executablePath: flags.chromium, args: ['--disable-quic'] });
const page = await browser.newPage({ deviceScaleFactor: 1.5, offline: true });
await page.addScriptTag({ content: outputFiles[0]?.text });
for (const { name, html } of pages) {
  await page.evaluate(`document.body.innerHTML = ${JSON.stringify(html)}`);
  for (const [device, width] of Object.entries(WIDTHS)) {
    await page.setViewportSize({ width, height: 1400 });
    await page.locator('discord-messages').screenshot({ path: join(flags.out, `${name}-${device}.png`) });
  }
  for (const message of await page.locator('discord-message').all()) {
    const height = Math.round((await message.boundingBox())?.height ?? 0);
    if (height > PHONE_HEIGHT)
      console.log(`${name}: a message is ${height} px tall on a phone, which shows ${PHONE_HEIGHT}.`);
  }
}
await browser.close();
console.log(`Wrote ${pages.length * Object.keys(WIDTHS).length} pictures to ${flags.out}.`);
