// Keeps the games' facts equal on this device and in the account, for as long as someone is signed in. The device
// keeps a copy of what the account holds, so a request carries only what differs, and its answer only what changed.
// Changes are saved at once and sent late: with a result, when the page is hidden, or once the player has stopped.
import { effect, signal, untracked } from '@preact/signals';
import * as z from 'zod/mini';
import { ok, refuse } from '../../engine/core/result.ts';
import { type Fact, type Facts, groupFacts, isNews, MOST_FACTS_A_SYNC } from '../../engine/site/facts.ts';
import { api, requestAsOwner } from './api.ts';
import { cargo } from './outbox.ts';
import { checkSignIn, news, ownerId } from './player.ts';
import { type Failure, isTemporary, type Reply } from './request.ts';
import { Retry } from './retry.ts';
import { type Copy, copyOf, emptyCopy, HELD, savedCopy } from './synced-copy.ts';

export interface FactSource {
  /** This device's facts. It reads signals, so that a change starts a sync. */
  read(): readonly Fact[];
  /** Merges in the account's facts, of every kind. `valuesOf` picks one kind out, and checks its values. */
  takeIn(facts: Facts): void;
  /** It changes too often to be watched. Its changes go with the next request, or when the page is hidden. */
  readonly canWait?: true;
}

/** The games' stores register within this time, and one request should carry the facts of all. */
const GATHER_MS = 1000;
/** A player who has changed nothing for this long may have left the page open, and gone to another device. */
const QUIET_MS = 300_000;
/** More than this many characters of facts could make a result too large for the server. */
const LONGEST_CARGO = 4000;

const answerSchema = z.object({
  ...HELD,
  startOver: z.optional(z.boolean()),
  next: z.optional(z.string()),
  unsaved: z.optional(z.boolean()),
});
type Answer = z.infer<typeof answerSchema>;

export const syncState = signal<'syncing' | 'synced' | 'behind'>('syncing');

const sources = signal<readonly FactSource[]>([]);
/** Facts that the server has answered, as JSON. One that it dropped, such as a date still to come, is not sent again. */
const answered = new Set<string>();
/** The account that this page has heard from, and when. */
let heard: { readonly id: string; readonly atMs: number } | undefined;
/** Whether the latest attempt to hear from it failed. */
let isBehind = false;
let lastSync = Promise.resolve();
/** The unsent facts as they last stood, and the timer that sends them if they stay so. */
let quiet: { readonly waiting: string; readonly timer?: ReturnType<typeof setTimeout> | undefined } = {
  waiting: '',
};
const retry = new Retry(() => syncIf((id) => unsent(id, watched()).length > 0));

const watched = () => sources.value.filter(({ canWait }) => !canWait);

/** Call once for each store of facts. */
export function keepInSync(source: FactSource): void {
  sources.value = [...sources.peek(), source];
  const id = ownerId.peek();
  if (id !== undefined && id === heard?.id) source.takeIn(copyOf(id).facts);
}

/** Sends what is unsent, and fetches what other devices did. */
export const syncAll = (): Promise<void> => syncIf(() => true);

/** Makes no request if the account has all that this device knows. */
export async function sendUnsent(): Promise<void> {
  if (retry.isToldToWait(0)) retry.schedule();
  else await syncIf(hasUnsent);
}

/** Makes no request if the account was heard from within this time. */
export async function catchUp(withinMs: number): Promise<void> {
  if (!retry.isToldToWait(0)) await syncIf(() => Math.abs(Date.now() - (heard?.atMs ?? 0)) >= withinMs);
}

/** It is decided only once the requests under way have been answered, since they may leave nothing to do. */
function syncIf(isDue: (id: string) => boolean): Promise<void> {
  const attempt = async (): Promise<void> => {
    const failure = ownerId.peek() === undefined ? undefined : await checkSignIn();
    const id = ownerId.peek();
    if (id === undefined || !(isBehind || id !== heard?.id || isDue(id))) return;
    retry.cancel();
    finish(id, failure ?? (await exchangeAll(id)));
  };
  lastSync = lastSync.then(attempt, attempt);
  return lastSync;
}

const textOf = ({ kind, key, value }: Fact): string => JSON.stringify([kind.name, key, value]);

function unsent(playerId: string, among: readonly FactSource[]): Fact[] {
  const { facts } = copyOf(playerId);
  return among
    .flatMap((source) => source.read())
    .filter((fact) => isNews(fact, fact.kind.value.safeParse(facts[fact.kind.name]?.[fact.key]).data))
    .filter((fact) => !answered.has(textOf(fact)));
}

const hasUnsent = (id: string): boolean => unsent(id, sources.peek()).length > 0;

function finish(id: string, failure?: Failure): void {
  isBehind = failure !== undefined;
  if (!failure) retry.succeed();
  else if (isTemporary(failure)) retry.fail(failure);
  syncState.value = failure ? 'behind' : unsent(id, watched()).length > 0 ? 'syncing' : 'synced';
}

/** One request, unless there is more to send than one may carry, or the copy turns out to be wrong. */
async function exchangeAll(id: string): Promise<Failure | undefined> {
  for (let isDone = false; !isDone; ) {
    const waiting = unsent(id, sources.peek());
    const sent = waiting.slice(0, MOST_FACTS_A_SYNC);
    let reply = await exchange(copyOf(id), sent);
    // The account may have been restored from a backup, and lack what the copy says that it has.
    const startsOver = reply.ok && reply.value.startOver;
    if (startsOver) reply = await exchange(emptyCopy(id), []);
    if (!reply.ok) return reply.error;
    // The answer is another account's, whose own sync is about to start.
    if (ownerId.peek() !== id) return undefined;

    if (startsOver) answered.clear();
    takeIn({ ...reply.value, playerId: id }, reply.value.unsaved ? [] : sent, Date.now());
    if (reply.value.unsaved) return { code: 'unavailable' };
    isDone = sent.length === waiting.length && !startsOver;
  }
  return undefined;
}

function takeIn({ playerId, facts, revision }: Copy, sent: readonly Fact[], atMs: number): void {
  // Another tab's copy may be later than this one. That only costs a fact being sent or fetched again.
  savedCopy.update(() => ({ playerId, facts, revision }));
  for (const fact of sent) answered.add(textOf(fact));
  heard = { id: playerId, atMs };
  for (const source of sources.peek()) source.takeIn(facts);
}

/** Takes an answer that came with another request's. If it is missing or leaves more to do, a sync of its own follows. */
function takeAlongside(before: Copy, sent: readonly Fact[], given: unknown, atMs = Date.now()): void {
  if (ownerId.peek() !== before.playerId) return;
  const answer = answerSchema.safeParse(given).data;
  if (answer && !answer.startOver && !answer.next && !answer.unsaved) {
    takeIn({ ...before, facts: joined(before.facts, answer.facts), revision: answer.revision }, sent, atMs);
    finish(before.playerId);
  } else isBehind = true;
  retry.schedule(GATHER_MS);
}

function joined(facts: Copy['facts'], changed: Copy['facts']): Copy['facts'] {
  const kinds = Object.entries(changed).map(([kind, values]) => [kind, { ...facts[kind], ...values }]);
  return { ...facts, ...Object.fromEntries(kinds) };
}

/** Sends some facts, and gives the copy with all that has changed. A long history comes in several answers. */
async function exchange(copy: Copy, sent: readonly Fact[]): Reply<Answer> {
  const since = copy.revision;
  let { facts } = copy;
  let first: Answer | undefined;
  for (let after: string | undefined; ; ) {
    const json = after ? { since, after, facts: {} } : { since, facts: groupFacts(sent) };
    // The page may be closing, which would cut an ordinary request off.
    const options = { init: { keepalive: true } };
    const reply = await requestAsOwner(() => api.me.sync.$post({ json }, options));
    if (!reply.ok) return reply;
    const answer = answerSchema.safeParse(reply.value).data;
    if (!answer) return refuse({ code: 'malformed' });
    first ??= answer;
    facts = joined(facts, answer.facts);
    if (!answer.next || answer.startOver) return ok({ ...first, facts });
    after = answer.next;
  }
}

cargo.value = (id) => {
  const [before, waiting] = [copyOf(id), unsent(id, sources.peek())];
  const sent = JSON.stringify(groupFacts(waiting)).length <= LONGEST_CARGO ? waiting : [];
  return {
    sync: { since: before.revision, facts: groupFacts(sent) },
    takeAnswer: (answer) => takeAlongside(before, sent, answer),
  };
};

effect(() => {
  const told = news.value;
  if (told) untracked(() => takeAlongside(told.before, [], told.answer, told.atMs));
});

effect(() => {
  const id = ownerId.value;
  if (id !== heard?.id) {
    heard = undefined;
    answered.clear();
  }
  const waiting = id === undefined ? '' : unsent(id, watched()).map(textOf).join();
  // The sources also read the clock, whose ticks must not put the request off.
  if (waiting !== quiet.waiting) {
    clearTimeout(quiet.timer);
    quiet = { waiting, timer: waiting ? setTimeout(sendUnsent, QUIET_MS) : undefined };
  }
  if (id === undefined || (heard && !waiting)) return;
  syncState.value = 'syncing';
  if (!heard) retry.schedule(GATHER_MS);
});

addEventListener('online', syncAll);
addEventListener('pagehide', () => syncIf(hasUnsent));
document.addEventListener('visibilitychange', () => document.hidden && syncIf(hasUnsent));
