import type { Scope } from '../http/scope.ts';
import { tolerate } from '../runtime/log.ts';

/** A little more than a slow shard is waited for, so that a part can still come without that shard. */
const PATIENCE_MS = 3000;

/** A part of an answer that is left out if it is not wanted, fails or is slow, so that the rest still arrives. */
export async function optional<Part>(
  { defer }: Scope,
  isWanted: boolean,
  read: () => Promise<Part>,
): Promise<Part | undefined> {
  if (!isWanted) return undefined;
  const reading = tolerate('part-failed', read);
  defer(reading);
  const waiting = new AbortController();
  const timeUp = scheduler.wait(PATIENCE_MS, waiting).then(() => undefined);
  return Promise.race([reading, timeUp]).finally(() => waiting.abort());
}
