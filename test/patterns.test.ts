// No regular expression in the source may take more than linear time, whatever it is run on.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { check } from 'recheck';
import { parseSync, Visitor } from 'vite';
import { expect, test, vi } from 'vitest';

const SOURCES = ['art', 'build', 'cli', 'client', 'engine', 'worker'].flatMap((part) =>
  readdirSync(part, { recursive: true })
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => join(part, path).replaceAll(sep, '/')),
);

/** recheck proves most patterns, and searches for an attack on the rest. The search is seeded, and bounded by counts. */
const EFFORT = {
  randomSeed: 1,
  timeout: null,
  attackTimeout: null,
  incubationTimeout: null,
  seedingTimeout: null,
  maxIteration: 2,
  maxGenerationSize: 20,
  maxInitialGenerationSize: 100,
  attackLimit: 20_000_000,
  maxAttackStringSize: 30_000,
};

/** The patterns that a file writes out, and in how many places it puts one together. */
function patternsIn(file: string, source: string) {
  const found = { literals: [], places: source.split('RegExp(').length - 1 };
  const visitor = new Visitor({
    Literal: ({ regex }) => regex && found.literals.push({ file, source: regex.pattern, flags: regex.flags }),
  });
  visitor.visit(parseSync(file, source).program);
  return found;
}

/** Those that a file puts together as it loads. Every place must be reached, or one could go unchecked. */
async function composedIn(file: string, places: number) {
  const made = [];
  const construct = (Original, values) => {
    const pattern = new Original(...values);
    const place = new Error().stack.replaceAll('\\', '/').split('\n')[2];
    if (place.includes(file)) made.push({ file, place, source: pattern.source, flags: pattern.flags });
    return pattern;
  };
  vi.resetModules();
  vi.stubGlobal('RegExp', new Proxy(RegExp, { construct }));
  await import(resolve(file)).finally(() => vi.unstubAllGlobals());
  expect(new Set(made.map(({ place }) => place)).size, `${file} must make its patterns as it loads`).toBe(
    places,
  );
  return made;
}

/** Only a pattern that repeats something can be slow. One that could not be judged counts as slow. */
async function slowAmong(patterns) {
  const slow = [];
  for (const { file, source, flags } of patterns.filter(({ source }) => /[*+{]/.test(source))) {
    const { status, complexity } = await check(source, flags, EFFORT);
    if (status !== 'safe') slow.push(`${file}: /${source}/${flags} is ${complexity?.summary ?? status}`);
  }
  return slow;
}

test('a slow pattern is found, by proof or by search', async () => {
  const { literals } = patternsIn(
    'a.ts',
    'a.replace(/[^0-9A-Z]+$/, "") / 2 / /^(a|a)*$/.test(b) + /^a+$/ + /\\d{2,}(?![a-z\\d])/',
  );
  expect(await slowAmong(literals)).toEqual([
    expect.stringContaining('2nd degree'),
    expect.stringContaining('exponential'),
    expect.stringContaining('(fuzz)'),
  ]);
});

test('every pattern of the source is linear', async () => {
  const patterns = [];
  for (const file of SOURCES) {
    const { literals, places } = patternsIn(file, readFileSync(file, 'utf8'));
    patterns.push(...literals, ...(places > 0 ? await composedIn(file, places) : []));
  }
  expect(patterns.length).toBeGreaterThan(150);
  expect(await slowAmong(patterns)).toEqual([]);
});
