/** German, French and Finnish often run this much longer than English. */
const EXTRA = 0.4;

/** A catalogue's texts, each 40% longer. A word grows; a phrase says its first words again. */
export function lengthen<Value>(value: Value): Value {
  return lengthened(value, 0) as Value;
}

function lengthened(value: unknown, given: number): unknown {
  if (typeof value === 'string') {
    const count = Math.max(0, Math.ceil((value.length - given) * EXTRA));
    const echo = value.includes(' ') ? ` ${value}` : value.toLowerCase();
    return /\p{Letter}{2}/u.test(value) ? value + echo.slice(0, count).replace(/ $/, 'e') : value;
  }
  if (typeof value === 'function') {
    // The texts that it is given have been lengthened already.
    const lengthOf = (parts: unknown[]): number =>
      parts.filter((part) => typeof part === 'string').join('').length;
    return (...parts: unknown[]) => lengthened(value(...parts), lengthOf(parts));
  }
  if (Array.isArray(value)) return value.map((each) => lengthened(each, 0));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, lengthened(each, 0)]));
}
