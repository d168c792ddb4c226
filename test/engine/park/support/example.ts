export const EXAMPLE_TEXT = `{
  "format": 1, "game": "park", "id": "example",
  "cols": 4, "rows": 4, "bays": 4, "plaza": 4,
  "rides": [
    { "id": "a", "kind": "teacup", "color": "R", "at": [1, 2], "dir": "up" },
    { "id": "b", "kind": "teacup", "color": "B", "at": [0, 1], "dir": "left", "rail": true }
  ],
  "obstacles": [{ "kind": "fountain", "at": [3, 3] }],
  "queue": "R RR R R B B BBB",
  "minBays": 1, "target": 1, "solution": "b+2 a b"
}
`;

export const EXAMPLE = JSON.parse(EXAMPLE_TEXT);

/** The example's text with one part of it rewritten. */
export function exampleWith(part: string | RegExp, replacement: string) {
  const text = EXAMPLE_TEXT.replace(part, replacement);
  if (text === EXAMPLE_TEXT) throw new Error(`The example has no ${part}`);
  return text;
}
