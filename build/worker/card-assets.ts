import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { dailyLevel } from '../../engine/park/daily.ts';
import type { Level } from '../../engine/park/level.ts';
import { MASTER_ASSETS } from '../../engine/park/master/file.ts';
import { addDays, FIRST_PARK_DATE } from '../../engine/site/calendar.ts';
import { LANGUAGE_CODES } from '../../engine/site/languages.ts';
import { Alphabet } from '../../worker/cards/alphabet.ts';
import { GAME_CARD, isKanji, KANJI, RARE_LETTERS } from '../../worker/cards/card.ts';
import { gameCard } from '../../worker/cards/park-cards.ts';
import { Stamper } from '../../worker/cards/stamper.ts';
import { BuildCache, sourceOf } from '../drawing/build-cache.ts';
import {
  ACCENTS,
  charactersOf,
  GAME_TYPEFACES,
  gothicA1,
  JUA,
  licences,
  M_PLUS,
  type Typeface,
  typefaceOf,
} from '../fonts/typefaces.ts';
import { alphabetOf, type Letters } from './cards/alphabets.ts';
import { kitFile } from './cards/kit-file.ts';

const { resolve } = createRequire(import.meta.url);

/** At these sizes their letters are as tall as Jua's. */
const GOTHIC_SIZE = 0.88;
const M_PLUS_SIZE = 0.94;

/** Kana, and the punctuation that comes with them. */
const JAPANESE = /[\u3000-\u30ff]/;

/** The files that are slow to make, from the cache if nothing that they are made from has changed. */
export async function makeCardFiles(): Promise<Record<'letters' | 'rare' | 'kanji' | 'kit', Uint8Array>> {
  const cache = new BuildCache('.cache/cards');
  const gothic = gothicA1();
  const fonts = [...GAME_TYPEFACES, gothic].map(({ ttf }) => ttf);
  const tracer = await sourceOf('build/worker/cards/alphabets.ts');
  const trace = (...sources: Letters[]): Promise<Uint8Array> =>
    cache.get([tracer, ...fonts, JSON.stringify(sources, ['characters', 'size'])], async () =>
      alphabetOf(sources),
    );
  const lettersOf = (typeface: Typeface, size = 1, isWanted = (_: string) => true): Letters => ({
    font: typeface.font,
    size,
    characters: charactersOf(typeface).filter(isWanted),
  });

  // The Worker itself has all that its own words need, so that only a name can cost a card a fetch.
  const said = new Set(await wordsOfCards());
  const letters = await trace(
    lettersOf(M_PLUS, M_PLUS_SIZE, (each) => JAPANESE.test(each) || said.has(each)),
    lettersOf(ACCENTS),
    lettersOf(JUA),
  );
  const rare = await trace(
    lettersOf(
      gothic,
      GOTHIC_SIZE,
      (each) => !isKanji(each) && [M_PLUS, undefined].includes(typefaceOf(each)),
    ),
  );
  const kanji = await trace(lettersOf(M_PLUS, M_PLUS_SIZE, isKanji));
  const resvg = await readFile(resolve('@resvg/resvg-wasm/index_bg.wasm'));
  const kit = await cache.get([await sourceOf('build/worker/cards/kit-file.ts'), resvg, ...fonts], kitFile);
  await cache.removeUnused();
  return { letters, rare, kanji, kit };
}

/** Puts the kit and the game's letters beside the Worker, and the other letters, the Master boards and the game's card among the client's files. */
export async function writeCardAssets(workerDir: string, clientDir: string): Promise<void> {
  const { letters, rare, kanji, kit } = await makeCardFiles();
  await writeFile(join(workerDir, 'card-kit.bin'), kit);
  await writeFile(join(workerDir, 'card-letters.bin'), letters);
  await writeFile(join(workerDir, 'font-licences.txt'), licences());

  const own = (bytes: Uint8Array): ArrayBuffer => new Uint8Array(bytes).buffer;
  const card = new Stamper(own(kit)).stamp(gameCard(fullestEarlyPark()), [new Alphabet(own(letters))]);
  await mkdir(dirname(join(clientDir, GAME_CARD)), { recursive: true });
  await writeFile(join(clientDir, GAME_CARD), card);
  await writeFile(join(clientDir, RARE_LETTERS), rare);
  await writeFile(join(clientDir, KANJI), kanji);
  // An earlier release gave Gothic A1's licence an address of its own.
  await writeFile(join(clientDir, 'licenses/gothic-a1.txt'), licences());
  await cp('levels/master', join(clientDir, MASTER_ASSETS), { recursive: true });
}

/** The source of the Worker's words in every language, which has all their letters. */
async function wordsOfCards(): Promise<string> {
  const read = (code: string): Promise<string> => readFile(`worker/words/strings/${code}.ts`, 'utf8');
  return (await Promise.all(LANGUAGE_CODES.map(read))).join('');
}

/** The game's card shows a depot at its busiest. */
function fullestEarlyPark(): Level {
  const parks = Array.from({ length: 31 }, (_, day) => dailyLevel(addDays(FIRST_PARK_DATE, day)));
  return parks.reduce((fullest, park) => (park.queue.length > fullest.queue.length ? park : fullest));
}
