import { useComputed } from '@preact/signals';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Redirect } from 'wouter-preact';
import { ok } from '../../../../../engine/core/result.ts';
import type { Challenge } from '../../../../../engine/park/challenge.ts';
import type { Score } from '../../../../../engine/park/score.ts';
import { isDayOver, today } from '../../../../online/clock.ts';
import { SHORT_WAIT_MS } from '../../../../online/request.ts';
import { catchUp } from '../../../../online/start-up.ts';
import { wait } from '../../../../platform/wait.ts';
import { arrivalAt } from '../../../../play/result-address.ts';
import { play, park as t } from '../../../../texts/first.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { showToast } from '../../../../ui/controls/toast.tsx';
import type { LazyComponent } from '../../../../ui/lazy.tsx';
import { FailedScreen, LoadingScreen, NoticeScreen } from '../../../../ui/notice-screen.tsx';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import { isFirstTryElsewhere } from '../../saves/days.ts';
import { GuidedScreen } from '../guided/guided-screen.tsx';
import type { Mode } from '../mode.ts';
import { countsForItsDay, dailyMode } from './daily-mode.ts';
import { type Daily, loadDaily } from './load-daily.ts';

/** A visit's first answer is recent enough for a player who goes straight on to the park. */
const JUST_HEARD_MS = 30_000;

/** Today's park, on its way from `/daily` to its own address. */
let handedOver: Daily | undefined;

/** A park with all that is needed to open it. */
export async function openDaily(date: string) {
  const daily = handedOver?.date === date ? ok(handedOver) : await loadDaily(date);
  handedOver = undefined;
  if (!daily.ok) return daily.error;
  // What the player has done on other devices decides whether the park opens on a result, and on which clock.
  if (!isDayOver(date)) await Promise.race([catchUp(JUST_HEARD_MS), wait(SHORT_WAIT_MS)]);
  return daily.value;
}

/** A daily park's result says how everyone else did. The social screens are a layer above, so they hand that in. */
export interface WithRanking {
  readonly Ranking: LazyComponent<{ readonly date: string; readonly score: Score; readonly ranked: boolean }>;
}

export function DailyScreen({ date, Ranking }: WithRanking & { readonly date?: string }) {
  const loaded = useLoaded(async () => {
    if (date) return openDaily(date);
    const daily = await loadDaily();
    if (!daily.ok) return daily.error;
    handedOver = daily.value;
    return daily.value;
  });
  if (!loaded) return <LoadingScreen />;
  if (loaded === 'no-such-park') return <NoSuchPark />;
  if (typeof loaded === 'string') return <FailedScreen />;
  // Without a date it moves on to today's, so that a reload after midnight stays on the same board.
  return date ? (
    <DailyPark daily={loaded} Ranking={Ranking} />
  ) : (
    <Redirect to={`/daily/${loaded.date}${location.hash}`} replace />
  );
}

/** Plays a park on the terms that hold now. They change when its day is over, or the device's clock is set right. */
export function DailyPark({
  daily,
  rival,
  Ranking,
}: WithRanking & { readonly daily: Daily; readonly rival?: Challenge }) {
  const { date, puzzle } = daily;
  const wasCounting = useRef(arrivalAt(`daily:${date}`).isBack);
  const counts = useComputed(() => countsForItsDay(date, { wasCounting: wasCounting.current })).value;
  wasCounting.current = counts;
  const kind = counts ? 'daily' : rival ? 'challenge' : 'archive';
  const mode = useMemo(
    (): Mode => ({
      ...dailyMode(date, puzzle, kind),
      rival,
      places: (best) => <Ranking date={date} score={best} ranked={counts} />,
      prepare: Ranking.preload,
    }),
    [kind],
  );
  useEffect(() => {
    if (counts && isFirstTryElsewhere(date)) showToast(t().firstTryElsewhere);
  }, []);
  return date > today() ? <NoSuchPark /> : <GuidedScreen key={kind} mode={mode} />;
}

export function NoSuchPark() {
  return (
    <NoticeScreen title={play().notOpen} text={t().noSuchPark}>
      <Button tone="gold" icon="play" href="/daily" replace primary>
        {t().todaysPark}
      </Button>
    </NoticeScreen>
  );
}
