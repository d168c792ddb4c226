import { useEffect, useState } from 'preact/hooks';
import { times } from '../../../../art/math.ts';
import { currentBoard, RUNGS_A_GRADE, withGrade } from '../../../../engine/park/endless/ladder.ts';
import { TOP_GRADE, TWISTS } from '../../../../engine/park/endless/name.ts';
import { LEVEL_COUNT } from '../../../../engine/park/zones.ts';
import { t as play } from '../../../play/strings.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Panel } from '../../../ui/controls/panel.tsx';
import { Screen } from '../../../ui/controls/screen.tsx';
import { navigate } from '../../../ui/navigation.ts';
import { NoticeScreen } from '../../../ui/notice-screen.tsx';
import { ENDLESS_OPENS_AFTER_LEVEL, isEndlessOpen } from '../earnings.ts';
import { progress } from '../saved-progress.ts';
import { isKnown, ladder, settle } from '../saves/ladder.ts';
import { t as names } from '../strings.ts';
import { BoardScreen } from './board-screen.tsx';
import { hrefOf, prepareBoards } from './boards.ts';
import { LadderTallies } from './ladder-tallies.tsx';
import { t } from './strings.ts';
import { TwistCard } from './twist-card.tsx';
import './endless-screen.css';

export function EndlessScreen({ id }: { readonly id?: string }) {
  if (id) return <BoardScreen id={id} />;
  if (isEndlessOpen()) return <Lobby />;
  const next = progress.value.cleared + 1;
  return (
    <NoticeScreen title={play().notOpen} text={t().locked(ENDLESS_OPENS_AFTER_LEVEL)}>
      <Button tone="green" icon="play" href={`/level/${next}`} replace primary>
        {names().playLevel(next)}
      </Button>
    </NoticeScreen>
  );
}

/** The next board and where the player stands. A grade that is picked here counts only once it is played. */
function Lobby() {
  const [picked, pick] = useState<number>();
  const now = ladder();
  const own = currentBoard(now).grade;
  const grade = picked ?? own;
  const next = currentBoard(withGrade(now, grade, isKnown).ladder);
  const isBegun = now.standing.tries > 0;
  const unknown = TWISTS.filter((twist) => !isKnown(twist)).length;
  useEffect(() => prepareBoards([next]), [next.grade, next.number]);

  const start = (): void => {
    settle((before) => withGrade(before, picked ?? currentBoard(before).grade, isKnown));
    navigate(hrefOf(currentBoard(ladder())));
  };
  return (
    <Screen title={names().endless} aside={<Button icon="chart" label={names().myRecord} href="/stats" />}>
      <Panel>
        <TwistCard name={next} />
        <Button tone="green" size="large" icon="play" primary onClick={start}>
          {isBegun && grade === own ? play().continue : t().playGrade(grade)}
        </Button>
        <p class="soft endless-note" role="status">
          {isBegun && grade !== own && t().givesUp}
        </p>
      </Panel>
      <Panel>
        <fieldset class="grades" aria-label={t().chooseGrade}>
          {times(TOP_GRADE, (index) => index + 1).map((each) => (
            <Button
              key={each}
              size="small"
              tone={each === grade ? 'blue' : 'cream'}
              label={t().grade(each)}
              aria-pressed={each === grade}
              onClick={() => pick(each)}
            >
              {each}
            </Button>
          ))}
        </fieldset>
        <p class="soft endless-note">
          {t().rule}
          {own < TOP_GRADE && now.standing.rung % RUNGS_A_GRADE > 0 && <b> {t().oneMore(own + 1)}!</b>}
        </p>
        <LadderTallies ladder={now} />
        {unknown > 0 && <p class="soft endless-note">{t().moreTwists(unknown)}</p>}
      </Panel>
      {progress.value.cleared === LEVEL_COUNT && (
        <Button tone="cream" href="/parade">
          {t().watchParade}
        </Button>
      )}
    </Screen>
  );
}
