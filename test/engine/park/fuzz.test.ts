import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readJson } from '../../../engine/level-files/read-json.ts';
import { describeProblem } from '../../../engine/park/level-findings.ts';
import { proveLevel } from '../../../engine/park/level-proof.ts';
import { parseLevel } from '../../../engine/park/level-schema.ts';
import { formatLevel, readLevelFile } from '../../../engine/park/level-text.ts';
import { formatMove, parseMove } from '../../../engine/park/moves.ts';
import { describeReplayFailure } from '../../../engine/park/refusal.ts';
import { replay } from '../../../engine/park/replay.ts';
import { unwrap } from './support/boards.ts';
import { CAMPAIGN } from './support/campaign.ts';
import { EXAMPLE, EXAMPLE_TEXT } from './support/example.ts';

const check = (property, numRuns) => fc.assert(property, { seed: 2026, numRuns });
const NONSENSE = /undefined|\[object|\p{Cc}/u;

/** Whatever came in, what comes out is a level that survives being saved, or findings that can be read. */
function expectLevelOrFindings(result) {
  if (result.ok) {
    const saved = formatLevel(result.value);
    expect(formatLevel(unwrap(readLevelFile(saved, parseLevel)))).toBe(saved);
    return;
  }
  expect(result.error.length).toBeGreaterThan(0);
  for (const finding of result.error)
    expect(`${finding.field}: ${describeProblem(finding)}`).not.toMatch(NONSENSE);
}

function pathsIn(value, path = []) {
  if (typeof value !== 'object') return [path];
  return [path, ...Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))];
}

const damagedText = fc
  .array(
    fc.tuple(
      fc.nat(EXAMPLE_TEXT.length),
      fc.nat(3),
      fc.string({ unit: fc.constantFrom(...'{}[]",:\\ \n-.e019aRé\0'), maxLength: 2 }),
    ),
    { minLength: 1, maxLength: 3 },
  )
  .map((edits) =>
    edits.reduce((text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut), EXAMPLE_TEXT),
  );

describe('fuzzed level files', () => {
  it('survive any value in any field', () => {
    const { level } = CAMPAIGN[30];
    const extremes = fc.constantFrom(
      undefined,
      Number.NaN,
      Infinity,
      -0,
      2 ** 53,
      -(2 ** 31),
      1e300,
      '',
      [],
      [1],
      [[]],
      true,
    );
    const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -2, max: 30 }), extremes);
    const property = fc.property(fc.constantFrom(...pathsIn(level).slice(1)), values, (path, value) => {
      const damaged = structuredClone(level);
      path.slice(0, -1).reduce((parent, key) => parent[key], damaged)[path.at(-1)] = value;
      const result = proveLevel(damaged);
      // A level's id may be any text, but a file's loses its stray spaces.
      if (path[0] !== 'id') expectLevelOrFindings(result);
    });
    check(property, 800);
  });

  it('survive damage to their text', () => {
    check(
      fc.property(damagedText, (text) => expectLevelOrFindings(readLevelFile(text, proveLevel))),
      800,
    );
  });

  it('survive any bytes and any JSON', () => {
    const files = fc.oneof(fc.uint8Array({ maxLength: 40 }), fc.json({ stringUnit: 'binary' }));
    check(
      fc.property(files, (file) => expectLevelOrFindings(readLevelFile(file, proveLevel))),
      600,
    );
  });

  it('are JSON to the reader exactly when they are to JSON.parse', () => {
    const plain = (node) => {
      if (node.type === 'object')
        return Object.fromEntries(node.fields.map(([name, value]) => [name, plain(value)]));
      return node.type === 'list' ? node.items.map(plain) : node.value;
    };
    const builtIn = (text) => {
      try {
        return JSON.parse(text);
      } catch {
        return undefined;
      }
    };
    const property = fc.property(fc.oneof(damagedText, fc.json({ maxDepth: 4 })), (text) => {
      const tree = readJson(text);
      expect(tree.ok ? plain(tree.value) : undefined).toEqual(builtIn(text));
    });
    check(property, 800);
  });
});

describe('fuzzed moves', () => {
  const pieces = fc.constantFrom(
    'a',
    'b',
    'z',
    'A',
    '+',
    '-',
    '0',
    '1',
    '2',
    '9'.repeat(400),
    ':',
    'bay',
    'crane:',
    'paint:',
    '\n',
    '\0',
    '가',
  );
  const word = fc.array(pieces, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(''));

  it('have one spelling each', () => {
    const property = fc.property(word, (text) => {
      const move = parseMove(text);
      if (move.ok && text.length < 10) expect(formatMove(move.value)).toBe(text);
    });
    check(property, 3000);
  });

  it('are played, or refused in a short sentence that names the move', () => {
    const property = fc.property(fc.array(word, { maxLength: 6 }), (words) => {
      const run = replay(EXAMPLE, words.join(' '));
      if (run.ok) return;
      expect(describeReplayFailure(run.error)).toMatch(/^move \d+ \(".{1,160}$/);
      expect(describeReplayFailure(run.error)).not.toMatch(NONSENSE);
    });
    check(property, 2000);
  });
});
