import type { DailyAnswer } from '../../../../../worker/boards/types.ts';
import { type ApiResponse, type Reply, request, SHORT_WAIT_MS } from '../../../../online/request.ts';
import { wait } from '../../../../platform/wait.ts';

declare global {
  interface Window {
    /** On the way to today's park, index.html asks for it before the game has arrived. */
    earlyDaily?: { readonly sentAtMs: number; readonly response: ApiResponse<DailyAnswer> } | undefined;
  }
}

/** The answer to the page's own request for today's park, if it made one. It is given only once. */
export function takeEarlyAnswer(): Promise<Awaited<Reply<DailyAnswer>> | undefined> | undefined {
  const early = window.earlyDaily;
  window.earlyDaily = undefined;
  if (!early) return undefined;
  return Promise.race([
    request(() => early.response, early.sentAtMs),
    wait(SHORT_WAIT_MS).then(() => undefined),
  ]);
}
