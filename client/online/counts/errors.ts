import { BATCH_LIMITS, type ClientError } from '../../../engine/site/counts.ts';

/** Every engine writes a frame's place in this way. Frames of extensions and of a chat app's own scripts do not match. */
const FRAME = /(https?:\/\/[^/\s]+)\/assets\/([\w.-]{1,64}\.js:\d+:\d+)/g;

/** Nothing for an error that was not thrown in the game's own code. */
export function describeError(thrown: unknown): ClientError | undefined {
  if (!(thrown instanceof Error)) return undefined;
  const stack = [...(thrown.stack ?? '').matchAll(FRAME)]
    .flatMap(([, origin, place]) => (origin === location.origin && place ? [place] : []))
    .slice(0, BATCH_LIMITS.frames);
  // This module is bundled into the first script, whose hash changes with any of the others.
  const release = /-([\w-]{8})\.js$/.exec(import.meta.url)?.[1] ?? 'unknown';
  const type = /^[A-Za-z]{1,40}$/.test(thrown.name) ? thrown.name : 'Error';
  return stack.length > 0 ? { release, type, stack } : undefined;
}
