import type { ComponentChildren } from 'preact';
import { common, play as t } from '../../texts/first.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Readout, Readouts } from '../../ui/controls/readouts.tsx';
import { goBack } from '../../ui/navigation.ts';
import type { Contest } from '../challenge/challenge-button.tsx';
import { ChallengeButton } from '../challenge/challenge-button.tsx';
import { SideBySide } from '../challenge/side-by-side.tsx';
import { ResultPanel } from '../result-panel.tsx';
import type { Sitting } from '../sitting.ts';

type Controls = Pick<Sitting<unknown, unknown>, 'resume' | 'restart' | 'askToRestart' | 'showTitle'>;

interface TitlePanelProps {
  readonly sitting: Controls;
  readonly title: string;
  readonly helpHref: string;
  /** More buttons for the top right corner. */
  readonly tools?: ComponentChildren;
  /** How a game stood that was left unfinished. */
  readonly unfinished: string | undefined;
  /** Names the keys that play it. */
  readonly keys: string;
  /** Other ways to play, under the green button. */
  readonly below?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Stands over the game while it plays by itself. */
export function TitlePanel(props: TitlePanelProps) {
  const { sitting, title, helpHref, tools, unfinished, keys, below, children } = props;
  return (
    <div class="action-title" data-scrolls>
      <div class="action-bar">
        <Button icon="back" label={common().back} onClick={() => goBack('/arcade')} />
        <span class="grow" />
        {tools}
        <Button tone="cream" icon="help" label={common().help} href={helpHref} />
      </div>
      <h1 class="inked">{title}</h1>
      <div class="action-panel panel toy stack">
        {children}
        <Keys>{keys}</Keys>
        <div class="row">
          {unfinished && <Button icon="retry" label={t().startOver} onClick={sitting.askToRestart} />}
          <Button
            class="grow"
            tone="green"
            size={unfinished ? 'medium' : 'large'}
            icon="play"
            primary
            onClick={unfinished ? sitting.resume : sitting.restart}
          >
            {unfinished ? `${t().continue} · ${unfinished}` : t().play}
          </Button>
        </div>
        {below}
      </div>
    </div>
  );
}

/** Shown only where there seems to be a keyboard. */
export function Keys({ children, look = 'soft' }: { readonly children: string; readonly look?: string }) {
  return <p class={`action-keys ${look}`}>{children}</p>;
}

interface ActionResultProps<Challenge, Measure extends string> {
  readonly sitting: Controls;
  readonly title: string;
  readonly headline: string;
  readonly isNewBest: boolean;
  readonly figures: readonly (readonly [label: string, value: string | number])[];
  readonly crest: ComponentChildren;
  /** Names what was played. */
  readonly board?: string | undefined;
  /** The address of the next thing to play, and its name. */
  readonly next?: string | undefined;
  readonly nextLabel?: string;
  /** Stands under the headline. */
  readonly children: ComponentChildren;
  /** The result as a challenge, if it can be one, and the friend's that it answers, which then replaces the figures. */
  readonly challenge?: {
    readonly contest: Contest<Challenge, Measure>;
    readonly own: Challenge | undefined;
    readonly rival: Challenge | undefined;
  };
}

export function ActionResult<Challenge, Measure extends string>(
  props: ActionResultProps<Challenge, Measure>,
) {
  const { sitting, headline, figures, children, challenge, ...panel } = props;
  const { contest, own, rival } = challenge ?? {};
  return (
    <ResultPanel
      {...panel}
      class="action-result"
      share={contest && own && <ChallengeButton contest={contest} own={own} isReply={Boolean(rival)} />}
      isRetryPrimary
      // Another tab may have begun a game since.
      onRetry={sitting.askToRestart}
      exit={{
        to: 'menu',
        ...(contest && rival ? { href: `/arcade/${contest.rules.game}` } : { onClick: sitting.showTitle }),
      }}
    >
      {contest && own && rival ? (
        <SideBySide own={own} rival={rival} ranking={contest.rules.ranking} rows={contest.rows()} />
      ) : (
        <>
          <p class="action-headline inked">{headline}</p>
          {children}
          <Readouts>
            {figures.map(([label, value]) => (
              <Readout key={label} label={label}>
                {value}
              </Readout>
            ))}
          </Readouts>
        </>
      )}
    </ResultPanel>
  );
}
