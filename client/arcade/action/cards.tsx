import type { ComponentChildren } from 'preact';
import { t as menu } from '../../shell/menu-strings.ts';
import { goBack } from '../../shell/navigation.ts';
import { t as shell } from '../../shell/strings.ts';
import { Button } from '../../shell/ui/button.tsx';
import { Dialog } from '../../shell/ui/dialog.tsx';
import { Tallies, Tally } from '../../shell/ui/tallies.tsx';
import { t } from './strings.ts';

interface TitleCardProps {
  readonly title: string;
  readonly helpHref: string;
  /** More buttons for the top right corner. */
  readonly tools?: ComponentChildren;
  /** A game that was left unfinished, and how it stood. */
  readonly unfinished: { readonly standing: string; readonly onContinue: () => void } | undefined;
  readonly onPlay: () => void;
  readonly children: ComponentChildren;
}

/** Stands over the game while it plays by itself. */
export function TitleCard({ title, helpHref, tools, unfinished, onPlay, children }: TitleCardProps) {
  return (
    <div class="action-title" data-scrolls>
      <div class="action-bar">
        <Button icon="back" label={shell().back} onClick={() => goBack('/arcade')} />
        <span class="grow" />
        {tools}
        <Button tone="cream" icon="help" label={menu().help} href={helpHref} />
      </div>
      <h1 class="inked">{title}</h1>
      <div class="action-card panel toy stack">
        {children}
        <div class="row">
          {unfinished && <Button icon="retry" label={t().startOver} onClick={onPlay} />}
          <Button
            class="grow"
            tone="green"
            size={unfinished ? 'medium' : 'large'}
            icon="play"
            primary
            onClick={unfinished?.onContinue ?? onPlay}
          >
            {unfinished ? `${t().carryOn} · ${unfinished.standing}` : t().play}
          </Button>
        </div>
      </div>
    </div>
  );
}

interface ResultCardProps {
  readonly title: string;
  readonly headline: string;
  readonly isNewBest: boolean;
  readonly figures: readonly (readonly [label: string, value: string | number])[];
  readonly crest?: ComponentChildren;
  readonly onAgain: () => void;
  readonly onMenu: () => void;
  /** Stands under the headline. */
  readonly children: ComponentChildren;
}

export function ResultCard(props: ResultCardProps) {
  const { title, headline, isNewBest, figures, crest, onAgain, onMenu, children } = props;
  const actions = (
    <div class="action-again row">
      <Button icon="back" label={t().menu} onClick={onMenu} />
      <Button class="grow" tone="green" size="large" icon="retry" primary onClick={onAgain}>
        {t().again}
      </Button>
    </div>
  );
  return (
    <Dialog
      class="action-result"
      title={title}
      tone={isNewBest ? 'coral' : 'blue'}
      crest={crest}
      below={actions}
    >
      <p class="action-headline inked">{headline}</p>
      {isNewBest && <p class="action-new-best badge inked tone-coral">{t().newBest}</p>}
      {children}
      <Tallies>
        {figures.map(([label, value]) => (
          <Tally key={label} label={label}>
            {value}
          </Tally>
        ))}
      </Tallies>
    </Dialog>
  );
}

export function PauseButton({ onClick }: { readonly onClick: () => void }) {
  return <Button icon="pause" label={t().pause} onClick={onClick} />;
}
