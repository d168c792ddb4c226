// Past the free plan's requests for a day, the Worker stops. So as they run out, it asks for fewer that are optional.
import { askCaretaker } from '../db/caretakers.ts';
import { FREE_PLAN } from '../db/room.ts';
import type { Scope, Shed } from '../http/scope.ts';
import { tolerate } from '../runtime/log.ts';
import { Memory } from '../runtime/memory.ts';

/** One request in this many is reported, and stands for them all. Near the quota that errs by about 4%. */
export const REQUESTS_A_SAMPLE = 100;
export const SHED_KEY = 'shed';

/** The share of the quota from which each goes. */
const SHED_FROM: readonly (readonly [Shed, number])[] = [
  ['counts', 0.7],
  ['cards', 0.85],
];
const ASK_EVERY_MS = 300_000;

export interface ShedNotice {
  readonly day: number;
  readonly shed: readonly Shed[];
}

/** The quota's days begin at 00:00 UTC. */
export const quotaDayOf = (nowMs: number): number => Math.floor(nowMs / 86_400_000);

export function shedAfter(requests: number): Shed[] {
  return SHED_FROM.flatMap(([what, share]) => (requests >= share * FREE_PLAN.requests ? [what] : []));
}

/** An isolate's part: it reports its sample to the first caretaker, which tells every isolate through KV what to shed. */
export class Shedding {
  readonly #notices = new Memory<readonly Shed[]>(1);

  /** Call once for each request. */
  async note(scope: Scope): Promise<readonly Shed[]> {
    const { PLAN, BOARDS, nowMs, defer } = scope;
    if (PLAN !== 'free') return [];
    if (Math.random() * REQUESTS_A_SAMPLE < 1)
      defer(tolerate('upkeep-failed', () => askCaretaker(scope, 0, (first) => first.addSample(nowMs))));

    const period = String(Math.floor(nowMs / ASK_EVERY_MS));
    const read = async () => {
      const notice = await tolerate('kv-read-failed', () => BOARDS.get<ShedNotice>(SHED_KEY, 'json'));
      return notice?.day === quotaDayOf(nowMs) ? notice.shed : [];
    };
    return this.#notices.get(period) ?? this.#notices.load(scope, period, read);
  }
}
