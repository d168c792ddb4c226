import { describe, expect, test } from 'vitest';
import { record, redo, STEPS_KEPT, startHistory, undo } from '../../../client/editor/history.ts';
import { formatValues, parseValues, settle } from '../../../client/editor/tuning/settings.ts';

describe('the undo history', () => {
  const historyOf = (...values) => values.reduce((history, value) => record(history, value), startHistory(0));

  test('goes back and forth, and stops at both ends', () => {
    const history = historyOf(1, 2);
    expect(undo(undo(undo(history)))).toEqual({ past: [], present: 0, future: [1, 2] });
    expect(redo(redo(redo(undo(undo(history)))))).toEqual(history);
  });

  test('forgets what was undone at a change, but not at an edit that changes nothing', () => {
    const undone = undo(historyOf([1], [2]));
    expect(record(undone, [1])).toBe(undone);
    expect(record(undone, [3])).toEqual({ past: [0, [1]], present: [3], future: [] });
  });

  test('takes back an amended step as one', () => {
    expect(undo(record(historyOf(1), 2, { amend: true })).present).toBe(0);
  });

  test('keeps only the latest steps', () => {
    const { past } = historyOf(...Array.from({ length: 100 }, (_, index) => index + 1));
    expect([past.length, past.at(-1)]).toEqual([STEPS_KEPT, 99]);
  });

  test('keeps fewer steps of a very large level', () => {
    const { past } = historyOf(...Array.from({ length: 20 }, (_, index) => `${index}`.padEnd(62_500)));
    expect(past.map(Number)).toEqual([15, 16, 17, 18]);
  });
});

describe('pasted settings', () => {
  const SETTINGS = [
    { name: 'speed', min: 0.1, max: 2, step: 0.1, initial: 1 },
    { name: 'maxRides', min: 2, max: 26, initial: 17 },
  ];
  const paste = (text) => parseValues(SETTINGS, text);

  test('come back as they were copied', () => {
    const values = settle(SETTINGS, { speed: 0.1 + 0.2, retired: 5 });
    expect(paste(formatValues(values)).value).toEqual({ values: { speed: 0.3, maxRides: 17 }, adjusted: [] });
  });

  test('may be a part, spelt loosely, which says nothing of the rest', () => {
    expect(paste('\uFEFF{ "MAX_RIDES": 4 }\r\n').value.values).toEqual({ maxRides: 4 });
  });

  test.each([
    ['{ "speed": 1e999, "maxRides": -1e999 }', { speed: 2, maxRides: 2 }],
    ['{ "speed": 0.74, "maxRides": 3.5 }', { speed: 0.7, maxRides: 4 }],
  ])('are moved onto their sliders, and say so: %s', (text, values) => {
    expect(paste(text).value).toEqual({ values, adjusted: ['speed', 'maxRides'] });
  });

  test.each([
    ['{\n"speed": "fast" }', { code: 'not-a-number', field: 'speed', line: 2 }],
    ['{ "speed": 1,\n\n"__proto__": 1 }', { code: 'unknown-setting', line: 3 }],
    ['{ "speed": 1, "Speed": 2 }', { code: 'repeated-field', field: 'speed' }],
    ['[1]', { code: 'wrong-type' }],
    ['speed = 1', { code: 'not-json', line: 1 }],
    ['', { code: 'empty-file' }],
    [' '.repeat(99_999), { code: 'too-large' }],
  ])('are refused whole, with the place: %#', (text, finding) => {
    expect(paste(text).error).toMatchObject([finding]);
  });
});
