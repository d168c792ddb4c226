// A page too old to send `Api-Version` cannot move to a newer release by itself. When such a page stands at an
// address that it may not know, the new service worker takes over before it has its files, and reopens that page.
import { fromNetwork, namesFile } from '../../../engine/site/address.ts';
import { wait } from '../wait.ts';
import { RUN_LOCK } from './extra-files.ts';

interface WindowClient {
  readonly id: string;
  readonly url: string;
  navigate(url: string): Promise<unknown>;
}

declare const registration: ServiceWorkerRegistration;
declare const clients: {
  claim(): Promise<void>;
  matchAll(options: { includeUncontrolled: true }): Promise<WindowClient[]>;
};

const KNOWN_TO_ALL =
  /^\/(account|arcade|archive|c|daily|help|level|map|p|ranking|review|runs|settings|workshop)?(\/|$)/;
/** Every later release makes this cache as it takes over. */
const NOTES = 'release-notes';
const INCOMPLETE = '/incomplete';
const LOOK_EVERY_MS = 500;

export const isIncomplete = async (): Promise<boolean> => Boolean(await caches.match(INCOMPLETE));

export async function noteComplete(): Promise<void> {
  if (await isIncomplete()) await (await caches.open(NOTES)).delete(INCOMPLETE);
}

/**
 * Stores a release, and resolves to whether it must take over early instead. A worker that has finished installing
 * hears of no new page, so this lasts while an old page has a run. If the browser ends it first, the next page starts it again.
 */
export async function storeUnlessPageIsLost(store: () => Promise<void>): Promise<boolean> {
  if (!registration.active || (await caches.has(NOTES))) return store().then(() => false);
  let storing: Promise<true> | undefined;
  for (;;) {
    const { lost, hasRun } = await lookAtPages();
    if (lost.length > 0) break;
    storing ??= store().then(() => true);
    const isStored = await Promise.race([storing, wait(LOOK_EVERY_MS)]);
    if (isStored && !hasRun) return false;
    if (isStored) await wait(LOOK_EVERY_MS);
  }
  await (await caches.open(NOTES)).put(INCOMPLETE, new Response());
  return true;
}

/** After an early takeover the old files stay, for the runs that go on and in case the connection drops. */
export async function takeOver(dropOldFiles: () => Promise<unknown>): Promise<void> {
  await caches.open(NOTES);
  if (!(await isIncomplete())) await dropOldFiles();
  await clients.claim();
  if (!(await isIncomplete())) return;
  // A page's request waits for the takeover to end, so that must not wait for the page.
  for (const page of (await lookAtPages()).lost)
    page.navigate(fromNetwork(new URL(page.url))).catch(() => undefined);
}

async function lookAtPages(): Promise<{ lost: WindowClient[]; hasRun: boolean }> {
  const { held = [] } = await navigator.locks.query();
  const playing = held.filter(({ name }) => name === RUN_LOCK).map(({ clientId }) => clientId);
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const isUnknown = ({ pathname }: URL) => !KNOWN_TO_ALL.test(pathname) && !namesFile(pathname);
  const lost = pages.filter(({ id, url }) => !playing.includes(id) && isUnknown(new URL(url)));
  return { lost, hasRun: playing.length > 0 };
}
