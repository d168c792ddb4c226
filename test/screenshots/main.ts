import { mkdir } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { isLanguage, LANGUAGE_CODES, localeOf } from '../../engine/site/languages.ts';
import { launchChromium } from '../browser/harness/browser.ts';
import { startServer } from '../support/server.ts';
import { findFaults, NOW, SIZES, withScene } from './camera.ts';
import { buildWithLongLanguage, LONG_LANGUAGE } from './long-language.ts';
import { addPlayers } from './players.ts';
import { SCENES } from './scenes.ts';
import { STUDIES } from './studies.ts';

const FOLDER = 'screenshots';
const NAMES = [...Object.keys(SCENES), ...Object.keys(STUDIES)];

const program = new Command('npm run screenshots --')
  .description(
    `Takes pictures of the built game into ${FOLDER}/, and fails if a text or a control clips, overlaps or leaves the screen.`,
  )
  .argument('[name...]', `take only these, with * for any text: ${NAMES.join(', ')}`)
  .addOption(
    new Option('--size <size...>')
      .choices(Object.keys(SIZES))
      .default(['phone', 'small', 'desktop', 'large-text', 'forced-colors']),
  )
  .addOption(
    new Option('--lang <language...>', `${LONG_LANGUAGE} is a test language, 40% longer than English`)
      .choices([...LANGUAGE_CODES, LONG_LANGUAGE])
      .default(LANGUAGE_CODES),
  )
  .option('--scale <pixels>', 'pixels to a point; 1 is the fastest', Number)
  .option('--text <percent>', 'the browser’s text size, in place of what each size has', Number)
  .parse();
const options = program.opts<{
  size: (keyof typeof SIZES)[];
  lang: string[];
  scale?: number;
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
const browser = await launchChromium();
const server = await serve({ now: NOW });
try {
  await addPlayers(server);
  await takeAll(server.url);
} finally {
  await Promise.all([browser.close(), server.close()]);
}

async function takeAll(url: string): Promise<void> {
  for (const size of options.size) {
    for (const lang of options.lang) {
      const device = {
        ...SIZES[size],
        locale: isLanguage(lang) ? localeOf(lang) : lang,
        ...(options.scale && { deviceScaleFactor: options.scale }),
        ...(options.text && { textPercent: options.text }),
      };
      for (const [name, scene] of wanted(SCENES)) {
        const path = `${FOLDER}/${name}.${size}.${lang}.png`;
        await withScene(browser, url, scene, device, async (page) => {
          await page.screenshot({ path });
          const faults = await findFaults(page);
          console.log([path, ...faults].join('\n  '));
          if (faults.length > 0) process.exitCode = 1;
        }).catch((error: unknown) => {
          console.log(`${path}\n  could not be set up: ${error}`);
          process.exitCode = 1;
        });
      }
    }
  }
  for (const [name, study] of wanted(STUDIES)) {
    await study(browser, url, `${FOLDER}/${name}.png`);
    console.log(`${FOLDER}/${name}.png`);
  }
}
