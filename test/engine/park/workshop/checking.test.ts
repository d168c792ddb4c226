import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gameOfFile } from '../../../../engine/level-files/which-game.ts';
import { DAILY_RECIPE } from '../../../../engine/park/daily.ts';
import { RECIPE_RANGES } from '../../../../engine/park/generator/recipe.ts';
import { makeBatch } from '../../../../engine/park/workshop/batch.ts';
import { starterSketch } from '../../../../engine/park/workshop/edit.ts';
import { inspect } from '../../../../engine/park/workshop/inspect.ts';
import { formatLevelLink } from '../../../../engine/park/workshop/link.ts';
import { reportOn } from '../../../../engine/park/workshop/report.ts';
import { formatSketchFile, readSketchFile } from '../../../../engine/park/workshop/sketch-file.ts';
import { LEVEL_COUNT } from '../../../../engine/park/zones.ts';
import { boardBeyondBudget, boardOf, levelText, SEEDED, shippedLevel } from './support.ts';

const FOUNTAIN = { obstacles: [{ kind: 'fountain', at: [0, 0] }] };

describe('findings', () => {
  test.each([
    ['an empty depot', boardOf([]), [{ code: 'no-rides' }]],
    ['an overlap', boardOf(['viking R 0,1 left', 'viking B 1,0 up']), [{ code: 'overlap', cell: [1, 1] }]],
    ['a ride longer than the depot', boardOf(['coaster R 0,0 up'], { rows: 3 }), [{ code: 'outside-depot' }]],
    [
      'an obstacle ahead, but not the ride behind that one',
      boardOf(['teacup R 0,2 up', 'teacup B 2,2 left'], FOUNTAIN),
      [{ code: 'jammed', cause: 'obstacle', cell: [0, 2] }],
    ],
    [
      'rides that face each other',
      boardOf(['teacup R 0,0 right', 'teacup B 3,0 left', 'teacup Y 0,2 up']),
      [
        { cause: 'ring', ride: 'a' },
        { cause: 'ring', ride: 'b' },
      ],
    ],
    [
      'a lock too long',
      boardOf(['teacup R 0,0 up 2', 'teacup B 1,0 up']),
      [{ cause: 'lock', field: 'rides[0]' }],
    ],
    [
      'a missing guest',
      boardOf(['teacup R 0,0 up'], { queue: 'RR RR' }),
      [{ code: 'seats-differ', field: 'queue' }],
    ],
    [
      'a mystery in plain sight',
      boardOf(['teacup R 0,0 up mystery']),
      [{ code: 'mystery-shown', cell: [0, 0] }],
    ],
    ['nothing on the first visit', starterSketch().board, []],
  ])('pin %s', (_, board, findings) => {
    expect(inspect(board)).toMatchObject(findings);
  });
});

describe('the report', () => {
  const twoColors = ['teacup R 0,0 up', 'teacup B 1,0 up'];
  const mixed = { plaza: 3, queue: 'R B R B R B R B R B' };

  test('gives the fewest bays and the bot’s record', () => {
    const report = reportOn(boardOf(twoColors, mixed));
    expect(report).toMatchObject({ solvable: 'yes', level: { minBays: 2 }, slides: 'no-rails' });
    expect(report.bot).toEqual({ plays: 300, clears: 300 });
  });

  test('pins an unsolvable queue to the bays', () => {
    const report = reportOn(boardOf(twoColors, { ...mixed, bays: 1 }));
    expect(report).toMatchObject({ solvable: 'no', findings: [{ field: 'bays' }], bot: { clears: 0 } });
  });

  test.each([
    ['nothing', 'B B B B B R R R R R', 4],
    ['a-bay', 'R R R R R B B B B B', 4],
    ['the-park', 'R R R R R B B B B B', 1],
  ])('tells when slides save %s', (slides, queue, bays) => {
    const board = boardOf(['teacup R 1,2 up', 'teacup B 0,1 left rail'], { queue, bays, plaza: 3 });
    expect(reportOn(board).slides).toBe(slides);
  });

  test('proves nothing once the budget runs out, and is unknown unless the bot clears', () => {
    const unproven = { findings: [{ code: 'out-of-budget' }] };
    const cleared = reportOn(boardBeyondBudget());
    expect(cleared).toMatchObject({ ...unproven, solvable: 'yes' });
    expect(cleared.level).toBeUndefined();
    expect(reportOn({ ...boardBeyondBudget(), bays: 1 })).toMatchObject({ ...unproven, solvable: 'unknown' });
  });
});

describe('files', () => {
  test('every campaign level opens without a finding, and is saved as it was, less the generator’s notes', () => {
    for (let number = 1; number <= LEVEL_COUNT; number++) {
      const { sketch, findings } = readSketchFile(levelText(number));
      expect([findings, inspect(sketch.board)]).toEqual([[], []]);
      expect(formatSketchFile(sketch.board, sketch.zone)).toBe(levelText(number).replace(/, "seed":.*/, ''));
    }
  });

  test('one saved in UTF-16, in capitals, with CRLF, opens the same', () => {
    const text = levelText(25).toUpperCase().replaceAll('\n', '\r\n');
    expect(readSketchFile(Buffer.from(`\uFEFF${text}`, 'utf16le'))).toEqual(readSketchFile(levelText(25)));
  });

  test('a misspelt zone is named, and the level can still be opened', () => {
    const { sketch, findings } = readSketchFile(formatSketchFile(shippedLevel(3), 'nihgt'));
    expect(findings).toMatchObject([{ code: 'near-miss', field: 'zone', likely: 'night' }]);
    expect(sketch.board.rides).toEqual(shippedLevel(3).rides);
  });

  test('unfinished work can be opened again, inside the depot and without its false proof', () => {
    const level = shippedLevel(3);
    const rides = level.rides.map((ride, index) => (index === 1 ? { ...ride, at: [900, -4] } : ride));
    const { sketch, findings } = readSketchFile(formatSketchFile({ ...level, rides }, 'night'));
    expect(findings).toMatchObject([{ code: 'outside-depot', field: 'rides[1].at', line: 6 }]);
    expect(inspect(sketch.board).map(({ code }) => code)).not.toContain('outside-depot');
    expect([sketch.zone, sketch.board.solution]).toEqual(['night', undefined]);
  });

  test.each([
    ['not-one-of', /"kind": "\w+"/, '"kind": "dodgem"'],
    ['bad-group', /"queue": "/, '"queue": "RB '],
    ['seats-differ', /"queue": "/, `"queue": "${'R '.repeat(9000)}`],
    ['not-json', /\]/, ''],
    ['too-large', /\{/, `{${' '.repeat(70_000)}`],
  ])('what the editor could not show is only refused: %s', (code, from, to) => {
    const { sketch, findings } = readSketchFile(levelText(3).replace(from, to));
    expect([sketch, findings[0].code]).toEqual([undefined, code]);
  });

  const link = `https://park.example${formatLevelLink({ level: shippedLevel(3), zone: 'night' })}`;

  test.each([
    ['alone', link],
    ['in the message that Share writes', `Can you clear “{mine}”? It was built in the workshop.\n${link}`],
    ['in Markdown', `[my park](${link}).`],
    ['with a query and an escaped #', link.replace('#', '?from=chat%23')],
    ['in a saved shortcut', Buffer.from(`[InternetShortcut]\r\nURL=${link}\r\n`)],
  ])('a level link opens %s', (_, text) => {
    const { sketch, findings } = readSketchFile(text);
    const { rides, queue } = shippedLevel(3);
    expect([sketch, findings]).toMatchObject([{ board: { rides, queue }, zone: 'night' }, []]);
    expect(gameOfFile(text, 9999)).toBe('park');
  });

  test('a cut link is refused as one, and a link in a note is only a note', () => {
    expect(readSketchFile(link.slice(0, -5))).toEqual({ findings: [], badLink: { code: 'damaged' } });
    const noted = JSON.stringify({ ...shippedLevel(1), remixOf: link });
    expect(readSketchFile(noted).sketch.board.id).toBe(shippedLevel(1).id);
  });

  test.each([
    ['cat', '{ "cols": 6, "cat": [0, 0], "exit": [5, 0] }'],
    ['cat', readFileSync('levels/cat/cat-01.json')],
    ['prism', readFileSync('levels/prism/001.json')],
    ['park', levelText(1)],
    [undefined, '{ "friction": 2 }'],
  ])('a file of the game %s is recognised', (game, file) => {
    expect(gameOfFile(file, 9999)).toBe(game);
  });
});

describe('a batch', () => {
  test('is the same each time, and its boards open in the editor without a finding', () => {
    const order = { recipe: DAILY_RECIPE, name: 'test', size: 20 };
    const batch = makeBatch(order);
    expect(makeBatch(order)).toEqual(batch);
    expect(batch.boards.length).toBeGreaterThan(0);
    expect(batch.boards.flatMap(inspect)).toEqual([]);
  });

  test('accounts for every candidate, wherever the sliders stand', () => {
    const ranges = Object.entries(RECIPE_RANGES).map(([name, range]) => [name, fc.integer(range)]);
    fc.assert(
      fc.property(fc.record(Object.fromEntries(ranges)), (recipe) => {
        const { tally } = makeBatch({ recipe, name: 'test', size: 2 });
        return Object.values(tally).reduce((sum, count) => sum + count) === 2;
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });
});
