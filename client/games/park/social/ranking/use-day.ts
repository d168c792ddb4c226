import type { RankingAnswer, ScoreAnswer } from '../../../../../worker/ranking/types.ts';
import { api, requestAsPlayer } from '../../../../online/api.ts';
import { checkSignIn, player, playerId } from '../../../../online/player.ts';
import { type Failure, type Reply, request } from '../../../../online/request.ts';
import { useReply, useRound } from '../../../../online/use-reply.ts';
import { lastAnswer, rankedRuns } from '../../saves/ranked-runs.ts';
import { type View, viewOf } from './standings.ts';

export interface Day {
  readonly ranking?: RankingAnswer;
  /** The ranking with the player in it. Figures are read from here. */
  readonly view?: View;
  /** The player's own place, `null` when they have none. */
  readonly standing?: ScoreAnswer | null;
  /** Why either is missing. While there is no failure, what is missing is still loading. */
  readonly failure?: Failure;
  readonly reload: () => void;
}

/** A rank that came with the answer to a run is as good as a new one for about as long as the ranking is cached. */
const ANSWER_FRESH_MS = 15_000;

/** A day's ranking and the player's place in it. Both follow sign-ins, sent runs and a returning connection. */
export function useDay(date: string, list?: 'both'): Day {
  const [round, reload] = useRound();
  const sentCount = rankedRuns.value.filter((run) => run.date === date && run.state === 'sent').length;
  const subject = `${date} ${playerId.value} ${sentCount}`;
  const ranking = useReply(date, `${round} ${sentCount}`, () =>
    request(() => api.daily[':date'].ranking.$get({ param: { date }, query: list ? { list } : {} })),
  );
  const standing = useReply(subject, `${round}`, () => loadStanding(date));
  const name = player.value?.name ?? '';
  return {
    ranking: ranking.value,
    view: ranking.value && viewOf(ranking.value, name, standing.value),
    // A rank waits for the list, which may correct it.
    standing: ranking.value || ranking.failure || !standing.value ? standing.value : undefined,
    failure: ranking.failure ?? standing.failure,
    reload,
  };
}

async function loadStanding(date: string): Reply<ScoreAnswer | null> {
  const latest = lastAnswer.peek();
  if (
    latest?.date === date &&
    latest.playerId === playerId.peek() &&
    Date.now() - latest.atMs < ANSWER_FRESH_MS
  ) {
    return { ok: true, value: latest.answer };
  }
  await checkSignIn();
  if (playerId.peek() === undefined) return { ok: true, value: null };
  const reply = await requestAsPlayer(() => api.daily[':date'].ranking.me.$get({ param: { date } }));
  return reply.ok ? { ok: true, value: reply.value.best ? reply.value : null } : reply;
}
