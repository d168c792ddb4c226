import { board as t } from '../../../texts/first.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { lazy } from '../../../ui/lazy.tsx';
import { FailedScreen } from '../../../ui/notice-screen.tsx';
import { type Extras, PlayScreen } from '../board/play/play-screen.tsx';
import { progress } from '../saves/progress.ts';
import type { Mode } from './mode.ts';
import { ReviewButton } from './review/review-button.tsx';

const ResultDialog = lazy(async () => (await import('./result/result-dialog.tsx')).ResultDialog, {
  loading: null,
  failed: <FailedScreen />,
});

/** The board, with the result panel and the ways on from a stall that every mode has. */
export function ModeScreen({ mode, whenStalled, ...extras }: Extras & { readonly mode: Mode }) {
  const isNewcomer = !mode.boosters && !mode.trial && progress.value.cleared === 0;
  return (
    <PlayScreen
      {...extras}
      terms={mode}
      prepare={() => ResultDialog.preload().then(mode.prepare)}
      result={(controller, result) => <ResultDialog mode={mode} controller={controller} result={result} />}
      besideRestart={({ run }) => <ReviewButton mode={mode} moves={run.moves} />}
      whenStalled={(controller) => (
        <>
          {whenStalled?.(controller)}
          {isNewcomer && (
            <Button tone="cream" icon="play" href="/level/1">
              {t().startFromOne}
            </Button>
          )}
        </>
      )}
    />
  );
}
