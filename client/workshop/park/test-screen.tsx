import { useState } from 'preact/hooks';
import type { Level } from '../../../engine/park/level.ts';
import type { Sketch } from '../../../engine/park/workshop/sketch.ts';
import type { PlayMode } from '../../park/play/mode.ts';
import { PlayScreen } from '../../park/play/play-screen.tsx';
import { goBack } from '../../shell/navigation.ts';
import { LoadingScreen, NoticeScreen } from '../../shell/notice-screen.tsx';
import { Button } from '../../shell/ui/button.tsx';
import { draft, TRIAL_KEY } from './draft.ts';
import { PARK_GLYPHS } from './glyphs.ts';
import { linkWords as t } from './link-strings.ts';
import { ShareLevel } from './share-level.tsx';
import { useCheckup } from './use-checkup.ts';

/** Plays the draft as it was when the screen opened, proven or not. */
export function TestScreen() {
  const [sketch] = useState(() => draft.value);
  const { isPlayable, isBusy, report } = useCheckup(sketch.board);
  if (isBusy) return <LoadingScreen />;
  if (isPlayable) return <PlayScreen mode={trialMode(sketch, report?.level)} />;
  return (
    <NoticeScreen title={t().notReady} text={t().notReadyBody}>
      <Button tone="green" icon={PARK_GLYPHS.pencil} href="/workshop" replace primary>
        {t().edit}
      </Button>
    </NoticeScreen>
  );
}

/** Without a proof there is no target to hold the author to, so it is every bay. */
function trialMode({ board, zone }: Sketch, level: Level | undefined): PlayMode {
  return {
    key: TRIAL_KEY,
    title: () => t().trial,
    puzzle: level ?? { ...board, minBays: board.bays, target: board.bays },
    zone,
    parent: '/workshop',
    lessons: [],
    trial: true,
    record: () => ({ isNewBest: false, earnedBoosters: false }),
    actions: () => (
      <div class="row">
        <Button
          class="grow"
          tone="green"
          icon={PARK_GLYPHS.pencil}
          primary
          onClick={() => goBack('/workshop')}
        >
          {t().edit}
        </Button>
        {level && <ShareLevel shared={{ level, zone }} label={t().share} />}
      </div>
    ),
  };
}
