import { useEffect, useState } from 'preact/hooks';
import type { RankingAnswer, ScoreAnswer, StandingAnswer } from '../../../worker/contract.ts';
import { receipt } from '../outbox.ts';
import { outbox } from '../outbox-store.ts';
import { type Failure, type Reply, request } from '../request.ts';
import { checkSession, playerId, requestAsPlayer } from '../session.ts';

export interface Day {
  readonly ranking?: RankingAnswer;
  /** The player's own place, `null` when they have none. */
  readonly standing?: ScoreAnswer | null;
  /** Why either is missing. While there is no failure, what is missing is still loading. */
  readonly failure?: Failure;
  readonly reload: () => void;
}

/** A rank that came with a run's receipt is as good as a new one for about as long as the ranking is cached. */
const RECEIPT_FRESH_MS = 15_000;

/** A day's ranking and the player's place in it. Both follow sign-ins, sent runs and a returning connection. */
export function useDay(date: string): Day {
  const [round, setRound] = useState(0);
  const reload = () => setRound((count) => count + 1);
  useEffect(() => {
    const onVisible = () => document.hidden || reload();
    addEventListener('online', reload);
    document.addEventListener('visibilitychange', onVisible);
    return () => {
      removeEventListener('online', reload);
      document.removeEventListener('visibilitychange', onVisible);
    };
  }, []);

  const sentCount = outbox.value.filter((run) => run.date === date && run.state === 'sent').length;
  const subject = `${date} ${playerId.value} ${sentCount}`;
  const ranking = useReply(date, `${round} ${sentCount}`, () =>
    request<RankingAnswer>('GET', `daily/${date}/ranking`),
  );
  const standing = useReply(subject, `${round}`, () => loadStanding(date));
  return {
    ranking: ranking.value,
    standing: standing.value,
    failure: ranking.failure ?? standing.failure,
    reload,
  };
}

async function loadStanding(date: string): Reply<ScoreAnswer | null> {
  const latest = receipt.peek();
  if (
    latest?.date === date &&
    latest.playerId === playerId.peek() &&
    Date.now() - latest.atMs < RECEIPT_FRESH_MS
  ) {
    return { ok: true, value: latest.answer };
  }
  await checkSession();
  if (playerId.peek() === undefined) return { ok: true, value: null };
  const reply = await requestAsPlayer<StandingAnswer>('GET', `daily/${date}/ranking/me`);
  return reply.ok ? { ok: true, value: reply.value.best ? reply.value : null } : reply;
}

interface Loaded<Value> {
  readonly value?: Value;
  readonly failure?: Failure;
}

/** Loads again when either key changes. A new `round` keeps showing the old value, even if it then fails. */
function useReply<Value>(subject: string, round: string, load: () => Reply<Value>): Loaded<Value> {
  const [state, setState] = useState<Loaded<Value> & { subject?: string; round?: string }>({});
  useEffect(() => {
    let wanted = true;
    void load().then((reply) => {
      if (!wanted) return;
      setState((old) => {
        if (reply.ok) return { subject, round, value: reply.value };
        return old.subject === subject && old.value !== undefined
          ? old
          : { subject, round, failure: reply.error };
      });
    });
    return () => {
      wanted = false;
    };
  }, [subject, round]);
  return state.subject === subject && (state.round === round || !state.failure) ? state : {};
}
