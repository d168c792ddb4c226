import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { setSoundPaused } from '../platform/audio/sound.ts';
import { t } from './menu-strings.ts';
import { goBack } from './navigation.ts';
import { Button } from './ui/button.tsx';
import { Dialog } from './ui/dialog.tsx';
import { VolumeSliders } from './volume-sliders.tsx';

interface PauseDialogProps {
  /** Where leaving leads when the game was opened on this screen. */
  readonly parent: string;
  readonly helpHref?: string;
  readonly resumeLabel?: string;
  readonly crest?: ComponentChildren;
  readonly onResume: () => void;
  readonly onRestart: () => void;
  /** What is paused. */
  readonly children: ComponentChildren;
}

/** Covers any game and silences it until the player taps to continue. */
export function PauseDialog(props: PauseDialogProps) {
  const { parent, helpHref, resumeLabel, crest, onResume, onRestart, children } = props;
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
      {children}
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
          {helpHref && <Button tone="cream" size="small" icon="help" label={t().help} href={helpHref} />}
          <Button tone="cream" size="small" icon="settings" label={t().settings} href="/settings" />
        </div>
      </div>
    </Dialog>
  );
}
