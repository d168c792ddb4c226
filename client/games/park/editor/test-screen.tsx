import { useState } from 'preact/hooks';
import type { Level } from '../../../../engine/park/level.ts';
import type { Sketch } from '../../../../engine/park/workshop/sketch.ts';
import { parkEditor as t } from '../../../texts/park-editor.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { GLYPHS } from '../../../ui/controls/tool-glyphs.ts';
import { goBack } from '../../../ui/navigation.ts';
import { LoadingScreen, NoticeScreen } from '../../../ui/notice-screen.tsx';
import type { Mode } from '../modes/mode.ts';
import { ModeScreen } from '../modes/mode-screen.tsx';
import { draft, trialKey } from './draft.ts';
import { ShareLevel } from './share-level.tsx';
import { useAnalysis } from './use-analysis.ts';

/** Plays the draft as it was when the screen opened, proven or not. */
export function TestScreen() {
  const [sketch] = useState(() => draft.value);
  const { isPlayable, isBusy, report } = useAnalysis(sketch.board);
  if (isBusy) return <LoadingScreen />;
  if (isPlayable) return <ModeScreen mode={trialMode(sketch, report?.level)} />;
  return (
    <NoticeScreen title={t().link.notReady} text={t().link.notReadyBody}>
      <Button tone="green" icon={GLYPHS.pencil} href="/workshop" replace primary>
        {t().link.edit}
      </Button>
    </NoticeScreen>
  );
}

/** An unproven draft has no target, so the number of bays stands in for one. */
function trialMode({ board, zone }: Sketch, level: Level | undefined): Mode {
  return {
    key: trialKey(),
    title: () => t().link.trial,
    puzzle: level ?? { ...board, minBays: board.bays, target: board.bays },
    zone,
    parent: '/workshop',
    trial: true,
    record: () => ({ isNewBest: false, earnedBoosters: false }),
    actions: () => (
      <div class="row">
        <Button class="grow" tone="green" icon={GLYPHS.pencil} primary onClick={() => goBack('/workshop')}>
          {t().link.edit}
        </Button>
        {level && <ShareLevel shared={{ level, zone }} label={t().link.share} />}
      </div>
    ),
  };
}
