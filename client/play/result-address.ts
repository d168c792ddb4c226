// A result's address is its play screen's with `#result`, or with `&result` after a fragment that was already there.
// The result itself is kept in the history entry, so it outlasts a reload and Back, and no other tab can replace it.
import * as z from 'zod/mini';
import { entryNote, goBack, navigate } from '../ui/navigation.ts';
import type { Arrival } from './sitting.ts';

const MARK = /[#&]result$/;

const played = entryNote('played', z.object({ key: z.string(), result: z.optional(z.unknown()) }));

/** The key of the board that the player is on their way to start afresh. */
let restarting: string | undefined;

/** Goes back to the board of this key, for a new run. */
export function goBackToRestart(key: string, fallback: string): void {
  restarting = key;
  goBack(fallback);
}

/** The address of the play screen that is showing, without its result. */
export function playAddress(): string {
  return location.href.replace(MARK, '');
}

/** How the player has come to the board of this key. */
export function arrivalAt(key: string): Arrival {
  const note = played.read();
  const isBack = note?.key === key;
  return {
    isBack,
    wantsRestart: restarting === key,
    namesResult: MARK.test(location.hash),
    result: isBack ? note.result : undefined,
  };
}

/** Makes the address and the history entry say whether the board of this key has a result. */
export function showInAddress(key: string, result: unknown): void {
  restarting = undefined;
  const play = playAddress();
  const address = result === undefined ? play : `${play}${play.includes('#') ? '&' : '#'}result`;
  if (address !== location.href) navigate(address, { replace: true });
  played.write({ key, result });
}
