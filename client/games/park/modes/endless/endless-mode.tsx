import {
  boardAfter,
  boardAt,
  gradeOf,
  isUnderWay,
  withClear,
  withFirstMove,
  withTryLost,
} from '../../../../../engine/park/endless/ladder.ts';
import { type EndlessName, formatEndlessId, zoneOfEndless } from '../../../../../engine/park/endless/name.ts';
import { playedOf } from '../../../../../engine/park/endless/played.ts';
import type { Level } from '../../../../../engine/park/level.ts';
import { park as names } from '../../../../texts/first.ts';
import { endless as t } from '../../../../texts/park.ts';
import { endlessPlay } from '../../saves/endless-boards.ts';
import { changeLadder, experience, ladder } from '../../saves/ladder.ts';
import { lessonsOf } from '../../saves/lessons.ts';
import type { Mode } from '../mode.ts';
import { hrefOf, loadBoard } from './boards.ts';
import { Standing } from './standing.tsx';
import { TwistPanel } from './twist-panel.tsx';

/** An endless board on the campaign's terms: with boosters, and a lesson for each mechanic that is new. */
export function endlessMode(name: EndlessName, level: Level): Mode {
  return {
    ...basics(name, level),
    key: `endless:${formatEndlessId(name)}`,
    parent: '/endless',
    lessons: lessonsOf(level),
    boosters: true,
    begin: () => void changeLadder((before) => withFirstMove(before, name, experience)),
    onward: () => ({ href: hrefOf(boardAt(ladder(), experience)), label: t().nextBoard }),
  };
}

/** A board reached by a friend's link. It never takes the player to another grade. */
export async function endlessChallengeMode(name: EndlessName): Promise<Mode> {
  return {
    ...basics(name, await loadBoard(name)),
    key: `challenge:${formatEndlessId(name)}`,
    parent: '/',
    begin() {
      if (name.grade === gradeOf(ladder())) changeLadder((before) => withFirstMove(before, name, experience));
    },
    onward: () => ({ href: '/endless', label: names().endless }),
  };
}

function basics(name: EndlessName, puzzle: Level) {
  return {
    puzzle,
    board: name,
    zone: zoneOfEndless(name),
    title: () => t().grade(name.grade),
    about: () => <TwistPanel name={name} />,
    stake() {
      const now = withFirstMove(ladder(), name, experience).ladder;
      const isAtStake = isUnderWay(now, name) && now.standing.firstTry === 'begun';
      return isAtStake ? t().endsFirstTry(boardAfter(now, 'down', experience).grade) : undefined;
    },
    loseTry: () => void changeLadder((before) => withTryLost(before, name)),
    record({ score: { stars } }) {
      const had = playedOf(endlessPlay.value.boards, name)?.stars ?? 0;
      const step = changeLadder((before) => withClear(before, name, stars, experience))?.step ?? 'none';
      const { rung, run } = ladder().standing;
      return {
        isNewBest: had > 0 && stars > had,
        earnedBoosters: stars === 3 && had < 3,
        ladder: step === 'none' ? undefined : { isUp: step === 'up', rung, run },
      };
    },
    afterClear: (outcome) => outcome?.ladder && <Standing from={name.grade} {...outcome.ladder} />,
  } satisfies Partial<Mode>;
}
