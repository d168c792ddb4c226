import { type ChallengeBoard, isPossibleRecord, parseChallenge } from '../../engine/park/challenge.ts';
import { loadDaily } from '../online/daily.ts';
import { FailedScreen, LoadingScreen, NoticeScreen } from '../shell/notice-screen.tsx';
import { Button } from '../shell/ui/button.tsx';
import { useLoaded } from '../shell/use-loaded.ts';
import { levelChallengeMode } from './campaign-mode.ts';
import { dailyMode } from './daily-mode.ts';
import { NoSuchPark } from './daily-screen.tsx';
import { t } from './gate-strings.ts';
import { loadLevel } from './levels.ts';
import { PlayScreen } from './play/play-screen.tsx';

export function ChallengeScreen() {
  const loaded = useLoaded(async () => {
    const challenge = parseChallenge(location.pathname);
    if (!challenge.ok) return 'bad-link';
    const mode = await modeOf(challenge.value.board);
    if (typeof mode === 'string') return mode;
    return isPossibleRecord(mode.puzzle, challenge.value) ? { ...mode, rival: challenge.value } : 'bad-link';
  });
  if (!loaded) return <LoadingScreen />;
  if (loaded === 'no-such-park') return <NoSuchPark />;
  if (loaded === 'bad-link') {
    return (
      <NoticeScreen title={t().badLink} text={t().badLinkBody}>
        <Button tone="green" icon="play" href="/level/1" replace primary>
          {t().playLevel(1)}
        </Button>
      </NoticeScreen>
    );
  }
  return typeof loaded === 'string' ? <FailedScreen /> : <PlayScreen mode={loaded} />;
}

async function modeOf(board: ChallengeBoard) {
  if (typeof board === 'number') return levelChallengeMode(board, await loadLevel(board));
  const daily = await loadDaily(board);
  return daily.ok ? dailyMode(board, daily.value.puzzle, 'challenge') : daily.error;
}
