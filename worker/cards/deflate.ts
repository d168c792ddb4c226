/**
 * A zlib stream for rows of pixels, in RFC 1951's fixed codes. It looks for a repeat only in the row above and in the
 * pixel before, which makes it three times as quick as zlib's quickest level. `CompressionStream` has no levels, and
 * alone would pass the free plan's CPU limit.
 */

/** Pixels are compared, and written, four at a time. */
const WORD = 4;
const MAX_MATCH = 256;
const END_OF_BLOCK = 256;
const ADLER_MODULUS = 65_521;
/** The sums stay within 31 bits for this many bytes. */
const ADLER_BLOCK = 3800;

/** A code's bits in the order they are written, above five bits that count them. */
function code(bits: number, count: number): number {
  return (bits << 5) | count;
}

function reversed(value: number, count: number): number {
  let bits = 0;
  for (let bit = 0; bit < count; bit++) bits = (bits << 1) | ((value >> bit) & 1);
  return code(bits, count);
}

function joined(first: number, second: number): number {
  return code((first >> 5) | ((second >> 5) << (first & 31)), (first & 31) + (second & 31));
}

const SYMBOLS = Int32Array.from({ length: 286 }, (_, symbol) => {
  if (symbol < 144) return reversed(0x30 + symbol, 8);
  if (symbol < 256) return reversed(0x100 + symbol, 9);
  return symbol < 280 ? reversed(symbol - 256, 7) : reversed(0xc0 + symbol - 280, 8);
});

const LENGTHS = Int32Array.from({ length: MAX_MATCH + 1 }, (_, length) => {
  const over = Math.max(0, length - 3);
  const extra = Math.max(0, 29 - Math.clz32(over));
  return joined(SYMBOLS[257 + 4 * extra + (over >> extra)] ?? 0, code(over % (1 << extra), extra));
});

function distanceCode(distance: number): number {
  const over = distance - 1;
  const extra = Math.max(0, 30 - Math.clz32(over));
  return joined(reversed(2 * extra + (over >> extra), 5), code(over % (1 << extra), extra));
}

/** Nine bits a byte at worst, and the header, the checksum and a word that is written past the end. */
export function maxDeflatedLength(length: number): number {
  return Math.ceil((length * 9) / 8) + 16;
}

/** Writes into `output`, and answers how many bytes that took. */
export function deflateRows(rows: Uint8Array, stride: number, output: DataView): number {
  const input = new DataView(rows.buffer, rows.byteOffset, rows.length);
  output.setUint16(0, 0x7801);
  const end = writeBlock(input, stride, output);
  output.setInt32(end, adler32(input));
  return end + 4;
}

/** How far a block has come: the next byte to read and to write, and the bits that wait until they fill a byte. */
interface Cursor {
  at: number;
  written: number;
  bits: number;
  count: number;
}

function writeBlock(input: DataView, stride: number, output: DataView): number {
  const length = input.byteLength;
  // The three bits open the last block, in fixed codes.
  const cursor = { at: 0, written: 2, bits: 0b011, count: 3 };
  while (cursor.at + WORD <= length) writeRow(input, stride, output, cursor);
  let { at, written, bits, count } = cursor;
  for (; at <= length; at++) {
    const last = SYMBOLS[at < length ? input.getUint8(at) : END_OF_BLOCK] ?? 0;
    bits |= (last >> 5) << count;
    count += last & 31;
    output.setInt32(written, bits, true);
    written += count >> 3;
    bits >>= count & ~7;
    count &= 7;
  }
  return written + Math.sign(count);
}

/** Writes about a row's worth. The lines that write bits are repeated, as a call would be slow. */
function writeRow(input: DataView, stride: number, output: DataView, cursor: Cursor): void {
  const length = input.byteLength;
  const symbols = SYMBOLS;
  const above = distanceCode(stride);
  const before = distanceCode(1);
  let { at, written, bits, count } = cursor;
  for (const last = Math.min(at + stride, length - WORD); at <= last; ) {
    const word = input.getInt32(at, true);
    let distance = 0;
    if (at >= stride && word === input.getInt32(at - stride, true)) distance = stride;
    else if (at > 0 && word === input.getInt32(at - 1, true)) distance = 1;

    let first: number;
    let second: number;
    if (distance === 0) {
      first = joined(symbols[word & 255] ?? 0, symbols[(word >> 8) & 255] ?? 0);
      second = joined(symbols[(word >> 16) & 255] ?? 0, symbols[word >>> 24] ?? 0);
      at += WORD;
    } else {
      const matched = matchLength(input, at, distance, Math.min(at + MAX_MATCH, length));
      first = LENGTHS[matched] ?? 0;
      second = distance === 1 ? before : above;
      at += matched;
    }
    bits |= (first >> 5) << count;
    count += first & 31;
    output.setInt32(written, bits, true);
    written += count >> 3;
    bits = (bits >> (count & ~7)) | ((second >> 5) << (count & 7));
    count = (count & 7) + (second & 31);
    output.setInt32(written, bits, true);
    written += count >> 3;
    bits >>= count & ~7;
    count &= 7;
  }
  cursor.at = at;
  cursor.written = written;
  cursor.bits = bits;
  cursor.count = count;
}

function matchLength(input: DataView, start: number, distance: number, limit: number): number {
  let at = start + WORD;
  for (; at + WORD <= limit; at += WORD) {
    const differing = input.getInt32(at) ^ input.getInt32(at - distance);
    if (differing !== 0) return at + (Math.clz32(differing) >> 3) - start;
  }
  return at - start;
}

function adler32(input: DataView): number {
  const wholeWords = input.byteLength & ~3;
  let sums = 1;
  for (let at = 0; at < wholeWords; at += ADLER_BLOCK)
    sums = addWords(input, at, Math.min(at + ADLER_BLOCK, wholeWords), sums);
  for (let at = wholeWords; at < input.byteLength; at++) {
    const sum = ((sums & 0xffff) + input.getUint8(at)) % ADLER_MODULUS;
    sums = ((((sums >>> 16) + sum) % ADLER_MODULUS) << 16) | sum;
  }
  return sums;
}

/** Four bytes at a step: each product gathers a weighted sum of two of them in its top half. */
function addWords(input: DataView, start: number, end: number, sums: number): number {
  let sum = sums & 0xffff;
  let sumOfSums = sums >>> 16;
  for (let at = start; at < end; at += 4) {
    const word = input.getInt32(at, true);
    const even = word & 0xff00ff;
    const odd = (word >> 8) & 0xff00ff;
    sumOfSums = (sumOfSums + (sum << 2) + ((Math.imul(even, 0x40002) + Math.imul(odd, 0x30001)) >>> 16)) | 0;
    sum = (sum + (Math.imul(even + odd, 0x10001) >>> 16)) | 0;
  }
  return ((sumOfSums % ADLER_MODULUS) << 16) | (sum % ADLER_MODULUS);
}
