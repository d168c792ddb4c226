import { describe, expect, it } from 'vitest';
import { parseLevel } from '../../../engine/park/level-schema.ts';
import { formatLevel, readLevelFile } from '../../../engine/park/level-text.ts';
import { unwrap } from './support/boards.ts';
import { EXAMPLE, EXAMPLE_TEXT, exampleWith } from './support/example.ts';

const BOM = '\uFEFF';
const utf16 = (text) => Buffer.from(text, 'utf16le');
const read = (file) => readLevelFile(file, parseLevel);
const padded = (bytes) => EXAMPLE_TEXT.padEnd(bytes);

describe('a level file', () => {
  it('is laid out one ride a line, with defaults left out', () => {
    const rides = EXAMPLE.rides.map((ride) => ({ mystery: false, maintenance: 0, rail: false, ...ride }));
    expect(formatLevel({ ...EXAMPLE, rides })).toBe(EXAMPLE_TEXT);
  });

  it.each([
    ['a byte-order mark', Buffer.from(BOM + EXAMPLE_TEXT)],
    ['a pasted byte-order mark', BOM + EXAMPLE_TEXT],
    ['CRLF', exampleWith(/\n/g, '\r\n')],
    ['CR', exampleWith(/\n/g, '\r')],
    ['UTF-16 LE', utf16(BOM + EXAMPLE_TEXT)],
    ['UTF-16 BE', utf16(BOM + EXAMPLE_TEXT).swap16()],
    ['UTF-16 at the size limit', utf16(BOM + padded(65_536))],
    ['one line', JSON.stringify(EXAMPLE)],
    ['another key order', JSON.stringify(Object.fromEntries(Object.entries(EXAMPLE).reverse()))],
    ['upper case', EXAMPLE_TEXT.toUpperCase().replace('EXAMPLE', 'example')],
    ['lower case', EXAMPLE_TEXT.toLowerCase()],
    ['full-width letters', exampleWith('"dir": "up"', '"ｄｉｒ": "ＵＰ"')],
    ['snake case', exampleWith('minBays', 'min_bays')],
    ['spaces inside quotes', exampleWith(/"([^"]*)"/g, '" $1\t"')],
    ['no-break and doubled spaces', exampleWith(/ /g, '\u00A0\u3000 \u200B')],
    ['null for an absent field', exampleWith('"up"', '"up", "rail": null')],
    ['notes', exampleWith('"minBays"', '"author": { "name": "미나" }, "__proto__": 1, "minBays"')],
  ])('loads the same with %s', (_, file) => {
    expect(unwrap(read(file))).toEqual(EXAMPLE);
  });

  it.each([
    ['nothing', ' \n', { code: 'empty-file' }],
    ['one byte too many', padded(65_537), { code: 'too-large' }],
    ['too many bytes in few characters', exampleWith('example', '가'.repeat(22_000)), { code: 'too-large' }],
    ['Latin-1', Buffer.from(exampleWith('fountain', 'fontäne'), 'latin1'), { code: 'not-text', line: 8 }],
    ['UTF-16 without its mark', utf16(EXAMPLE_TEXT), { code: 'not-text' }],
    ['a picture', Buffer.from('89504e470d0a1a0a0000000d', 'hex'), { code: 'not-text' }],
    [
      'a missing comma',
      exampleWith('"up" },', '"up" }'),
      { code: 'not-json', line: 6, column: 5, found: '"{"' },
    ],
    ['a trailing comma', exampleWith('true }', 'true },'), { code: 'not-json', line: 7, found: '"]"' }],
    ['curly quotes', exampleWith('"cols"', '“cols”'), { code: 'not-json', line: 3, found: '"“cols”"' }],
    ['a comment', exampleWith('"queue"', '// guests\n"queue"'), { code: 'not-json', line: 9 }],
    ['its end cut off', EXAMPLE_TEXT.slice(0, -3), { code: 'not-json', line: 10, found: '' }],
    ['two levels', EXAMPLE_TEXT + EXAMPLE_TEXT, { code: 'not-json', line: 12 }],
    ['endless nesting', '['.repeat(60_000), { code: 'not-json', line: 1 }],
    ['a list', `[${EXAMPLE_TEXT}]`, { code: 'wrong-type', field: '', expected: 'object' }],
    [
      'a repeated field',
      exampleWith('"minBays"', '"Plaza": 5, "minBays"'),
      { code: 'repeated-field', field: 'plaza', line: 10 },
    ],
    [
      'a misspelt field of a ride',
      exampleWith('"rail"', '"rails"'),
      { code: 'unknown-field', field: 'rides[1].rails', line: 6 },
    ],
    [
      'a misspelt optional field',
      exampleWith('obstacles', 'obstacle'),
      { code: 'unknown-field', field: 'obstacle', line: 8 },
    ],
    [
      'a missing field',
      exampleWith(', "dir": "up"', ''),
      { code: 'missing-field', field: 'rides[0].dir', line: 5 },
    ],
    [
      'a wrong value',
      exampleWith('"left"', '"west"'),
      { code: 'not-one-of', field: 'rides[1].dir', line: 6 },
    ],
    [
      'a wrong value after CRLF',
      exampleWith('b+2', 'b+1').replaceAll('\n', '\r\n'),
      { field: 'solution', line: 10 },
    ],
  ])('with %s is refused, and says where', (_, file, finding) => {
    expect(read(file).error).toMatchObject([finding]);
  });
});
