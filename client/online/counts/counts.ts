// Counts what happens in a visit, and sends the sums as the page is hidden. Nothing waits for it or hears of a failure.
import { effect, untracked } from '@preact/signals';
import * as z from 'zod/mini';
import { addDays } from '../../../engine/site/calendar.ts';
import {
  addCounts,
  BATCH_LIMITS,
  type ClientError,
  type CountName,
  type CountsBatch,
  FIRST_MOVE_SECONDS,
  type LinkStep,
  RETURN_DAYS,
} from '../../../engine/site/counts.ts';
import { shareCount } from '../../platform/share.ts';
import { storage } from '../../platform/storage.ts';
import { createStore } from '../../platform/store.ts';
import { isClockConfirmed, today } from '../clock.ts';
import { isCounting, sampling } from './consent.ts';

const schema = z.object({
  /** What has yet to be sent, by date. */
  days: z.record(z.string(), z.record(z.string(), z.number())),
  // The rest never leaves the device.
  /** Drawn once, so that a sample follows the same devices from day to day. */
  lot: z.optional(z.number()),
  /** Unknown for a device that had played before it was first counted. */
  firstDay: z.optional(z.string()),
  lastDay: z.optional(z.string()),
  /** The steps taken on `lastDay` since a link was opened. */
  steps: z.array(z.string()),
});

type Saved = z.infer<typeof schema>;

const NOTHING: Saved = { days: {}, steps: [] };
const saved = createStore({ key: 'counts', schema, initial: NOTHING });

const LINKS = /^\/(c|p|club|race)\b/;
/** These happen at most once a day, and a newcomer may never come back to send them. */
const MILESTONE = /^(players|link:|park:)/;

/** Read before this visit can have saved a run. */
const hasPlayedBefore = storage.get('park.runs') !== null || storage.get('turns') !== null;
let isLinkUncounted = false;
let hasMoved = false;
let hasSent = false;
const errors: ClientError[] = [];
let errorsSent = 0;

/** Called just before a batch is made, for what counts as leaving. */
export const beforeSending = new Set<() => void>();

export function count(name: CountName, date?: string): void {
  change((state, day) => withCount(state, date ?? day, name));
}

/** Counts only for a device that came by a link today, and only once. */
export function countStep(step: LinkStep): void {
  change((state, day) => (state.steps.length > 0 ? withStep(state, day, step) : state));
}

export function countMove(): void {
  countStep('moved');
  if (hasMoved) return;
  hasMoved = true;
  count(`first-move:${FIRST_MOVE_SECONDS.find((seconds) => performance.now() <= seconds * 1000) ?? 'later'}`);
}

/** Call once, before the first screen. */
export function startCounting(): void {
  isLinkUncounted = LINKS.test(location.pathname);
  addEventListener('error', ({ error }) => noteError(error));
  addEventListener('unhandledrejection', ({ reason }) => noteError(reason));
  document.addEventListener('visibilitychange', () => document.hidden && send());
  addEventListener('pagehide', send);
  shareCount.subscribe((shared) => {
    if (shared === 0) return;
    countStep('shared');
    // The system's sheet may answer once the player is already in the chat.
    if (document.hidden) send();
  });
  effect(() => {
    if (!isCounting() && saved.value.lastDay) untracked(() => saved.update(() => NOTHING));
  });
}

function noteError(thrown: unknown): void {
  const error = isCounting() && errors.length < BATCH_LIMITS.errors && describeError(thrown);
  if (error && !errors.some(({ stack }) => stack[0] === error.stack[0])) errors.push(error);
}

/** The day itself is counted only now, by when the server has most likely corrected the device's clock. */
function change(make: (state: Saved, day: string) => Saved): void {
  untracked(() => {
    if (!isCounting()) return;
    const day = today();
    saved.update((before) => {
      const state = before.lastDay === day ? before : arriveOn(before, day);
      return make(isLinkUncounted ? withStep(state, day, 'opened') : state, day);
    });
    isLinkUncounted = false;
  });
}

function arriveOn(before: Saved, day: string): Saved {
  const isNew = before.lastDay === undefined && !hasPlayedBefore;
  const { lot = Math.random(), firstDay = isNew ? day : undefined } = before;
  const recent = Object.entries(before.days).filter(
    ([date]) => date < day && date > addDays(day, -BATCH_LIMITS.days),
  );
  const returned = RETURN_DAYS.find((days) => firstDay && addDays(firstDay, days) === day);
  const counts = {
    players: 1,
    ...(isNew && { newcomers: 1 }),
    ...(returned && { [`return:${returned}`]: 1 }),
  };
  return { days: { ...Object.fromEntries(recent), [day]: counts }, lot, firstDay, lastDay: day, steps: [] };
}

function withStep(state: Saved, day: string, step: LinkStep): Saved {
  if (state.steps.includes(step)) return state;
  const name = `link:${state.firstDay === day ? 'new' : 'known'}:${step}` as const;
  return withCount({ ...state, steps: [...state.steps, step] }, day, name);
}

function withCount(state: Saved, date: string, name: CountName): Saved {
  return { ...state, days: { ...state.days, [date]: addCounts(state.days[date] ?? {}, { [name]: 1 }) } };
}

/** A page sends once, and again only for a milestone or an error. Anything else waits for the next visit. */
function send(): void {
  for (const callback of beforeSending) callback();
  // A machine with no network can still run the game's own server, which has then told the time.
  const isReachable = navigator.onLine || (isClockConfirmed.peek() && location.protocol === 'http:');
  change((state) => {
    const names = Object.values(state.days).flatMap(Object.keys);
    const hasNews = names.some((name) => !hasSent || MILESTONE.test(name)) || errors.length > errorsSent;
    if (!hasNews || !isReachable) return state;
    const oneIn = sampling.value;
    if ((state.lot ?? 0) * oneIn < 1) post({ days: state.days, errors: errors.slice(errorsSent), oneIn });
    [hasSent, errorsSent] = [true, errors.length];
    return { ...state, days: {} };
  });
}

/** `sendBeacon` would carry the session's cookie, and the address of the page, which may hold a link's code. */
function post(batch: CountsBatch): void {
  const options = { method: 'POST', keepalive: true, credentials: 'omit', referrerPolicy: 'origin' } as const;
  fetch('/api/counts', { ...options, body: JSON.stringify(batch) }).catch(() => undefined);
}

/** Every engine writes a frame's place in this way. Frames of extensions and of a chat app's own scripts do not match. */
const FRAME = /(https?:\/\/[^/\s]+)\/assets\/([\w.-]{1,64}\.js:\d+:\d+)/g;

/** Nothing for an error that was not thrown in the game's own code. */
function describeError(thrown: unknown): ClientError | undefined {
  if (!(thrown instanceof Error)) return undefined;
  const stack = [...(thrown.stack ?? '').matchAll(FRAME)]
    .flatMap(([, origin, place]) => (origin === location.origin && place ? [place] : []))
    .slice(0, BATCH_LIMITS.frames);
  // This module is bundled into the first script, whose hash changes with any of the others.
  const release = /-([\w-]{8})\.js$/.exec(import.meta.url)?.[1] ?? 'unknown';
  const type = /^[A-Za-z]{1,40}$/.test(thrown.name) ? thrown.name : 'Error';
  return stack.length > 0 ? { release, type, stack } : undefined;
}
