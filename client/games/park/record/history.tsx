import { median } from '../../../../art/math.ts';
import { isMasterGrade } from '../../../../engine/park/endless/name.ts';
import { type DailyStats, dailyStats } from '../../../../engine/park/stats.ts';
import { today } from '../../../online/clock.ts';
import { park as names } from '../../../texts/first.ts';
import { stats as t } from '../../../texts/park.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Panel } from '../../../ui/controls/panel.tsx';
import { Stars } from '../../../ui/controls/stars.tsx';
import { formatDate, formatTime } from '../../../ui/format.ts';
import { LadderReadouts } from '../modes/endless/ladder-readouts.tsx';
import { savedDays } from '../saves/days.ts';
import { endlessPlay } from '../saves/endless-boards.ts';
import { ladder } from '../saves/ladder.ts';
import { progress } from '../saves/progress.ts';
import { ENDLESS_OPENS_AFTER_LEVEL, isEndlessOpen } from '../saves/totals.ts';
import { BarChart, LineChart } from './charts.tsx';

const TIMES_SHOWN = 30;
const GRADE_TICKS = [1, 4, 7, 10];
const MASTER_GRADE_TICKS = [1, 5, 10, 15];
const MINUTE_MS = 60_000;

/** Charts of the daily parks and of endless play. */
export function History() {
  const stats = dailyStats(progress.value, savedDays.value, today());
  return (
    <>
      {stats.results.length > 0 ? (
        <div class="stack">
          <Clears stats={stats} />
          <Times results={stats.results.slice(-TIMES_SHOWN)} />
        </div>
      ) : (
        <Panel title={t().byStars}>
          <p class="soft">{t().noDailies}</p>
          <Button tone="gold" icon="play" href="/daily">
            {names().todaysPark}
          </Button>
        </Panel>
      )}
      <Grades />
    </>
  );
}

function Clears({ stats: { byStars, byTries } }: { readonly stats: DailyStats }) {
  const counted = byTries.reduce((sum, count) => sum + count);
  return (
    <>
      <Panel title={t().byStars}>
        <BarChart
          bars={byStars.map((count, index) => ({ label: <Stars count={index + 1} />, count })).reverse()}
        />
      </Panel>
      {counted > 0 && (
        <Panel title={t().byTries}>
          <BarChart bars={byTries.map((count, index) => ({ label: t().onTry(index + 1), count }))} />
          <p class="soft">{t().firstTries(byTries[0] ?? 0, counted)}</p>
        </Panel>
      )}
    </>
  );
}

function Times({ results }: { readonly results: DailyStats['results'] }) {
  const times = results.map(({ ms }) => ms);
  const [fastestMs, medianMs, slowestMs] = [Math.min(...times), median(times), Math.max(...times)];
  // A park that was left open for an hour would flatten all the others, so the scale stops at three times the median.
  const topMs = Math.max(1, Math.ceil(Math.min(slowestMs, 3 * medianMs) / MINUTE_MS)) * MINUTE_MS;
  const dates = results.map(({ date }) => formatDate(date));
  return (
    <Panel title={t().times}>
      <LineChart
        label={t().times}
        points={results.map(({ ms }, index) => ({
          value: ms,
          isFilled: ms === fastestMs,
          text: `${dates[index]}: ${formatTime(ms)}`,
        }))}
        ticks={[0, topMs / 2, topMs]}
        formatTick={formatTime}
        ends={dates.filter((_, index) => index === 0 || index === dates.length - 1)}
      />
      <p class="soft">{t().timesNote(results.length, formatTime(medianMs), formatTime(fastestMs))}</p>
    </Panel>
  );
}

function Grades() {
  const played = ladder().standing.recent;
  const { boards, firstTries } = endlessPlay.value.totals;
  if (played.length === 0) {
    return (
      <Panel title={t().grades}>
        <p class="soft">{isEndlessOpen() ? t().noEndless : t().endlessLocked(ENDLESS_OPENS_AFTER_LEVEL)}</p>
        {isEndlessOpen() && (
          <Button icon="play" href="/endless">
            {names().endless}
          </Button>
        )}
      </Panel>
    );
  }
  return (
    <Panel title={t().grades}>
      <LineChart
        label={t().grades}
        points={played.map(({ grade, isUp }) => ({
          value: grade,
          isFilled: isUp,
          text: t().gradeResult(grade, isUp),
        }))}
        ticks={played.some(({ grade }) => isMasterGrade(grade)) ? MASTER_GRADE_TICKS : GRADE_TICKS}
        formatTick={String}
      />
      <p class="soft">{t().gradesNote(played.length)}</p>
      <LadderReadouts ladder={ladder()} />
      <p class="soft">{t().firstTries(firstTries, boards)}</p>
    </Panel>
  );
}
