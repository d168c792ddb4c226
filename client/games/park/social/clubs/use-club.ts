// Keeps an open club up to date.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ClubAnswer } from '../../../../../worker/clubs/types.ts';
import { playerId } from '../../../../online/player.ts';
import { useReply, useRound } from '../../../../online/use-reply.ts';
import { rankedRuns } from '../../saves/ranked-runs.ts';
import { loadClub } from './requests.ts';
import type { Fresh } from './tables.tsx';

const REFRESH_MS = 30_000;
/** A page that nobody has touched for this long is refreshed this seldom. */
const IDLE_MS = 300_000;
/** A browser lets a page share or copy only for a short while after a tap. */
const SHARE_WAIT_MS = 1500;

export function useClub(id: string, date: string) {
  const [round, reload] = useRound();
  const [refreshes, setRefreshes] = useState(0);
  /** The request that a tap on a share button made, whose answer the page shows too. */
  const underWay = useRef<ReturnType<typeof loadClub> | undefined>(undefined);
  const refresh = () => setRefreshes((count) => count + 1);
  useEffect(() => refreshWhileShown(refresh), []);

  const sentCount = rankedRuns.value.filter(({ state }) => state === 'sent').length;
  const { value: answer, failure } = useReply(
    `${date} ${playerId.value}`,
    `${round} ${refreshes} ${sentCount}`,
    () => {
      const reply = underWay.current ?? loadClub(id, date);
      underWay.current = undefined;
      return reply;
    },
  );

  async function latest(): Promise<ClubAnswer | undefined> {
    underWay.current = loadClub(id, date);
    refresh();
    const timeUp = new Promise<undefined>((resolve) => setTimeout(resolve, SHARE_WAIT_MS));
    const reply = await Promise.race([underWay.current, timeUp]);
    if (reply?.ok) return reply.value;
    return reply?.error.code === 'not-found' ? undefined : answer;
  }
  const fresh: Fresh = (write) => () => latest().then((now) => now && write(now));
  return { answer, failure, round: `${round} ${refreshes}`, reload, fresh };
}

function refreshWhileShown(refresh: () => void): () => void {
  let [touchedAtMs, refreshedAtMs] = [Date.now(), Date.now()];
  const listening = new AbortController();
  const onTouch = (): void => {
    touchedAtMs = Date.now();
  };
  for (const type of ['pointerdown', 'keydown', 'wheel'])
    addEventListener(type, onTouch, { signal: listening.signal, passive: true });
  const timer = setInterval(() => {
    const isIdle = Date.now() - touchedAtMs >= IDLE_MS;
    if (document.hidden || (isIdle && Date.now() - refreshedAtMs < IDLE_MS)) return;
    refreshedAtMs = Date.now();
    refresh();
  }, REFRESH_MS);
  return () => {
    clearInterval(timer);
    listening.abort();
  };
}
