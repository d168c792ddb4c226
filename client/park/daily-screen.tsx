import { Redirect } from 'wouter-preact';
import { loadDaily } from '../online/daily.ts';
import { FailedScreen, LoadingScreen, NoticeScreen } from '../shell/notice-screen.tsx';
import { Button } from '../shell/ui/button.tsx';
import { useLoaded } from '../shell/use-loaded.ts';
import { dailyMode } from './daily-mode.ts';
import { t } from './gate-strings.ts';
import { PlayScreen } from './play/play-screen.tsx';
import { names } from './strings.ts';

/** Without a date it moves on to today's, so that a reload after midnight stays on the same board. */
export function DailyScreen({ date }: { readonly date?: string }) {
  const loaded = useLoaded(async () => {
    const daily = await loadDaily(date);
    return daily.ok ? dailyMode(daily.value.date, daily.value.puzzle, 'archive') : daily.error;
  });
  if (!loaded) return <LoadingScreen />;
  if (loaded === 'no-such-park') return <NoSuchPark />;
  if (typeof loaded === 'string') return <FailedScreen />;
  return date ? (
    <PlayScreen mode={loaded} />
  ) : (
    <Redirect to={`/daily/${loaded.board}${location.hash}`} replace />
  );
}

export function NoSuchPark() {
  return (
    <NoticeScreen title={t().locked} text={t().noSuchPark}>
      <Button tone="gold" icon="play" href="/daily" replace primary>
        {names().todaysPark}
      </Button>
    </NoticeScreen>
  );
}
