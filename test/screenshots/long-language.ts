// A test language, 40% longer than English. It is added to a copy of the project as docs/languages.md says that any
// language is, with new files and one line, so it proves that page too. The game that ships never has it.
import { execFileSync } from 'node:child_process';
import { cp, mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { startServer } from '../support/server.ts';

/** No real language has this code. */
export const LONG_LANGUAGE = 'xx';

const COPY = resolve('.cache/long-language');
const FOLDERS = [
  'art',
  'build',
  'cli',
  'client',
  'engine',
  'levels',
  'migrations',
  'test/screenshots/lengthen.ts',
  'test/support',
  'worker',
];
const FILES = ['index.html', 'package.json', 'tsconfig.base.json', 'vite.config.ts', 'wrangler.toml'];

/** Builds the copy, and returns the way to serve it. */
export async function buildWithLongLanguage(): Promise<typeof startServer> {
  await mkdir(COPY, { recursive: true });
  // The copy keeps its own cache of fonts and cards between runs.
  for (const name of await readdir(COPY))
    if (name !== '.cache') await rm(join(COPY, name), { recursive: true });
  await Promise.all([...FOLDERS, ...FILES].map((path) => cp(path, join(COPY, path), { recursive: true })));
  const paths = await readdir(COPY, { recursive: true });
  await symlink(resolve('node_modules'), join(COPY, 'node_modules'), 'junction');

  const english = paths.filter(
    (path) => /(^|\W)en(\.ts$|\W[\w-]+\.ts$)/.test(path) && !path.startsWith('.cache'),
  );
  for (const path of english) {
    const lengthen = relative(dirname(path), 'test/screenshots/lengthen.ts').replaceAll('\\', '/');
    const source = await readFile(join(COPY, path), 'utf8');
    const longer = source
      .replace('export default', `import { lengthen } from '${lengthen}';\n\nconst texts =`)
      .concat('\nexport default lengthen(texts);\n');
    const copy = join(COPY, path.replace(/\ben\b/, LONG_LANGUAGE));
    await mkdir(dirname(copy), { recursive: true });
    await writeFile(copy, basename(path) === 'grammar.ts' ? source : longer);
  }
  const list = join(COPY, 'engine/site/languages.ts');
  const line = `  { code: '${LONG_LANGUAGE}', name: 'Longer', locale: 'en-US' },\n`;
  await writeFile(list, (await readFile(list, 'utf8')).replace('] as const;', `${line}] as const;`));

  for (const script of ['build:client', 'build:worker']) execFileSync('npm', ['run', script], { cwd: COPY });
  return (await import(pathToFileURL(join(COPY, 'test/support/server.ts')).href)).startServer;
}
