import { copyFile, cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { dailyLevel } from '../../engine/park/daily.ts';
import type { Level } from '../../engine/park/level.ts';
import { MASTER_ASSETS } from '../../engine/park/master/file.ts';
import { addDays, FIRST_PARK_DATE } from '../../engine/site/calendar.ts';
import { Alphabet } from '../../worker/cards/alphabet.ts';
import { GAME_CARD, RARE_LETTERS } from '../../worker/cards/card.ts';
import { gameCard } from '../../worker/cards/park-cards.ts';
import { Stamper } from '../../worker/cards/stamper.ts';
import { BuildCache } from './build-cache.ts';
import { alphabetOf } from './cards/alphabets.ts';
import { kitFile } from './cards/kit-file.ts';

const { resolve } = createRequire(import.meta.url);

/** At this size Gothic A1's letters are as tall as Jua's. */
const GOTHIC_SIZE = 0.88;

/** The files that are slow to make, from the cache if nothing that they are made from has changed. */
export async function makeCardFiles(): Promise<Record<'letters' | 'rare' | 'kit', Uint8Array>> {
  const cache = new BuildCache('.cache/cards');
  const jua = await readFile(resolve('@expo-google-fonts/jua/400Regular/Jua_400Regular.ttf'));
  const gothic = await readFile(
    resolve('@expo-google-fonts/gothic-a1/800ExtraBold/GothicA1_800ExtraBold.ttf'),
  );
  const resvg = await readFile(resolve('@resvg/resvg-wasm/index_bg.wasm'));
  const tracer = await sourceOf('alphabets.ts');
  const letters = await cache.get([tracer, jua], async () => alphabetOf(jua));
  const rare = await cache.get([tracer, jua, gothic, String(GOTHIC_SIZE)], async () =>
    alphabetOf(gothic, GOTHIC_SIZE, jua),
  );
  const kit = await cache.get([await sourceOf('kit-file.ts'), resvg, jua], () => kitFile(jua));
  await cache.removeUnused();
  return { letters, rare, kit };
}

/** Puts the kit and the game's letters beside the Worker, and the rare letters, the Master boards and the game's card among the client's files. */
export async function writeCardAssets(workerDir: string, clientDir: string): Promise<void> {
  const { letters, rare, kit } = await makeCardFiles();
  await writeFile(join(workerDir, 'card-kit.bin'), kit);
  await writeFile(join(workerDir, 'card-letters.bin'), letters);
  await copyFile(resolve('@expo-google-fonts/jua/LICENSE_FONT'), join(workerDir, 'jua-licence.txt'));

  const own = (bytes: Uint8Array): ArrayBuffer => new Uint8Array(bytes).buffer;
  const card = new Stamper(own(kit)).stamp(gameCard(fullestEarlyPark()), [new Alphabet(own(letters))]);
  await mkdir(dirname(join(clientDir, GAME_CARD)), { recursive: true });
  await writeFile(join(clientDir, GAME_CARD), card);
  await writeFile(join(clientDir, RARE_LETTERS), rare);
  await cp('levels/master', join(clientDir, MASTER_ASSETS), { recursive: true });
  await copyFile(
    resolve('@expo-google-fonts/gothic-a1/LICENSE_FONT'),
    join(clientDir, 'licenses/gothic-a1.txt'),
  );
}

/** The game's card shows a depot at its busiest. */
function fullestEarlyPark(): Level {
  const parks = Array.from({ length: 31 }, (_, day) => dailyLevel(addDays(FIRST_PARK_DATE, day)));
  return parks.reduce((fullest, park) => (park.queue.length > fullest.queue.length ? park : fullest));
}

/** All the code and levels that a file in `cards/` draws on, without comments. */
async function sourceOf(file: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [`build/worker/cards/${file}`],
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    minify: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join();
}
