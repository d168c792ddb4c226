import { useEffect, useState } from 'preact/hooks';
import { times } from '../../../../../art/math.ts';
import { boardAt, gradeOf } from '../../../../../engine/park/endless/ladder.ts';
import {
  formatEndlessId,
  isMasterGrade,
  MASTER_BOARDS,
  TOP_GRADE,
  TOP_MASTER_GRADE,
  TWISTS,
} from '../../../../../engine/park/endless/name.ts';
import { LEVEL_COUNT } from '../../../../../engine/park/zones.ts';
import { park as names, play } from '../../../../texts/first.ts';
import { endless as t } from '../../../../texts/park.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Columns } from '../../../../ui/controls/columns.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { Screen } from '../../../../ui/controls/screen.tsx';
import { navigate } from '../../../../ui/navigation.ts';
import { NoticeScreen } from '../../../../ui/notice-screen.tsx';
import { changeLadder, experience, ladder } from '../../saves/ladder.ts';
import { progress } from '../../saves/progress.ts';
import { savedRuns } from '../../saves/runs.ts';
import { ENDLESS_OPENS_AFTER_LEVEL, isEndlessOpen } from '../../saves/totals.ts';
import { BoardScreen } from './board-screen.tsx';
import { hrefOf, pickedGrade, prepareBoards } from './boards.ts';
import { LadderReadouts } from './ladder-readouts.tsx';
import { nextStepAt } from './standing.tsx';
import { TwistPanel } from './twist-panel.tsx';
import './endless-screen.css';

export function EndlessScreen({ id }: { readonly id?: string }) {
  if (id) return <BoardScreen id={id} />;
  if (isEndlessOpen() || ladder().isMasterOpen) return <Lobby />;
  const next = progress.value.cleared + 1;
  return (
    <NoticeScreen title={play().notOpen} text={t().locked(ENDLESS_OPENS_AFTER_LEVEL)}>
      <Button tone="green" icon="play" href={`/level/${next}`} replace primary>
        {names().playLevel(next)}
      </Button>
    </NoticeScreen>
  );
}

/** The next board and where the player stands. A grade that is picked here counts only from the first move on its board. */
function Lobby() {
  const [picked, pick] = useState<number>();
  const now = ladder();
  const own = gradeOf(now);
  const grade = picked ?? own;
  const next = boardAt(now, experience, grade);
  const isBegun = now.standing.firstTry !== 'ahead';
  // A run stays on its device. On another, the same board starts afresh at no cost.
  const canContinue = Boolean(savedRuns.value[`endless:${formatEndlessId(next)}`]?.moves);
  const unknown = TWISTS.filter((twist) => !experience.knows(twist)).length;
  const nextStep = nextStepAt(now.standing.rung);
  const isRepeat = isMasterGrade(grade) && experience.starsOn(next) !== undefined;
  useEffect(() => prepareBoards([next]), [next.grade, next.number]);

  const start = (): void => {
    // A new ladder starts at a random number, which must outlast a reload of its first board.
    changeLadder((ladder) => ({ ladder }));
    navigate(hrefOf(next));
    pickedGrade.write(grade);
  };
  const head = (
    <Panel>
      <TwistPanel name={next} />
      <Button tone="green" size="large" icon="play" primary onClick={start}>
        {canContinue ? play().continue : t().playGrade(grade)}
      </Button>
      <p class="soft endless-note" role="status">
        {grade !== own && (isBegun ? t().givesUp(grade) : t().takesYouTo(grade))}
      </p>
      {isRepeat && <p class="soft endless-note">{t().masterGoesRound(MASTER_BOARDS)}</p>}

      <LadderReadouts ladder={now} />
      {unknown > 0 && <p class="soft endless-note">{t().moreTwists(unknown)}</p>}
    </Panel>
  );
  return (
    <Screen
      title={names().endless}
      aside={<Button icon="chart" label={names().myRecord} href="/stats" />}
      fullWidth
    >
      <Columns centred head={head}>
        <Panel>
          <fieldset class="grades" aria-label={t().chooseGrade}>
            {times(now.isMasterOpen ? TOP_MASTER_GRADE : TOP_GRADE, (index) => index + 1).map((each) => (
              <Button
                key={each}
                size="small"
                tone={each === grade ? 'blue' : isMasterGrade(each) ? 'gold' : 'cream'}
                label={t().grade(each)}
                aria-pressed={each === grade}
                onClick={() => pick(each)}
              >
                {each}
              </Button>
            ))}
          </fieldset>
          <p class="soft endless-note">
            {isMasterGrade(grade) ? t().masterRule : t().rule}
            {nextStep && <b> {nextStep}!</b>}
          </p>
          {!now.isMasterOpen && <p class="soft endless-note">{t().masterLocked}</p>}
        </Panel>

        {progress.value.cleared === LEVEL_COUNT && (
          <Button tone="cream" href="/parade">
            {t().watchParade}
          </Button>
        )}
      </Columns>
    </Screen>
  );
}
