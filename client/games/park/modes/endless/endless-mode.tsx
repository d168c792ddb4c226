import {
  boardAfter,
  boardAt,
  gradeOf,
  isUnderWay,
  withClear,
  withFirstMove,
  withMasterOpen,
  withTryLost,
} from '../../../../../engine/park/endless/ladder.ts';
import {
  type EndlessName,
  formatEndlessId,
  isMasterGrade,
  zoneOfEndless,
} from '../../../../../engine/park/endless/name.ts';
import { playedOf } from '../../../../../engine/park/endless/played.ts';
import type { Level } from '../../../../../engine/park/level.ts';
import { park as names } from '../../../../texts/first.ts';
import { endless as t } from '../../../../texts/park.ts';
import { endlessPlay } from '../../saves/endless-boards.ts';
import { changeLadder, experience, ladder } from '../../saves/ladder.ts';
import { lessonsOf } from '../../saves/lessons.ts';
import type { Mode } from '../mode.ts';
import { hrefOf, loadBoard, pickedGrade } from './boards.ts';
import { Standing } from './standing.tsx';
import { TwistPanel } from './twist-panel.tsx';

/** An endless board on the campaign's terms: a lesson for each mechanic that is new, and boosters up to grade 10. */
export function endlessMode(name: EndlessName, level: Level): Mode {
  // Everyone is dealt the same Master boards, so their address alone does not show that a player wants their grade.
  const changesGrade = !isMasterGrade(name.grade) || pickedGrade.read() === name.grade;
  const isOwn = changesGrade || name.grade === gradeOf(ladder());
  return {
    ...basics(name, level, changesGrade),
    key: `endless:${formatEndlessId(name)}`,
    parent: '/endless',
    lessons: lessonsOf(level),
    boosters: !isMasterGrade(name.grade),
    onward: isOwn ? toNextBoard : toLobby,
  };
}

/** A board reached by a friend's link. It never takes the player to another grade. */
export async function endlessChallengeMode(name: EndlessName): Promise<Mode> {
  return {
    ...basics(name, await loadBoard(name), false),
    key: `challenge:${formatEndlessId(name)}`,
    parent: '/',
    onward: toLobby,
  };
}

const toNextBoard = () => ({ href: hrefOf(boardAt(ladder(), experience)), label: t().nextBoard });
const toLobby = () => ({ href: '/endless', label: names().endless });

function basics(name: EndlessName, puzzle: Level, changesGrade: boolean) {
  const isMaster = isMasterGrade(name.grade);
  if (isMaster) changeLadder(withMasterOpen);
  const isOnLadder = (): boolean => changesGrade || name.grade === gradeOf(ladder());
  return {
    puzzle,
    board: name,
    zone: zoneOfEndless(name),
    title: () => t().grade(name.grade),
    about: () => <TwistPanel name={name} />,
    begin() {
      if (isOnLadder()) changeLadder((before) => withFirstMove(before, name, experience));
    },
    stake() {
      if (!isOnLadder()) return undefined;
      const now = withFirstMove(ladder(), name, experience).ladder;
      const isAtStake = isUnderWay(now, name) && now.standing.firstTry === 'begun';
      return isAtStake ? t().endsFirstTry(boardAfter(now, 'down', experience).grade) : undefined;
    },
    loseTry: () => void changeLadder((before) => withTryLost(before, name)),
    record({ score: { stars } }) {
      const had = playedOf(endlessPlay.value.boards, name)?.stars ?? 0;
      const wasMasterOpen = ladder().isMasterOpen;
      const step = changeLadder((before) => withClear(before, name, stars, experience))?.step ?? 'none';
      const { rung, run } = ladder().standing;
      const opensMaster = ladder().isMasterOpen && !wasMasterOpen;
      return {
        isNewBest: had > 0 && stars > had,
        earnedBoosters: stars === 3 && had < 3,
        ladder: step === 'none' ? undefined : { isUp: step === 'up', rung, run, opensMaster },
      };
    },
    afterClear: (outcome) => outcome?.ladder && <Standing from={name.grade} {...outcome.ladder} />,
  } satisfies Partial<Mode>;
}
