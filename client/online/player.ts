// Who is signed in on this device, and whose progress the device holds.

import { batch, computed, signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { Player } from '../../worker/players/types.ts';
import type { VisitAnswer } from '../../worker/visits/types.ts';
import { openProfile, PROFILE } from '../platform/profile.ts';
import { createStore } from '../platform/store.ts';
import type { api } from './api.ts';
import { type ApiResponse, type Failure, fetchWithin, request } from './request.ts';
import { type Copy, copyOf } from './synced-copy.ts';

const playerSchema = z.object({
  id: z.string(),
  name: z.string(),
  avatar: z.optional(z.int().check(z.minimum(0))),
});

/** Scripts cannot read the session's cookie, so this remembers whose it is: for other tabs, and while offline. */
const saved = createStore<Player | null>({ key: 'player', schema: z.nullable(playerSchema), initial: null });

/** Whose progress each profile holds. It outlasts signing out, as the progress does. */
const owners = createStore<Record<string, Player>>({
  key: 'profile-owners',
  schema: z.record(z.string(), playerSchema),
  initial: {},
});

/** The accounts of this device that are known to have been erased, the latest first. */
const erased = createStore<readonly string[]>({ key: 'erased', schema: z.array(z.string()), initial: [] });
const ERASED_KEPT = 8;

/** Sent with a sign-up and kept until it is answered, so that a second try finds the account that the first made. */
export const signUpKey = createStore<string | null>({
  key: 'sign-up',
  schema: z.nullable(z.string()),
  initial: null,
});

export const player = computed(() => saved.value);
/** Unlike `player`, this does not change with a new name. */
export const playerId = computed(() => saved.value?.id);

/** The player whose progress is on this device, while someone else is signed in and has yet to say what to do with it. */
export const otherOwner = computed(() => {
  const owner = owners.value[PROFILE];
  return saved.value && owner?.id !== saved.value.id ? owner : undefined;
});

/** Whether the progress on this device belongs to an account, signed in or not. */
export const hasOwner = computed(() => PROFILE in owners.value);

/** The account that this device's results and progress may be sent to. */
export const ownerId = computed(() => {
  const id = playerId.value;
  // A player whose progress is in another profile is about to be taken there.
  return otherOwner.value || profileOf(id) !== PROFILE ? undefined : id;
});

/** The profile that holds a player's progress. For a player who has none yet, the one in use. */
function profileOf(id: string | undefined): string {
  return Object.entries(owners.value).find(([, owner]) => owner.id === id)?.[0] ?? PROFILE;
}

/** The player whom the server last said is in no club. */
export const playerWithoutClubs = signal<string | undefined>(undefined);

const isChecked = signal(false);
/** While the server has yet to be asked, a visitor with no saved player may still have a session. */
export const isSignInUnknown = computed(() => !isChecked.value && saved.value === null);

/** Takes the server's word for who is signed in. Progress that is nobody's yet becomes theirs. */
export function setPlayer(next: Player | null): void {
  batch(() => {
    saved.update(() => next);
    if (!next) return;
    if (signUpKey.value) signUpKey.update(() => null);
    const own = profileOf(next.id);
    if (own !== PROFILE) openProfile(own);
    else if (!otherOwner.value) setOwner(PROFILE, next);
  });
}

export function setOwner(profile: string, owner: Player | null): void {
  owners.update(({ [profile]: _, ...others }) => (owner ? { ...others, [profile]: owner } : others));
}

export function isErased(id: string): boolean {
  return erased.value.includes(id);
}

/** What an erased player leaves on this device is nobody's, and goes to the next account without a question. */
export function forgetErased(id: string): void {
  batch(() => {
    erased.update((ids) => [...new Set([id, ...ids])].slice(0, ERASED_KEPT));
    owners.update((all) => Object.fromEntries(Object.entries(all).filter(([, owner]) => owner.id !== id)));
  });
}

/** The latest question to the server about who is signed in. Unset, the next request asks first. */
let check: Promise<Failure | undefined> | undefined;
let isAsking = false;

/**
 * Asks the server who is signed in, once a page, since the cookie and the save can each outlive the other. Resolves to
 * the failure if it could not say.
 */
export function checkSignIn(): Promise<Failure | undefined> {
  check ??= askServer();
  return check;
}

/** Asks again, because another device may have played, or renamed or erased the account. */
export function recheckSignIn(): Promise<unknown> {
  if (!isAsking) forgetSignInCheck();
  return checkSignIn();
}

/** Call after a sign-in whose answer was lost. The cookie may be another player's now, so no earlier answer counts. */
export function forgetSignInCheck(): void {
  check = undefined;
}

/** The server's answer to the page's first question, which for a known player also brings today's park and their tier. */
export const opening = signal<VisitAnswer | undefined>(undefined);

/** What other devices had done by the latest question, for the sync to take in. `before` is the copy that it adds to. */
export const news = signal<{ before: Copy; answer: unknown; atMs: number } | undefined>(undefined);

/** Every first visit makes this call, so it takes the route's path without downloading Hono's client. */
function getVisit(copy: Copy | undefined): ApiResponse<VisitAnswer> {
  const query = copy ? `?since=${copy.revision}${opening.peek() ? '' : '&opens'}` : '';
  return fetchWithin()(('/api/visit' satisfies `/api${ReturnType<typeof api.visit.$path>}`) + query);
}

function askServer(): Promise<Failure | undefined> {
  const before = player.peek();
  const copy = before ? copyOf(before.id) : undefined;
  isAsking = true;
  const asked: Promise<Failure | undefined> = request(() => getVisit(copy)).then((reply) => {
    if (check !== asked) return checkSignIn();
    isAsking = false;
    if (!reply.ok) check = undefined;
    // An answer from before a sign-in must not undo it.
    else if (player.peek() === before) setPlayer(reply.value.player);
    if (reply.ok && reply.value.erasedId) forgetErased(reply.value.erasedId);
    if (reply.ok) playerWithoutClubs.value = reply.value.isInClubs ? undefined : reply.value.player?.id;
    if (reply.ok) opening.value = opening.peek() ?? reply.value;
    if (reply.ok && copy && copy.playerId === reply.value.player?.id)
      news.value = { before: copy, answer: reply.value.sync, atMs: Date.now() };
    isChecked.value = true;
    return reply.ok ? undefined : reply.error;
  });
  return asked;
}
