import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { initWasm } from '@resvg/resvg-wasm';
import { build } from 'esbuild';
import subsetFont from 'subset-font';
import { addDays, FIRST_PARK_DATE } from '../../engine/park/calendar.ts';
import { dailyLevel } from '../../engine/park/daily.ts';
import type { Level } from '../../engine/park/level.ts';
import { LEVEL_COUNT } from '../../engine/park/zones.ts';
import { campaignLevel } from '../../worker/campaign.ts';
import { type StaticCard, staticCardPath } from '../../worker/cards/card.ts';
import { CardPainter } from '../../worker/cards/painter.ts';
import { CARD_CHARACTERS } from '../../worker/cards/sign.ts';
import { BuildCache, digestOf } from './build-cache.ts';

const { resolve } = createRequire(import.meta.url);

/** Puts resvg, the cut-down font and its licence beside the Worker, and the static cards among the client's files. */
export async function writeCardAssets(workerDir: string, clientDir: string): Promise<void> {
  const cache = new BuildCache('.cache/cards');
  const wasm = await readFile(resolve('@resvg/resvg-wasm/index_bg.wasm'));
  const jua = await readFile(resolve('@expo-google-fonts/jua/400Regular/Jua_400Regular.ttf'));
  const font = await cache.get([jua, CARD_CHARACTERS], () =>
    subsetFont(jua, CARD_CHARACTERS, { targetFormat: 'sfnt' }),
  );
  await writeFile(join(workerDir, 'resvg.wasm'), wasm);
  await writeFile(join(workerDir, 'jua.ttf'), font);
  await copyFile(resolve('@expo-google-fonts/jua/LICENSE_FONT'), join(workerDir, 'jua-licence.txt'));

  await initWasm(wasm);
  const painter = new CardPainter(font);
  const tools = digestOf([await painterSource(), wasm, font]);
  for (const card of await staticCards()) {
    const path = join(clientDir, staticCardPath(card.name));
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, await cache.get([tools, JSON.stringify(card)], () => painter.paint(card)));
  }
  await cache.removeUnused();
}

async function staticCards(): Promise<StaticCard[]> {
  const levels = Array.from({ length: LEVEL_COUNT }, async (_, index) => ({
    name: index + 1,
    level: await campaignLevel(index + 1),
  }));
  return [...(await Promise.all(levels)), { name: 'daily', level: fullestEarlyPark() }];
}

/** The daily card also stands for the game itself, so it shows a depot at its busiest. */
function fullestEarlyPark(): Level {
  const parks = Array.from({ length: 31 }, (_, day) => dailyLevel(addDays(FIRST_PARK_DATE, day)));
  return parks.reduce((fullest, park) => (park.queue.length > fullest.queue.length ? park : fullest));
}

/** All the code that decides a card's pixels, without its comments. */
async function painterSource(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ['worker/cards/painter.ts'],
    bundle: true,
    format: 'esm',
    packages: 'external',
    minify: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join();
}
