import CRC32 from 'crc-32';
import { type Canvas, STRIDE } from './canvas.ts';
import { CARD_SIZE } from './card.ts';
import { deflateRows, maxDeflatedLength } from './deflate.ts';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const BIT_DEPTH = 8;
const INDEXED_COLOR = 3;
/** More than all but the pixels takes. */
const FRAME_BYTES = 1024;

const CRC_STEP_BYTES = 2048;

const file = new Uint8Array(FRAME_BYTES + maxDeflatedLength(STRIDE * CARD_SIZE.height));
const view = new DataView(file.buffer);
file.set(SIGNATURE);

/**
 * With a palette, because in full colour a card of shaded toys is past the 300 KB that WhatsApp takes. The next call
 * writes over the bytes, so copy them, as a `Response` does.
 */
export function encodePng({ rows, colors }: Canvas): Uint8Array {
  let at = SIGNATURE.length;
  /** `write` puts the chunk's data in place, and answers its length. */
  function chunk(type: string, write: (data: DataView) => number): void {
    const length = write(new DataView(file.buffer, at + 8));
    view.setUint32(at, length);
    new TextEncoder().encodeInto(type, file.subarray(at + 4));
    view.setInt32(at + 8 + length, crcOf(file.subarray(at + 4, at + 8 + length)));
    at += 12 + length;
  }

  chunk('IHDR', (data) => {
    data.setUint32(0, CARD_SIZE.width);
    data.setUint32(4, CARD_SIZE.height);
    data.setUint8(8, BIT_DEPTH);
    data.setUint8(9, INDEXED_COLOR);
    return 13;
  });
  chunk('PLTE', (data) => {
    // Each colour's fourth byte is written over by the next.
    for (let entry = 0; entry < colors.length; entry++) data.setInt32(3 * entry, colors[entry] ?? 0, true);
    return 3 * colors.length;
  });
  chunk('IDAT', (data) => deflateRows(rows, STRIDE, data));
  chunk('IEND', () => 0);
  return file.subarray(0, at);
}

function crcOf(bytes: Uint8Array): number {
  let crc = 0;
  for (let at = 0; at < bytes.length; at += CRC_STEP_BYTES)
    crc = CRC32.buf(bytes.subarray(at, at + CRC_STEP_BYTES), crc);
  return crc;
}
