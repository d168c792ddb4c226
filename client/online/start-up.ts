import { withTexts } from '../texts/language.ts';
import { declareNameFonts } from '../ui/name-fonts.ts';
import { ownerId } from './player.ts';

type Background = typeof import('./background.ts');
type Load = () => Promise<unknown>;

let games: readonly Load[] = [];
let started: Promise<Background | undefined> | undefined;

/** Takes the module of each game that registers what it sends and syncs. They are fetched with the rest. */
export function connectGames(loads: readonly Load[]): void {
  games = loads;
}

/**
 * Starts the outbox, sync and offline play. Call it, as often as you like, once the game is playable: storing
 * the game for offline play downloads all of it, which must not compete with the first board.
 */
export function startOnline(): Promise<Background | undefined> {
  started ??= withTexts(Promise.all([import('./background.ts'), ...games.map((load) => load())])).then(
    ([background]) => {
      background.startBackground();
      return background;
    },
    // The download failed. Some browsers never retry a failed import, and there results wait for the next visit.
    () => {
      started = undefined;
      addEventListener('online', startOnline, { once: true });
      return undefined;
    },
  );
  return started;
}

/** Sends the player's unsent facts without the usual wait. For a guest it does nothing, and fetches nothing. */
export async function sendNow(): Promise<void> {
  if (ownerId.peek() !== undefined) await (await startOnline())?.sendUnsent();
}

/** Fetches what the player's other devices did, unless that was heard within this time. */
export async function catchUp(withinMs: number): Promise<void> {
  if (ownerId.peek() !== undefined) await (await startOnline())?.catchUp(withinMs);
}

let resolveStartedUp = (): void => {};
/** Resolves once a download no longer competes with the first board. */
export const startedUp = new Promise<void>((resolve) => {
  resolveStartedUp = resolve;
});

/** Fetches all that the first screen did not need. Call it when a board is playable, or a menu has stood a while. */
export function finishStartUp(): void {
  resolveStartedUp();
  void startOnline();
  // Otherwise the first dialog would open in a mixture of fonts.
  for (const face of document.fonts) if (!face.family.includes('Names')) face.load().catch(() => undefined);
  declareNameFonts();
}
