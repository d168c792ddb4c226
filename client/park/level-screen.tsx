import { isUnlocked } from '../../engine/park/progress.ts';
import { isLevelNumber } from '../../engine/park/zones.ts';
import { FailedScreen, LoadingScreen, NotFoundScreen, NoticeScreen } from '../shell/notice-screen.tsx';
import { Button } from '../shell/ui/button.tsx';
import { useLoaded } from '../shell/use-loaded.ts';
import { campaignMode } from './campaign-mode.ts';
import { t } from './gate-strings.ts';
import { loadLevel } from './levels.ts';
import { PlayScreen } from './play/play-screen.tsx';
import { progress } from './saved-progress.ts';

export function LevelScreen({ number }: { readonly number: number }) {
  if (!isLevelNumber(number)) return <NotFoundScreen />;
  if (isUnlocked(progress.value, number)) return <OpenLevel number={number} />;
  const next = progress.value.cleared + 1;
  return (
    <NoticeScreen title={t().locked} text={t().lockedLevel(number)}>
      <Button tone="green" icon="play" href={`/level/${next}`} replace primary>
        {t().playLevel(next)}
      </Button>
    </NoticeScreen>
  );
}

function OpenLevel({ number }: { readonly number: number }) {
  const mode = useLoaded(async () => campaignMode(number, await loadLevel(number)));
  if (mode === 'failed') return <FailedScreen />;
  return mode ? <PlayScreen mode={mode} /> : <LoadingScreen />;
}
