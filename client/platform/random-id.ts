/** 16 hex digits. `crypto.randomUUID` is missing over plain HTTP, as when a phone plays from a laptop's server. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => (byte % 16).toString(16)).join('');
}
