import { expect, test } from 'vitest';
import { describeFileProblem } from '../../../engine/level-files/describe.ts';
import { openLevelFile } from '../../../engine/level-files/level-file.ts';

test.each([
  ['{ "cols": 6,\n}', 2, /no trailing comma/],
  ['{ "cat": [0, 4,] }', 1, /no trailing comma/],
  ['```json\n{ "cols": 6 }\n```', 1, /Markdown fence/],
  ['Here is the level:\n\n```\n{ "cols": 6 }\n```', 1, /Markdown fence/],
  ['{ "cols": 6 }\n```', 2, /Markdown fence/],
  ['// mine\n{ "cols": 6 }', 1, /no comments/],
  ['{\n/* wide */ "cols": 6 }', 2, /no comments/],
  ['{ “cols”: 6 }', 1, /straight double quotes/],
  ["{ 'cols': 6 }", 1, /straight double quotes/],
  ['Beat this! https://park.example/c/8/45/2/3', 1, /web address/],
  ['{ "note": "```", "cols" 6 }', 1, /unexpected "6" at column 25/],
  ['{ "cols": 6,, "rows": 8 }', 1, /unexpected ","/],
])('%j is refused with its line and cause', (text, line, cause) => {
  const [finding] = openLevelFile(text, 1024).error;
  expect(finding).toMatchObject({ code: 'not-json', line });
  expect(describeFileProblem(finding)).toMatch(cause);
});

test.each([
  ['integer', '"3"', 'must be a whole number, not "3"; remove the quotes'],
  ['boolean', '"TRUE"', 'must be true or false, not "TRUE"; remove the quotes'],
  ['integer', '"n/a"', 'must be a whole number, not "n/a"'],
])(
  'a value that should be %s and is %s says whether its quotes are the cause',
  (expected, found, message) => {
    expect(describeFileProblem({ code: 'wrong-type', expected, found })).toBe(message);
  },
);
