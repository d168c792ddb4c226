// The three boards of a club's screen.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { mondayOf } from '../../../../../engine/site/calendar.ts';
import type { ClubAnswer, ClubMember } from '../../../../../worker/clubs/types.ts';
import { today } from '../../../../online/clock.ts';
import type { ShareMessage } from '../../../../platform/share.ts';
import { clubs as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { ShareButton } from '../../../../ui/share-button.tsx';
import { ScoreLine } from '../../board/marks/score-line.tsx';
import { formatWeek, Place, Points, WeekList } from '../week/week-list.tsx';
import { Member } from './member.tsx';
import { dayRecap, partsOfDay, weekRecap } from './messages.ts';

const WEEKS_SHOWN_AT_FIRST = 4;

/** Writes a message from the club as it is when the player asks, so that its link works. */
export type Fresh = (write: (answer: ClubAnswer) => ShareMessage) => () => Promise<ShareMessage | undefined>;

interface TableProps {
  readonly answer: ClubAnswer;
  readonly fresh: Fresh;
}

export function DayTable({ answer: { table, date }, fresh }: TableProps) {
  const isToday = date === today();
  const { ranked, helped, waiting } = partsOfDay(table);
  const isCleared = ranked.length + helped.length > 0;
  return (
    <Panel class="ranking-board">
      {!isCleared && <p class="centered soft">{isToday ? t().nobodyYet : t().nobody}</p>}
      {ranked.length > 0 && (
        <ol class="ranking-list" aria-label={t().results}>
          {ranked.map((row) => (
            <li key={row.member} class={row.you ? 'toy' : undefined} aria-current={row.you}>
              <Place rank={row.rank} />
              <Member member={row} among={table} />
              {row.result && <ScoreLine date={date} score={row.result} />}
            </li>
          ))}
        </ol>
      )}
      <Unranked members={helped} among={table}>
        {t().clearedWithHelp}
      </Unranked>
      <Unranked members={waiting} among={table}>
        {isToday ? t().yetToPlay : t().didNotPlay}
      </Unranked>
      {isCleared && (
        <ShareButton tone="gold" size="small" icon="share" message={fresh((now) => dayRecap(now, isToday))}>
          {t().shareDay}
        </ShareButton>
      )}
    </Panel>
  );
}

interface UnrankedProps {
  readonly members: readonly ClubMember[];
  readonly among: readonly ClubMember[];
  readonly children: ComponentChildren;
}

function Unranked({ members, among, children }: UnrankedProps) {
  if (members.length === 0) return null;
  return (
    <div class="well club-waiting">
      <h3 class="centered">{children}</h3>
      <ul>
        {members.map((row) => (
          <li key={row.member}>
            <Member member={row} among={among} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function WeekTable({ answer: { week, date }, fresh }: TableProps) {
  const title = mondayOf(date) === mondayOf(today()) ? t().thisWeek : t().theWeek;
  return (
    <Panel class="ranking-board">
      <div class="centered">
        <h2>{title}</h2>
        <p class="soft">{formatWeek(date)}</p>
      </div>
      <WeekList label={title} rows={week} who={(row) => <Member member={row} among={week} />} />
      {week.some(({ points }) => points > 0) && (
        <ShareButton tone="gold" size="small" icon="share" message={fresh(weekRecap)}>
          {t().shareWeek}
        </ShareButton>
      )}
    </Panel>
  );
}

export function PastWinners({ answer: { pastWeeks, table } }: Pick<TableProps, 'answer'>) {
  const [showsAll, setShowsAll] = useState(false);
  if (pastWeeks.length === 0) return null;
  const yearOf = (date: string) => date.slice(0, 4);
  return (
    <Panel class="ranking-board">
      <h2 class="centered">{t().pastWinners}</h2>
      {pastWeeks.slice(0, showsAll ? undefined : WEEKS_SHOWN_AT_FIRST).map(({ monday, winners }) => (
        <div key={monday}>
          <h3 class="soft club-past">
            {yearOf(monday) !== yearOf(today()) && `${yearOf(monday)} · `}
            {formatWeek(monday)}
          </h3>
          <ul class="ranking-list">
            {winners.map((winner) => (
              <li key={winner.member}>
                <span class="ranking-rank club-cup">
                  <Icon name="trophy" />
                </span>
                <Member member={winner} among={table} />
                <Points points={winner.points} />
              </li>
            ))}
          </ul>
        </div>
      ))}
      {pastWeeks.length > WEEKS_SHOWN_AT_FIRST && (
        <Button tone="cream" size="small" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t().recentWinners : t().allWinners(pastWeeks.length)}
        </Button>
      )}
    </Panel>
  );
}
