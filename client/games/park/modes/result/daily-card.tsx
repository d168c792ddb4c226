import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { compareScores } from '../../../../../engine/park/score.ts';
import { closesAtMs } from '../../../../../engine/site/calendar.ts';
import { KeepAccountButton } from '../../../../online/account/keep-account.tsx';
import { AskToBackUp, STREAK_WORTH_ASKING } from '../../../../online/account/keep-progress.tsx';
import { today } from '../../../../online/clock.ts';
import { askToKeepSaves, CLEARS_WORTH_KEEPING } from '../../../../platform/storage.ts';
import { common, park as names, play } from '../../../../texts/first.ts';
import { result as t, versus } from '../../../../texts/park.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Dialog } from '../../../../ui/controls/dialog.tsx';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { StarCrest } from '../../../../ui/controls/star-crest.tsx';
import { formatLocalTime, formatTime } from '../../../../ui/format.ts';
import { ShareButton } from '../../../../ui/share-button.tsx';
import { Flame } from '../../board/marks/flame.tsx';
import { FirstTryMark } from '../../board/marks/score-line.tsx';
import { streakOn } from '../../saves/streak.ts';
import { countClears } from '../../saves/totals.ts';
import { WeeklyMaster } from '../endless/weekly-master.tsx';
import { Difficulty } from '../review/difficulty.tsx';
import { ReviewButton } from '../review/review-button.tsx';
import { CrownedCrest, CrownLeft } from './crown-marks.tsx';
import { Figures, MissingStars, Opened, openedBy } from './figures.tsx';
import { ParkSideBySide } from './side-by-side.tsx';
import type { Summary } from './summary.ts';
import { nextAfter } from './what-next.ts';
import './daily-card.css';

interface DailyCardProps {
  readonly summary: Summary;
  /** The lines for league, club and world. */
  readonly children: ComponentChildren;
}

/** A daily park's result, which a small phone shows whole. What it has no room for is in `Details`. */
export function DailyCard({ summary, children }: DailyCardProps) {
  const { mode, run, score, own, headline, outcome, message, retry } = summary;
  const [hasDetails, setDetails] = useState(false);
  const next = nextAfter(mode);
  useEffect(() => void (countClears() >= CLEARS_WORTH_KEEPING && askToKeepSaves()), []);
  return (
    <Dialog
      interrupts="taps"
      class="daily-card"
      title={summary.title}
      tone={headline.stars === 3 ? 'coral' : 'blue'}
      cover={!run.outcome.value}
      crest={summary.wearsCrown ? <CrownedCrest /> : <StarCrest stars={headline.stars} />}
    >
      <div class="daily-result">
        <div class="daily-head">
          <Heading summary={summary} />
          <Button tone="cream" size="small" onClick={() => setDetails(true)}>
            {t().details}
          </Button>
        </div>
        {own && mode.rival ? (
          <ParkSideBySide own={own} rival={mode.rival} puzzle={mode.puzzle} />
        ) : (
          <div class="daily-figures">
            <Figures mode={mode} score={score} />
            {outcome?.isNewBest && <span class="new-best badge inked tone-coral">{play().newBest}</span>}
            <Remark summary={summary} />
          </div>
        )}
      </div>
      {children}
      {message && (
        <ShareButton class="daily-share" tone="gold" size="large" icon="share" primary message={message}>
          {mode.rival ? versus().sendBack : common().share.title}
        </ShareButton>
      )}
      <div class="daily-onward">
        <Button
          icon={retry.isUnderWay ? 'play' : 'retry'}
          label={retry.isUnderWay ? play().resumeRetry : play().retry}
          onClick={retry.start}
        />
        <Button tone="green" icon="play" href={next.href} replace>
          {next.label}
        </Button>
        <Button icon="home" label={common().home} href="/" replace />
      </div>
      {hasDetails && <Details summary={summary} onClose={() => setDetails(false)} />}
    </Dialog>
  );
}

function Heading({ summary: { mode, tries } }: { readonly summary: Summary }) {
  const streak = mode.ranked ? streakOn() : 0;
  return (
    <div class="grow">
      <h3>{mode.title()}</h3>
      <p class="daily-feats">
        {tries && (
          <span>
            {tries === 1 ? <FirstTryMark /> : <Icon name="retry" />}
            {t().onTry(tries)}
          </span>
        )}
        {streak > 0 && (
          <span>
            <Flame />
            {names().streak(streak)}
          </span>
        )}
      </p>
    </div>
  );
}

/** The one thing most worth adding to the figures. */
function Remark({ summary }: { readonly summary: Summary }) {
  const { mode, score, best, outcome } = summary;
  if (compareScores(best, score) < 0)
    return <p class="soft">{t().bestStands(best.stars, formatTime(best.ms))}</p>;
  if (openedBy(outcome)) return <Opened outcome={outcome} />;
  if (summary.isCrownLeft) return <CrownLeft minBays={mode.puzzle.minBays} />;
  return <MissingStars mode={mode} score={score} />;
}

function Details({ summary, onClose }: { readonly summary: Summary; readonly onClose: () => void }) {
  const { mode, run, best, outcome } = summary;
  const isTodays = mode.ranked === true && mode.board === today();
  const gain = best.stars < 3 ? 'stars' : best.peak > mode.puzzle.minBays ? 'peak' : 'nothing';
  return (
    <Dialog class="daily-details" title={t().details} onClose={onClose}>
      <h3>{mode.title()}</h3>
      <Difficulty puzzle={mode.puzzle} />
      <Opened outcome={outcome} />
      <MissingStars mode={mode} score={best} />
      {summary.isCrownLeft && <CrownLeft minBays={mode.puzzle.minBays} />}
      {isTodays && (
        <>
          <p class="soft">{t().retryCan[mode.isHelped?.() ? 'helped' : gain]}</p>
          <p>{t().nextParkAt(formatLocalTime(closesAtMs(today()), names().midnight))}</p>
        </>
      )}
      {run.outcome.value && <ReviewButton mode={mode} moves={run.moves} />}
      {best.stars === 3 && <WeeklyMaster />}
      <Button icon="trophy" href={`/ranking/${mode.board}`}>
        {common().ranking}
      </Button>
      <KeepAccountButton />
      <AskToBackUp isGoodMoment={streakOn() >= STREAK_WORTH_ASKING} />
    </Dialog>
  );
}
