let started = false;

/**
 * Starts the outbox, sync and offline play. Call it, as often as you like, once the game is playable: storing
 * the game for offline play downloads all of it, which must not compete with the first board.
 */
export function startOnline(): void {
  if (started) return;
  started = true;
  import('./background.ts').then(
    ({ startBackground }) => startBackground(),
    // The connection went just now. Saves wait for the next visit, and nothing is lost.
    () => undefined,
  );
}
