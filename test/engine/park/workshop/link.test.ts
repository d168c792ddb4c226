import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_CODE_LENGTH } from '../../../../engine/level-files/link-code.ts';
import { DigitReader, DigitWriter, seal } from '../../../../engine/level-files/link-digits.ts';
import { boardHash } from '../../../../engine/park/board-hash.ts';
import { LIMITS } from '../../../../engine/park/level.ts';
import { parseLevel } from '../../../../engine/park/level-schema.ts';
import { COLORS, DIRECTIONS, OBSTACLE_KINDS, RIDE_KINDS } from '../../../../engine/park/pieces.ts';
import { formatLevelLink, parseLevelLink } from '../../../../engine/park/workshop/link.ts';
import { readV1, writeV1 } from '../../../../engine/park/workshop/link-v1.ts';
import { MAX_GUESTS } from '../../../../engine/park/workshop/sketch.ts';
import { LEVEL_COUNT, ZONES, zoneOfLevel } from '../../../../engine/park/zones.ts';
import { SEEDED, shippedLevel } from './support.ts';

const fragmentOf = (level, zone = 'gate') => formatLevelLink({ level, zone }).slice('/p'.length);
const ALPHABET = [...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'];

const EXAMPLE = {
  ...{ format: 1, game: 'park', id: '우리 공원', cols: 4, rows: 4, bays: 4, plaza: 4 },
  rides: [
    { id: 'a', kind: 'teacup', color: 'R', at: [1, 2], dir: 'up', mystery: true, maintenance: 1 },
    { id: 'b', kind: 'teacup', color: 'B', at: [0, 1], dir: 'left', rail: true },
  ],
  obstacles: [{ kind: 'fountain', at: [3, 3] }],
  ...{ queue: 'B B BBB R RR R R', minBays: 1, target: 1, solution: 'b+2 b a' },
};
const RELEASED_LINK = '#1YvdofXzDprbJ3iuLcw6MJu9Xg5FyR54JkHUEmR2sOh9';

describe('a level link', () => {
  test('that was once shared keeps opening the same level', () => {
    expect(fragmentOf(EXAMPLE, 'lake')).toBe(RELEASED_LINK);
    expect(parseLevelLink(RELEASED_LINK)).toEqual({ ok: true, value: { level: EXAMPLE, zone: 'lake' } });
  });

  test('holds each campaign level, whole, in under 300 letters and digits', () => {
    for (let number = 1; number <= LEVEL_COUNT; number++) {
      const [level, zone] = [shippedLevel(number), zoneOfLevel(number)];
      const fragment = fragmentOf(level, zone);
      expect(fragment).toMatch(/^#[0-9A-Za-z]{1,300}$/);
      const { value } = parseLevelLink(fragment);
      expect([boardHash(value.level), value.level.solution, value.zone]).toEqual([
        boardHash(level),
        level.solution,
        zone,
      ]);
    }
  });

  test('has room for everything that the format allows at once', () => {
    const cycle = (choices, index) => choices[index % choices.length];
    const side = LIMITS.side;
    const level = {
      ...{ format: 1, game: 'park', id: '\uFFFF'.repeat(64), cols: side, rows: side },
      ...{ bays: LIMITS.maxBays, plaza: LIMITS.maxPlaza, minBays: LIMITS.maxBays, target: LIMITS.maxBays },
      rides: Array.from({ length: LIMITS.rides }, (_, index) => ({
        ...{
          id: String.fromCharCode(97 + index),
          kind: cycle(RIDE_KINDS, index),
          color: cycle(COLORS, index),
        },
        ...{ at: [side - 1, side - 1], dir: cycle(DIRECTIONS, index), maintenance: LIMITS.rides - 1 },
      })),
      obstacles: Array.from({ length: side ** 2 }, (_, index) => ({
        kind: cycle(OBSTACLE_KINDS, index),
        at: [0, 0],
      })),
      queue: Array(MAX_GUESTS).fill('TTT').join(' '),
      solution: Array.from({ length: LIMITS.solutionMoves }, (_, index) =>
        cycle(['z-11', 'z+11'], index),
      ).join(' '),
    };
    for (const zone of ZONES) {
      const writer = new DigitWriter();
      writeV1(writer, { level, zone });
      expect(readV1(new DigitReader(writer.text))).toEqual({ level, zone });
    }
    expect(fragmentOf(level).length).toBeLessThan(MAX_CODE_LENGTH);
  });

  test('survives what a chat or the result screen puts after it', () => {
    for (const tail of ['.', ')', '&result', '%20', ' see?', 'lol']) {
      expect(parseLevelLink(RELEASED_LINK + tail).ok).toBe(true);
    }
  });

  test('is called damaged when cut anywhere, or with any one character changed', () => {
    const fragment = fragmentOf(shippedLevel(42));
    for (let index = 1; index < fragment.length; index++) {
      const other = fragment[index] === 'x' ? 'y' : 'x';
      for (const broken of [
        fragment.slice(0, index),
        fragment.slice(0, index) + other + fragment.slice(index + 1),
      ]) {
        expect(parseLevelLink(broken)).toEqual({ ok: false, error: { code: 'damaged' } });
      }
    }
  });

  test('is refused for its length, its version, or digits left over', () => {
    const body = RELEASED_LINK.slice(2, -4);
    expect(parseLevelLink(`#${'1'.repeat(5_000_000)}`).error).toEqual({ code: 'too-long' });
    expect(parseLevelLink(seal(`2${body}`)).error).toEqual({ code: 'newer' });
    const writer = new DigitWriter();
    writeV1(writer, { level: EXAMPLE, zone: 'lake' });
    writer.put(1, 2);
    expect(parseLevelLink(seal(`1${writer.text}`)).error).toEqual({ code: 'damaged' });
    expect(parseLevelLink('').error).toEqual({ code: 'damaged' });
  });

  test.each([
    ['solution-unfinished', { solution: 'b' }],
    ['peak-differs', { minBays: 2, target: 2 }],
    ['seats-differ', { queue: 'B R' }],
    ['bad-target', { target: 4 }],
    ['too-small', { plaza: 2 }],
    ['overlap', { obstacles: [{ kind: 'fountain', at: [1, 2] }] }],
  ])('is validated like a file: %s', (code, changes) => {
    const { error } = parseLevelLink(fragmentOf({ ...EXAMPLE, ...changes }));
    expect([error.code, error.findings[0].code]).toEqual(['invalid', code]);
  });
});

describe('fuzzing the parser', () => {
  /** Whatever comes in, it is refused or it is a valid level that can be shared again. */
  function outcomeOf(fragment: string): string {
    const parsed = parseLevelLink(fragment);
    if (!parsed.ok) return parsed.error.code;
    expect(parseLevel(parsed.value.level).ok).toBe(true);
    expect(parseLevelLink(fragmentOf(parsed.value.level, parsed.value.zone)).ok).toBe(true);
    return 'opened';
  }

  test('any text is refused', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.base64String({ maxLength: 3000, size: 'max' }));
    fc.assert(
      fc.property(text, (each) => ['damaged', 'too-long'].includes(outcomeOf(`#${each}`))),
      { ...SEEDED, numRuns: 400 },
    );
  });

  test('any letters and digits under a true seal are refused', () => {
    const letters = fc.array(fc.constantFrom(...ALPHABET), { maxLength: 400, size: 'max' });
    fc.assert(
      fc.property(letters, (each) => ['damaged', 'invalid'].includes(outcomeOf(seal(`1${each.join('')}`)))),
      SEEDED,
    );
  });

  // A changed letter scrambles the whole number, so only changing single choices reaches the later stages.
  test('a level with a few choices changed opens only if it is still valid', () => {
    const levels = fc.constantFrom(EXAMPLE, shippedLevel(6), shippedLevel(60));
    const changes = fc.array(fc.tuple(fc.nat(300), fc.nat(999)), { minLength: 1, maxLength: 6 });
    const reached = new Set<string>();
    fc.assert(
      fc.property(levels, changes, (level, pairs) => {
        const changed = new Map(pairs);
        let index = 0;
        const writer = new (class extends DigitWriter {
          override put(digit: number, base: number) {
            super.put((changed.get(index++) ?? digit) % base, base);
          }
        })();
        writeV1(writer, { level, zone: 'gate' });
        const fragment = seal(`1${writer.text}`);
        reached.add(outcomeOf(fragment)).add(parseLevelLink(fragment).error?.findings?.[0].code);
      }),
      { ...SEEDED, numRuns: 600 },
    );
    const stages = [
      'repeated-ride-id',
      'outside-depot',
      'overlap',
      'seats-differ',
      'solution-refused',
      'bad-target',
      'opened',
    ];
    expect([...reached]).toEqual(expect.arrayContaining(stages));
  });
});
