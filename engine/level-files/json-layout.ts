/** JSON on one line, spaced as a person would write it. Fields that are `undefined` are left out. */
export function inlineJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inlineJson).join(', ')}]`;
  if (typeof value === 'object' && value !== null) return `{ ${inlineFields(value)} }`;
  return JSON.stringify(value);
}

/**
 * One JSON object laid out to be read and compared: each of `lines` holds the fields that share a line, and a list
 * of several objects takes a line for each.
 */
export function layOutJson(lines: readonly object[]): string {
  const texts = lines.map((fields) => inlineFields(fields, listByLine)).filter((text) => text !== '');
  return `{\n  ${texts.join(',\n  ')}\n}\n`;
}

function inlineFields(fields: object, format = inlineJson): string {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${JSON.stringify(name)}: ${format(value)}`)
    .join(', ');
}

/** A line for each would be too much for a list of numbers or of cells. */
function isNumbers(value: unknown): boolean {
  return Array.isArray(value) ? value.every(isNumbers) : Number.isInteger(value);
}

function listByLine(value: unknown): string {
  if (!Array.isArray(value) || value.length < 2 || isNumbers(value)) return inlineJson(value);
  return `[\n    ${value.map(inlineJson).join(',\n    ')}\n  ]`;
}
