import { mkdir } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { present } from '../../engine/core/result.ts';
import { LANGUAGE_CODES } from '../../engine/site/languages.ts';
import { launchChromium } from '../browser/harness/browser.ts';
import { BLANK_MODELS, NO_WEBGL, SHORT_LIVED, SILENCE } from '../browser/harness/savings.ts';
import { startServer } from '../support/server.ts';
import { findFaults, NOW, resize, SIZES, translate, withScene } from './camera.ts';
import { buildWithLongLanguage, LONG_LANGUAGE } from './long-language.ts';
import { addPlayers } from './players.ts';
import { SCENES, type Scene } from './scenes.ts';
import { STUDIES } from './studies.ts';

type SizeName = keyof typeof SIZES;

const FOLDER = 'screenshots';
const NAMES = [...Object.keys(SCENES), ...Object.keys(STUDIES)];

const program = new Command('npm run screenshots --')
  .description(
    `Takes pictures of the built game into ${FOLDER}/, and fails if a text or a control clips, overlaps, leaves the screen or lies under a notch.`,
  )
  .argument('[name...]', `take only these, with * for any text: ${NAMES.join(', ')}`)
  .addOption(new Option('--size <size...>').choices(Object.keys(SIZES)).default(Object.keys(SIZES)))
  .addOption(
    new Option('--lang <language...>', `${LONG_LANGUAGE} is a test language, 40% longer than English`)
      .choices([...LANGUAGE_CODES, LONG_LANGUAGE])
      .default(LANGUAGE_CODES),
  )
  .option('--check', 'only name the faults: no pictures, models or WebGL, which is far faster')
  .option('--afresh', 'set a scene up again for each size, to keep a hover, a toast or a place scrolled to')
  .option('--scale <pixels>', 'pixels to a point', Number, 1)
  .option('--text <percent>', 'the browser’s text size, in place of what each size has', Number)
  .parse();
const options = program.opts<{
  size: SizeName[];
  lang: string[];
  check?: true;
  afresh?: true;
  scale: number;
  text?: number;
}>();

const matches = (pattern: string, name: string): boolean =>
  new RegExp(`^${pattern.replace(/[^\w*-]/g, '\\$&').replaceAll('*', '.*')}$`).test(name);
const unknown = program.args.find((pattern) => !NAMES.some((name) => matches(pattern, name)));
if (unknown) program.error(`No picture is called "${unknown}". The names are: ${NAMES.join(', ')}`);
const wanted = <Value>(named: Readonly<Record<string, Value>>): [string, Value][] =>
  Object.entries(named).filter(
    ([name]) => program.args.length === 0 || program.args.some((pattern) => matches(pattern, name)),
  );

await mkdir(FOLDER, { recursive: true });
const serve = options.lang.includes(LONG_LANGUAGE) ? await buildWithLongLanguage() : startServer;
const browser = await launchChromium(options.check ? [...SHORT_LIVED, ...NO_WEBGL] : []);
const server = await serve({ now: NOW });
try {
  await addPlayers(server);
  await takeAll(server.url);
} finally {
  await Promise.all([browser.close(), server.close()]);
}

async function takeAll(url: string): Promise<void> {
  const sizes = (Object.keys(SIZES) as SizeName[]).filter((size) => options.size.includes(size));
  for (const [name, scene] of wanted(SCENES)) {
    for (const group of options.afresh ? sizes.map((size) => [size]) : [sizes]) {
      await take(url, name, scene, group).catch((error: unknown) => {
        console.log(`${name}\n  could not be set up: ${error}`);
        process.exitCode = 1;
      });
    }
  }
  for (const [name, study] of options.check ? [] : wanted(STUDIES)) {
    await study(browser, url, `${FOLDER}/${name}.png`);
    console.log(`${FOLDER}/${name}.png`);
  }
}

function sizeOf(name: SizeName) {
  return { ...SIZES[name], ...(options.text && { textPercent: options.text }) };
}

/** Reaches a scene once, in English, and then shows it at each size in each language. */
async function take(url: string, name: string, scene: Scene, sizes: readonly SizeName[]): Promise<void> {
  const device = {
    ...sizeOf(present(sizes[0])),
    deviceScaleFactor: options.scale,
    initScript: options.check ? `${SILENCE};${BLANK_MODELS}` : SILENCE,
  };
  const placesOf = new Map<string, string[]>();
  await withScene(browser, url, scene, device, async (page) => {
    for (const size of sizes) {
      for (const lang of options.lang) {
        await translate(page, scene, lang);
        await resize(page, scene, sizeOf(size));
        if (!options.check) await page.screenshot({ path: `${FOLDER}/${name}.${size}.${lang}.png` });
        for (const fault of new Set(await findFaults(page)))
          placesOf.set(fault, [...(placesOf.get(fault) ?? []), `${size}.${lang}`]);
      }
    }
  });
  const faults = [...placesOf].map(([fault, places]) => `${fault}: ${places.join(' ')}`);
  console.log([options.check ? name : `${FOLDER}/${name}.*.png`, ...faults].join('\n  '));
  if (faults.length > 0) process.exitCode = 1;
}
