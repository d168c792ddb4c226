// What we use of `@exodus/bytes`. Its own types would bring Node's globals into the engine, the Worker and the client,
// so tsconfig.base.json points the compiler here.

/** Decodes by the byte-order mark, or else as UTF-8. Damaged bytes become U+FFFD. */
export function legacyHookDecode(bytes: Uint8Array): string;

export function getBOMEncoding(bytes: ArrayBuffer): 'utf-8' | 'utf-16le' | 'utf-16be' | null;
