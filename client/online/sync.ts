// Keeps the games' facts equal on this device and in the account, for as long as someone is signed in. The device
// keeps a copy of what the account holds, so a request carries only what differs, and its answer only what changed.
import { effect, signal, untracked } from '@preact/signals';
import * as z from 'zod/mini';
import { ok, refuse } from '../../engine/core/result.ts';
import { type Fact, type Facts, groupFacts, isNews, MOST_FACTS_A_SYNC } from '../../engine/site/facts.ts';
import { profileKey } from '../platform/profile.ts';
import { createStore } from '../platform/store.ts';
import { api, requestAsOwner } from './api.ts';
import { ownerId } from './player.ts';
import { type Failure, isTemporary, type Reply } from './request.ts';
import { Retry } from './retry.ts';

export interface FactSource {
  /** This device's facts. It reads signals, so that a change starts a sync. */
  read(): readonly Fact[];
  /** Merges in the account's facts, of every kind. `valuesOf` picks one kind out, and checks its values. */
  takeIn(facts: Facts): void;
  /** Its changes start no request of their own. They go with the next, or when the page is hidden. */
  readonly canWait?: true;
}

/** A clear changes several facts in quick succession, and one request should carry them all. */
const GATHER_MS = 1000;

const held = {
  facts: z.record(z.string(), z.record(z.string(), z.unknown())),
  revision: z.number(),
};
const answerSchema = z.object({ ...held, startOver: z.optional(z.boolean()), next: z.optional(z.string()) });
const copySchema = z.object({ playerId: z.string(), ...held });
type Answer = z.infer<typeof answerSchema>;
type Copy = z.infer<typeof copySchema>;

const emptyCopy = (playerId: string): Copy => ({ playerId, facts: {}, revision: 0 });

/** It has every kind that the account has, so a kind that a later release first reads is already here. */
const saved = createStore({ key: profileKey('synced'), schema: copySchema, initial: emptyCopy('') });

export const syncState = signal<'syncing' | 'synced' | 'behind'>('syncing');

const sources = signal<readonly FactSource[]>([]);
/** Facts that the server has answered, as JSON. One that it dropped, such as a date still to come, is not sent again. */
const answered = new Set<string>();
/** The account that this page has heard from. */
let heardFrom: string | undefined;
let lastSync = Promise.resolve();
const retry = new Retry(syncAll);

/** Call once for each store of facts. */
export function keepInSync(source: FactSource): void {
  sources.value = [...sources.peek(), source];
  const id = ownerId.peek();
  if (id !== undefined && id === heardFrom) source.takeIn(copyOf(id).facts);
}

/** Sends what is unsent, and fetches what other devices did. */
export function syncAll(): Promise<void> {
  lastSync = lastSync.then(sync, sync);
  return lastSync;
}

export async function syncUnlessToldToWait(): Promise<void> {
  if (!retry.isToldToWait(0)) await syncAll();
}

function copyOf(playerId: string): Copy {
  return saved.value.playerId === playerId ? saved.value : emptyCopy(playerId);
}

const textOf = ({ kind, key, value }: Fact): string => JSON.stringify([kind.name, key, value]);

function unsent(playerId: string, among: readonly FactSource[]): Fact[] {
  const { facts } = untracked(() => copyOf(playerId));
  return among
    .flatMap((source) => source.read())
    .filter((fact) => isNews(fact, fact.kind.value.safeParse(facts[fact.kind.name]?.[fact.key]).data))
    .filter((fact) => !answered.has(textOf(fact)));
}

async function sync(): Promise<void> {
  retry.cancel();
  const id = ownerId.peek();
  if (id === undefined) return;

  const failure = await exchangeAll(id);
  if (!failure) {
    retry.succeed();
    // A change made while a request was under way has scheduled another.
    syncState.value = retry.isScheduled ? 'syncing' : 'synced';
    return;
  }
  syncState.value = 'behind';
  if (isTemporary(failure)) retry.fail(failure);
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

    const { facts, revision } = reply.value;
    // Another tab's copy may be later than this one. That only costs a fact being sent or fetched again.
    saved.update(() => ({ playerId: id, facts, revision }));
    if (startsOver) answered.clear();
    for (const fact of sent) answered.add(textOf(fact));
    heardFrom = id;
    for (const source of sources.peek()) source.takeIn(facts);
    isDone = sent.length === waiting.length && !startsOver;
  }
  return undefined;
}

/** Sends some facts, and gives the copy with all that has changed. A long history comes in several answers. */
async function exchange(copy: Copy, sent: readonly Fact[]): Reply<Answer> {
  const since = copy.revision;
  const facts = { ...copy.facts };
  let first: Answer | undefined;
  for (let after: string | undefined; ; ) {
    const json = after ? { since, after, facts: {} } : { since, facts: groupFacts(sent) };
    // A hidden page may be closing, which would cut an ordinary request off.
    const options = { init: { keepalive: document.hidden } };
    const reply = await requestAsOwner(() => api.me.sync.$post({ json }, options));
    if (!reply.ok) return reply;
    const answer = answerSchema.safeParse(reply.value).data;
    if (!answer) return refuse({ code: 'malformed' });
    first ??= answer;
    for (const [kind, values] of Object.entries(answer.facts)) facts[kind] = { ...facts[kind], ...values };
    if (!answer.next || answer.startOver) return ok({ ...first, facts });
    after = answer.next;
  }
}

effect(() => {
  const id = ownerId.value;
  if (id !== heardFrom) {
    heardFrom = undefined;
    answered.clear();
  }
  const pressing = sources.value.filter(({ canWait }) => !canWait);
  if (id !== undefined && (unsent(id, pressing).length > 0 || heardFrom === undefined)) {
    syncState.value = 'syncing';
    retry.schedule(GATHER_MS);
  }
});

addEventListener('online', syncAll);
document.addEventListener('visibilitychange', () => {
  const id = ownerId.peek();
  if (document.hidden && id !== undefined && unsent(id, sources.peek()).length > 0) void syncAll();
});
