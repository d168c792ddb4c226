import { mkdir } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { launchChromium } from '../test/browser/harness/browser.ts';
import { findLayoutFaults } from '../test/browser/harness/layout.ts';
import { startServer } from '../test/support/server.ts';
import { LOCALES, NOW, SIZES, withScene } from './screenshots/camera.ts';
import { addPlayers } from './screenshots/players.ts';
import { SCENES } from './screenshots/scenes.ts';
import { STUDIES } from './screenshots/studies.ts';

const FOLDER = 'screenshots';
const NAMES = [...Object.keys(SCENES), ...Object.keys(STUDIES)];

const program = new Command('npm run screenshots --')
  .description(`Takes pictures of the built game into ${FOLDER}/, and fails if any text clips or overlaps.`)
  .argument('[name...]', `take only these, with * for any text: ${NAMES.join(', ')}`)
  .addOption(
    new Option('--size <size...>').choices(Object.keys(SIZES)).default(['phone', 'small', 'desktop']),
  )
  .addOption(new Option('--lang <language...>').choices(Object.keys(LOCALES)).default(Object.keys(LOCALES)))
  .option('--scale <pixels>', 'pixels to a point; 1 is the fastest', Number)
  .parse();
const options = program.opts<{
  size: (keyof typeof SIZES)[];
  lang: (keyof typeof LOCALES)[];
  scale?: number;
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
const browser = await launchChromium();
const server = await startServer({ now: NOW });
try {
  await addPlayers(server.url);
  await takeAll(server.url);
} finally {
  await Promise.all([browser.close(), server.close()]);
}

async function takeAll(url: string): Promise<void> {
  for (const size of options.size) {
    for (const lang of options.lang) {
      const device = {
        ...SIZES[size],
        locale: LOCALES[lang],
        ...(options.scale && { deviceScaleFactor: options.scale }),
      };
      for (const [name, scene] of wanted(SCENES)) {
        const path = `${FOLDER}/${name}.${size}.${lang}.png`;
        await withScene(browser, url, scene, device, async (page) => {
          await page.screenshot({ path });
          const faults = await findLayoutFaults(page);
          console.log([path, ...faults].join('\n  '));
          if (faults.length > 0) process.exitCode = 1;
        });
      }
    }
  }
  for (const [name, study] of wanted(STUDIES)) {
    await study(browser, url, `${FOLDER}/${name}.png`);
    console.log(`${FOLDER}/${name}.png`);
  }
}
