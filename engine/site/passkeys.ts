/** The page checks this too, since a device that made one more would keep a passkey that opens nothing. */
export const MOST_PASSKEYS = 10;
