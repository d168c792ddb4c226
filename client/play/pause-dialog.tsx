import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { setSoundPaused } from '../platform/audio/sound.ts';
import { common as t } from '../texts/first.ts';
import { Button } from '../ui/controls/button.tsx';
import { Dialog } from '../ui/controls/dialog.tsx';
import { goBack } from '../ui/navigation.ts';
import { VolumeSliders } from '../ui/volume-sliders.tsx';

/** What a game puts on its pause cover. */
export interface PauseLook {
  readonly helpHref: string;
  readonly resumeLabel?: string;
  readonly crest?: ComponentChildren;
  /** Says what is paused. */
  readonly summary: ComponentChildren;
}

interface PauseDialogProps extends PauseLook {
  /** Where leaving leads when the game was opened on this screen. */
  readonly parent: string;
  readonly onResume: () => void;
  readonly onRestart: () => void;
}

/** Covers any game and silences it until the player taps to continue. */
export function PauseDialog(props: PauseDialogProps) {
  const { parent, helpHref, resumeLabel, crest, onResume, onRestart, summary } = props;
  useEffect(() => {
    setSoundPaused(true);
    return () => setSoundPaused(false);
  }, []);
  return (
    <Dialog
      title={t().paused}
      tone="coral"
      cover
      crest={crest && <div class="only-when-tall">{crest}</div>}
      onClose={onResume}
    >
      {summary}
      <Button tone="green" size="large" icon="play" primary onClick={onResume}>
        {resumeLabel ?? t().resume}
      </Button>
      <div class="row">
        <Button class="grow" icon="retry" onClick={onRestart}>
          {t().restart}
        </Button>
        <Button class="grow" tone="cream" icon="exit" onClick={() => goBack(parent)}>
          {t().leave}
        </Button>
      </div>
      <div class="row">
        <div class="well grow">
          <VolumeSliders compact />
        </div>
        <div class="stack">
          <Button tone="cream" size="small" icon="help" label={t().help} href={helpHref} />
          <Button tone="cream" size="small" icon="settings" label={t().settings} href="/settings" />
        </div>
      </div>
    </Dialog>
  );
}
