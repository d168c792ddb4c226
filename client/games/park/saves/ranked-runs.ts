import { computed, signal } from '@preact/signals';
import * as z from 'zod/mini';
import { boardHash } from '../../../../engine/park/board-hash.ts';
import type { Puzzle } from '../../../../engine/park/level.ts';
import { compareScores, type Score } from '../../../../engine/park/score.ts';
import type { ScoreAnswer } from '../../../../worker/ranking/types.ts';
import type { Card } from '../../../../worker/visits/types.ts';
import { api, requestAsOwner } from '../../../online/api.ts';
import { isDayOver } from '../../../online/clock.ts';
import { cargo, Outbox } from '../../../online/outbox.ts';
import { isErased } from '../../../online/player.ts';
import type { Reply } from '../../../online/request.ts';
import { profileKey } from '../../../platform/profile.ts';
import { createStore } from '../../../platform/store.ts';

/** Older and worse runs than these make room, so that a player who never signs up stores a bounded amount. */
const MOST_RUNS = 40;

const played = { date: z.string(), score: z.object({ stars: z.int(), peak: z.int(), ms: z.int() }) };

const request = z.object({
  moves: z.string(),
  times: z.array(z.int()),
  board: z.string(),
  tries: z.optional(z.int()),
});

const runSchema = z.union([
  z.object({
    ...played,
    state: z.literal('waiting'),
    request,
    /** The end of the server's `Retry-After`, on this device's clock. */
    notBeforeMs: z.number(),
  }),
  z.object({
    ...played,
    state: z.literal('sent'),
    /** The run and the accounts that have it, so that it can outlast their erasure. It is still `sent` without them. */
    copy: z.optional(z.object({ request, sentTo: z.array(z.string()) })),
  }),
  z.object({ ...played, state: z.literal('refused'), code: z.string() }),
]);

export type OutboxRun = z.infer<typeof runSchema>;
type WaitingRun = Extract<OutboxRun, { state: 'waiting' }>;

/** A run only moves forward through these, so two tabs' copies merge to the one that got further. */
const STAGES = ['waiting', 'refused', 'sent'];

function mergeRuns(a: readonly OutboxRun[], b: readonly OutboxRun[]): readonly OutboxRun[] {
  const waitOf = (run: OutboxRun) => (run.state === 'waiting' ? run.notBeforeMs : 0);
  const accountsOf = (run: OutboxRun) => (run.state === 'sent' ? (run.copy?.sentTo.length ?? 0) : 0);
  return [...a, ...b]
    .sort(
      (x, y) =>
        y.date.localeCompare(x.date) ||
        compareScores(x.score, y.score) ||
        STAGES.indexOf(y.state) - STAGES.indexOf(x.state) ||
        waitOf(y) - waitOf(x) ||
        accountsOf(y) - accountsOf(x),
    )
    .filter((run, index, sorted) => sorted.findIndex((each) => isRun(each, run.date, run.score)) === index)
    .slice(0, MOST_RUNS);
}

/** A date and a score identify a run: the daily clock never goes back, so no two runs end at the same time. */
export function isRun(run: OutboxRun, date: string, score: Score): boolean {
  return run.date === date && compareScores(run.score, score) === 0;
}

export const savedRankedRuns = createStore<readonly OutboxRun[]>({
  key: profileKey('outbox'),
  schema: z.array(runSchema),
  initial: [],
  merge: mergeRuns,
});

/**
 * The latest ranked runs and what became of each: the newest day first, and the best of a day first. A run is ranked
 * once. Only if its account is erased while its day takes scores does it wait again, for the next.
 */
export const rankedRuns = computed(() =>
  savedRankedRuns.value.map((run): OutboxRun => {
    if (run.state !== 'sent' || !run.copy?.sentTo.every(isErased) || isDayOver(run.date)) return run;
    return { date: run.date, score: run.score, state: 'waiting', request: run.copy.request, notBeforeMs: 0 };
  }),
);

function recordRun(run: OutboxRun): void {
  savedRankedRuns.update((runs) => mergeRuns(runs, [run]));
}

/** Records that an account has answered a run. A refusal shows only if no account has ever taken it. */
function recordAnswer({ date, score, request }: WaitingRun, playerId: string, refusal?: string): void {
  const before = savedRankedRuns.value.find((run) => isRun(run, date, score));
  if (refusal && before?.state !== 'sent') recordRun({ date, score, state: 'refused', code: refusal });
  else {
    const others = before?.state === 'sent' ? (before.copy?.sentTo ?? []) : [];
    recordRun({ date, score, state: 'sent', copy: { request, sentTo: [...new Set([...others, playerId])] } });
  }
}

/** What the server said to the latest run, which spares asking it for the rank and the rest of the result. */
export const lastAnswer = signal<
  { date: string; playerId: string; answer: ScoreAnswer & Card; atMs: number } | undefined
>(undefined);

async function sendRun({ date, score, request }: WaitingRun, playerId: string): Reply<ScoreAnswer & Card> {
  const day = api.daily[':date'];
  const facts = cargo.peek()?.(playerId);
  const json = { ...request, with: 'card', sync: facts?.sync } as const;
  const reply = await requestAsOwner<ScoreAnswer & Card>(() => day.scores.$post({ param: { date }, json }));
  if (reply.ok) facts?.takeAnswer(reply.value.sync);
  if (reply.ok || reply.error.code !== 'day-closed') return reply;

  // An earlier try may have arrived in time, and only its answer been lost.
  const standing = await requestAsOwner(() =>
    day.ranking.me.$get({ param: { date }, query: { with: 'card' } }),
  );
  if (!standing.ok) return standing;
  const { value } = standing;
  return value.best && compareScores(value.best, score) === 0 ? { ok: true, value } : reply;
}

export const outbox = new Outbox<WaitingRun, ScoreAnswer & Card>({
  next() {
    // An update reads storage first, where another tab may have recorded an answer.
    if (savedRankedRuns.value.length > 0) savedRankedRuns.update((runs) => runs);
    return rankedRuns.value.find((run) => run.state === 'waiting');
  },
  send: sendRun,
  postpone: (run, notBeforeMs) => recordRun({ ...run, notBeforeMs }),
  settle(run, playerId, reply) {
    if (reply.ok) lastAnswer.value = { date: run.date, playerId, answer: reply.value, atMs: Date.now() };
    recordAnswer(run, playerId, reply.ok ? undefined : reply.error.code);
  },
});

interface ClearedRun {
  readonly date: string;
  readonly puzzle: Puzzle;
  readonly moves: string;
  /** The daily clock at each move, in whole milliseconds. */
  readonly times: readonly number[];
  readonly score: Score;
  readonly tries?: number | undefined;
}

/** Stores a run before anything else, so that closing the tab loses nothing, and sends it when it can. */
export function submitRun({ date, puzzle, moves, times, score, tries }: ClearedRun): void {
  const { stars, peak, ms } = score;
  const request = { moves, times: [...times], board: boardHash(puzzle), tries };
  recordRun({ date, score: { stars, peak, ms }, state: 'waiting', request, notBeforeMs: 0 });
  outbox.delay.value = undefined;
  outbox.start();
  void outbox.sendNow();
}
