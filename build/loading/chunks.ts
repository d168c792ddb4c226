// Cuts the client into files as plan.ts says.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { hardestLevels } from '../../engine/park/zones.ts';
import { isLanguage, type Language } from '../../engine/site/languages.ts';
import {
  AFTER_A_BOARD,
  BOARD_ADDRESSES,
  COMPILED_EARLY,
  FETCHED_TOGETHER,
  FIRST_BOARD_GROUPS,
  FIRST_CATALOGUE,
} from './plan.ts';

const PARK_LEVELS = 'levels/park';

export function chunks(): Plugin {
  return {
    name: 'bustle-park:chunks',
    config: ({ root = process.cwd() }) => ({
      define: {
        BOARD_SECTIONS: JSON.stringify(Object.keys(BOARD_ADDRESSES)),
        LEVEL_MIN_BAYS: JSON.stringify(levelFiles(root).map(({ text }) => JSON.parse(text).minBays)),
        HARDEST_LEVELS: JSON.stringify(hardestLevels(levelFiles(root).map(({ text }) => JSON.parse(text)))),
      },
      build: {
        rolldownOptions: { output: { codeSplitting: { groups: GROUPS }, chunkFileNames: fileNames(root) } },
        modulePreload: {
          polyfill: false,
          // The entry is running already, and Firefox reports an error when asked to preload it.
          // Texts import only what is there by then, and a list of that for each language would weigh on everyone.
          resolveDependencies: (wanted, files) =>
            languageOfFile(wanted) ? [] : files.filter((file) => !/^assets\/index-.*\.js$/.test(file)),
        },
      },
    }),
    // A hint counts only at the very top, where Vite writes a line of its own after every banner.
    generateBundle: { order: 'post', handler: (_, bundle) => addCompileHints(bundle) },
  };
}

const GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: textsChunkOf, debugName: 'texts', includeDependenciesRecursively: false },
  // Left alone, all that later screens share with the first would be cut into dozens of files.
  { name: 'index', tags: ['$initial'] },
  ...Object.entries(FIRST_BOARD_GROUPS).map(([name, paths]) => ({
    name,
    test: (id: string) => isAmong(paths, id),
  })),
  { name: sharedChunkOf, debugName: 'shared', minShareCount: 2 },
  { name: togetherChunkOf, debugName: 'together', includeDependenciesRecursively: false },
];

const isAmong = (paths: readonly string[], moduleId: string): boolean =>
  paths.some((path) => moduleId.endsWith(`/${path}`));

/** The lazy modules that bring a module with them. */
function usersOf(moduleId: string, graph: Rolldown.ChunkingContext): string[] {
  // A set's loop also visits what is added along the way.
  const users = new Set([moduleId]);
  for (const id of users)
    for (const importer of graph.getModuleInfo(id)?.importers ?? []) users.add(importer);
  return [...users].filter((id) => graph.getModuleInfo(id)?.dynamicImporters.length);
}

function sharedChunkOf(moduleId: string, graph: Rolldown.ChunkingContext): string | undefined {
  return usersOf(moduleId, graph).some((id) => isAmong(AFTER_A_BOARD, id)) ? 'shared' : undefined;
}

function togetherChunkOf(moduleId: string, graph: Rolldown.ChunkingContext): string | undefined {
  const users = usersOf(moduleId, graph);
  const isOnlyFor = (paths: readonly string[]) => users.length > 0 && users.every((id) => isAmong(paths, id));
  return Object.entries(FETCHED_TOGETHER).find(([, paths]) => isOnlyFor(paths))?.[0];
}

/** Names a catalogue's download, such as `texts-ko-prism`. The first also has the grammar and the addresses of the font. */
function textsChunkOf(moduleId: string): string | undefined {
  const owner = /(?:\/region\.ts\?|\/font-)([a-z]{2})\b/.exec(moduleId)?.[1];
  if (isLanguage(owner)) return `texts-${owner}-${FIRST_CATALOGUE}`;
  const [, language, file] = /\/client\/texts\/([^/]+)\/([^/]+)\.ts$/.exec(moduleId) ?? [];
  return file && `texts-${language}-${file === 'grammar' ? FIRST_CATALOGUE : file}`;
}

/** The one language that a built file serves: a catalogue, or its letters of the font. */
export function languageOfFile(path: string): Language | undefined {
  const code = /^assets\/(?:texts|font)-([a-z]+)-/.exec(path)?.[1];
  return isLanguage(code) ? code : undefined;
}

function levelFiles(root: string): { name: string; text: string }[] {
  const names = readdirSync(join(root, PARK_LEVELS)).sort();
  return names.map((name) => ({ name, text: readFileSync(join(root, PARK_LEVELS, name), 'utf8') }));
}

/** The first script names every level's file. One hash for them all compresses to nothing, and sixty would not. */
function fileNames(root: string): (chunk: Rolldown.PreRenderedChunk) => string {
  const hash = createHash('sha256');
  for (const { name, text } of levelFiles(root)) hash.update(name).update(text);
  const levelsHash = hash.digest('hex').slice(0, 8);
  return ({ facadeModuleId }) =>
    `assets/[name]-${facadeModuleId?.includes(`/${PARK_LEVELS}/`) ? levelsHash : '[hash]'}.js`;
}

/** Has Chrome compile these in the background as they arrive, not on the page's thread as each function is called. */
function addCompileHints(bundle: Rolldown.OutputBundle): void {
  for (const file of Object.values(bundle)) {
    if (file.type !== 'chunk' || !COMPILED_EARLY.includes(file.name)) continue;
    file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    const map = bundle[`${file.fileName}.map`];
    // In a source map, a semicolon starts the next line.
    if (map?.type === 'asset') map.source = String(map.source).replace('"mappings":"', '$&;');
  }
}
