// The player's tier, as the server last told it.
import { useEffect } from 'preact/hooks';
import { addDays, mondayOf } from '../../../../../engine/site/calendar.ts';
import type { LeagueAnswer, TierAnswer } from '../../../../../worker/leagues/types.ts';
import { api, requestAsPlayer } from '../../../../online/api.ts';
import { isDayOver, nowMs, today } from '../../../../online/clock.ts';
import { checkSignIn, opening, playerId } from '../../../../online/player.ts';
import type { ApiResponse, Reply } from '../../../../online/request.ts';
import { savedTier } from '../../saves/league.ts';
import { noteStandings } from '../../saves/standings.ts';

export function ownTier(): TierAnswer | undefined {
  const saved = savedTier.value;
  return saved && saved.playerId === playerId.value ? saved : undefined;
}

/** Counts requests, so that a slow answer does not replace that to a later one. */
let asked = 0;

async function askAndKeep(call: () => ApiResponse<TierAnswer>): Reply<TierAnswer> {
  const [turn, id] = [++asked, playerId.peek()];
  const reply = await requestAsPlayer(call);
  if (reply.ok && id && id === playerId.peek() && turn === asked)
    savedTier.update(() => ({ ...reply.value, playerId: id }));
  return reply;
}

export const loadTier = () => askAndKeep(() => api.me.tier.$get());

export const setTakingPart = (takesPart: boolean) =>
  askAndKeep(() => api.me.tier.$patch({ json: { takesPart } }));

export async function loadLeague(): Reply<LeagueAnswer> {
  const [id, atMs] = [playerId.peek(), nowMs()];
  const reply = await requestAsPlayer(() => api.me.league.$get());
  if (reply.ok && id) noteStandings(id, atMs, reply.value);
  return reply;
}

/** A week's first visit opens with the tier. */
async function takeOrLoadTier(monday: string): Promise<void> {
  await checkSignIn();
  const { tier, player } = opening.peek() ?? {};
  const isNews = tier?.from === monday && !tier.provisional && asked === 0;
  if (isNews && player && player.id === playerId.peek())
    savedTier.update(() => ({ ...tier, playerId: player.id }));
  else await loadTier();
}

/** A tier changes only when a week ends, so this asks the server once a week. */
export function useTier(): TierAnswer | undefined {
  const known = ownTier();
  const monday = mondayOf(today());
  const isStale = known?.from !== monday || (known.provisional === true && isDayOver(addDays(monday, -1)));
  useEffect(() => {
    if (isStale && playerId.peek()) void takeOrLoadTier(monday);
  }, [isStale, monday, playerId.value]);
  return known;
}
