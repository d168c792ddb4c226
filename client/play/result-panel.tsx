import type { ComponentChildren } from 'preact';
import { common, play as t } from '../texts/first.ts';
import { Button } from '../ui/controls/button.tsx';
import { Dialog } from '../ui/controls/dialog.tsx';
import { StarCrest } from '../ui/controls/star-crest.tsx';
import './result-panel.css';

const EXIT_ICONS = { map: 'map', home: 'home', menu: 'back', leave: 'exit' } as const;

interface ResultPanelProps {
  /** Without one, the stars give the title. */
  readonly title?: string;
  readonly stars?: number;
  /** Stands in for the stars, in a game that has none. */
  readonly crest?: ComponentChildren;
  /** Names the board. */
  readonly board?: string;
  readonly isNewBest?: boolean;
  readonly cover?: boolean;
  readonly class?: string;
  readonly children: ComponentChildren;
  /** Panels between the panel and its buttons. */
  readonly below?: ComponentChildren;
  /** The address of the next thing to play, and its name if that is not the next level. */
  readonly next?: string;
  readonly nextLabel?: string;
  /** Stands before the next level's button. */
  readonly beforeNext?: ComponentChildren;
  /** The game's own ways on. */
  readonly actions?: ComponentChildren;
  /** Stands between Retry and the way out. */
  readonly share?: ComponentChildren;
  /** Retry takes the focus, unless there is a next level. A key left over from play must then not press it. */
  readonly isRetryPrimary?: boolean;
  readonly onRetry: () => void;
  readonly exit: {
    readonly to: keyof typeof EXIT_ICONS;
    readonly href?: string;
    readonly onClick?: () => void;
  };
}

/** How a run ended. In every game the buttons come in one order: on, then Retry, share and the way out. */
export function ResultPanel(props: ResultPanelProps) {
  const { stars = 0, board, isNewBest } = props;
  return (
    <Dialog
      interrupts={props.isRetryPrimary ? 'taps-and-keys' : 'taps'}
      class={`result ${props.class ?? ''}`}
      title={props.title ?? t().starTitles[stars - 1] ?? ''}
      tone={(stars > 0 ? stars === 3 : isNewBest) ? 'coral' : 'blue'}
      cover={props.cover}
      crest={props.crest ?? <StarCrest stars={stars} />}
      below={
        <div class="result-below">
          {props.below}
          <Buttons {...props} />
        </div>
      }
    >
      {(board || isNewBest) && (
        <p class="result-board">
          {board && <span>{board}</span>}
          {isNewBest && <span class="new-best badge inked tone-coral">{t().newBest}</span>}
        </p>
      )}
      {props.children}
    </Dialog>
  );
}

function Buttons({
  next,
  nextLabel,
  beforeNext,
  actions,
  share,
  isRetryPrimary,
  onRetry,
  exit,
}: ResultPanelProps) {
  const retry = { icon: 'retry', onClick: onRetry } as const;
  const isGreen = isRetryPrimary && !next;
  /** A green Retry and the share button do not fit in one row. */
  const retryLeads = isGreen && Boolean(share);
  const retryButton =
    share && !isGreen ? (
      <Button {...retry} label={t().retry} />
    ) : (
      <Button {...retry} class="grow" {...(isGreen && { tone: 'green', size: 'large', primary: true })}>
        {t().retry}
      </Button>
    );
  return (
    <div class="result-actions stack">
      <div class="result-onward">
        {beforeNext}
        {retryLeads && retryButton}
        {next && (
          <Button tone="green" size="large" icon="play" href={next} replace primary>
            {nextLabel ?? t().nextLevel}
          </Button>
        )}
      </div>
      {actions}
      <div class="row">
        {!retryLeads && retryButton}
        {share}
        <Button
          icon={EXIT_ICONS[exit.to]}
          label={{ ...common(), ...t() }[exit.to]}
          href={exit.href}
          replace
          onClick={exit.onClick}
        />
      </div>
    </div>
  );
}
