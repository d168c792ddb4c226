import { ok, refuse } from '../../../../../engine/core/result.ts';
import { dateInKorea } from '../../../../../engine/site/calendar.ts';
import type { Extras, ScoreAnswer, StandingAnswer } from '../../../../../worker/ranking/types.ts';
import type { Card } from '../../../../../worker/visits/types.ts';
import { api, requestAsPlayer } from '../../../../online/api.ts';
import { nowMs } from '../../../../online/clock.ts';
import {
  checkSignIn,
  isSignInUnknown,
  ownerId,
  player,
  playerId,
  recheckSignIn,
} from '../../../../online/player.ts';
import { type Failure, type Reply, request } from '../../../../online/request.ts';
import { useReply, useRound } from '../../../../online/use-reply.ts';
import { lastAnswer, outbox, rankedRuns } from '../../saves/ranked-runs.ts';
import { noteStandings } from '../../saves/standings.ts';
import { type View, viewOf } from './standings.ts';

interface Loaded extends Card {
  /** The player's own place, `null` when they have none. */
  readonly standing?: ScoreAnswer | null | undefined;
  /** Why that or the ranking is missing. While there is no failure, what is missing is still loading. */
  readonly failure?: Failure | undefined;
}

export interface Day extends Loaded {
  /** The ranking with the player in it. Figures are read from here. */
  readonly view?: View | undefined;
  readonly reload: () => void;
}

/** What came with the answer to a run is as good as new for about as long as the ranking is cached. */
const ANSWER_FRESH_MS = 15_000;

/** A day's ranking and the player's place in it, in one request. Both follow sign-ins, sent runs and a returning connection. */
export function useDay(date: string, wanted: Extras['with']): Day {
  const [round, reload] = useRound();
  const runs = rankedRuns.value.filter((run) => run.date === date);
  const sentCount = runs.filter(({ state }) => state === 'sent').length;
  // The answer to a run that is on its way brings the whole card.
  const isComing = wanted === 'card' && ownerId.value && runs[0]?.state === 'waiting' && !outbox.delay.value;
  const { value, failure } = useReply<Loaded>(
    `${date} ${playerId.value} ${sentCount} ${Boolean(isComing)}`,
    `${round}`,
    async () => (isComing ? ok({}) : loadDay(date, wanted)),
  );
  const standing = isSignInUnknown.value ? undefined : value?.standing;
  return {
    ...value,
    standing,
    view: value?.ranking && viewOf(value.ranking, player.value?.name ?? '', standing),
    failure: failure ?? value?.failure,
    reload,
  };
}

/** The ranking is asked for apart for a guest, and for a player whose own shard could not give it. */
async function loadDay(date: string, wanted: Extras['with']): Reply<Loaded> {
  const own = await loadOwn(date, wanted);
  if (own.ok && own.value.ranking) return own;
  const shared = await request(() =>
    api.daily[':date'].ranking.$get({ param: { date }, query: { list: 'both' } }),
  );
  if (shared.ok) return ok({ ...(own.ok ? own.value : { failure: own.error }), ranking: shared.value });
  return own.ok && own.value.standing ? ok({ ...own.value, failure: shared.error }) : refuse(shared.error);
}

async function loadOwn(date: string, wanted: Extras['with']): Reply<Loaded> {
  void checkSignIn();
  const id = playerId.peek();
  if (id === undefined) return ok({ standing: null });
  const [latest, atMs] = [lastAnswer.peek(), nowMs()];
  const isFresh =
    latest?.date === date && latest.playerId === id && Math.abs(Date.now() - latest.atMs) < ANSWER_FRESH_MS;
  const reply: Awaited<Reply<StandingAnswer & Card>> = isFresh
    ? ok(latest.answer)
    : await requestAsPlayer(() =>
        api.daily[':date'].ranking.me.$get({ param: { date }, query: { with: wanted } }),
      );
  if (!reply.ok) return reply;
  const { value } = reply;
  // The player's row is found by name, which another device may have changed.
  const [told, known] = [value.player, player.peek()];
  if (told && (told.name !== known?.name || told.avatar !== known.avatar)) void recheckSignIn();
  const loaded = { ...value, standing: value.best ? value : null };
  if (date === dateInKorea(atMs)) noteStandings(id, atMs, loaded);
  return ok(loaded);
}
