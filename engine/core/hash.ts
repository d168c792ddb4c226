/** Scrambles 32 bits so that each bit of the input affects every bit of the output. One to one. */
export function scramble(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** An unsigned 32-bit hash, the same on every runtime. It tells texts apart; it does not resist forgery. */
export function hashText(text: string, salt = 0): number {
  let hash = scramble(salt + text.length);
  for (let index = 0; index < text.length; index++) {
    hash = scramble(hash + text.charCodeAt(index) + 0x9e3779b9);
  }
  return hash >>> 0;
}
