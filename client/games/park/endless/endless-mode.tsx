import { NO_TALLY } from '../../../../engine/park/endless/format-1.ts';
import { currentBoard, playedOf, withClear, withTryBegun } from '../../../../engine/park/endless/ladder.ts';
import { type EndlessName, formatEndlessId, zoneOfEndless } from '../../../../engine/park/endless/name.ts';
import type { Level } from '../../../../engine/park/level.ts';
import { lessonsOf } from '../lessons/lessons.ts';
import type { PlayMode } from '../play/mode.ts';
import { isKnown, ladder, settle } from '../saves/ladder.ts';
import { t as names } from '../strings.ts';
import { hrefOf, loadBoard } from './boards.ts';
import { Standing } from './standing.tsx';
import { t } from './strings.ts';
import { TwistCard } from './twist-card.tsx';

/** An endless board on the campaign's terms: with boosters, and a card for each mechanic that is new. */
export function endlessMode(name: EndlessName, level: Level): PlayMode {
  return {
    ...basics(name, level),
    key: `endless:${formatEndlessId(name)}`,
    parent: '/endless',
    lessons: lessonsOf(level),
    boosters: true,
    onward: () => ({ href: hrefOf(currentBoard(ladder())), label: t().nextBoard }),
    afterClear: () => <Standing cleared={name} />,
  };
}

/** A board reached by a friend's link. */
export async function endlessChallengeMode(name: EndlessName): Promise<PlayMode> {
  return {
    ...basics(name, await loadBoard(name)),
    key: `challenge:${formatEndlessId(name)}`,
    parent: '/',
    onward: () => ({ href: '/endless', label: names().endless }),
  };
}

function basics(name: EndlessName, puzzle: Level) {
  return {
    puzzle,
    board: name,
    zone: zoneOfEndless(name),
    title: () => t().grade(name.grade),
    about: () => <TwistCard name={name} />,
    begin: () => void settle((before) => ({ ladder: withTryBegun(before, name), gained: NO_TALLY })),
    record({ score }) {
      const wasCleared = Boolean(playedOf(ladder(), name)?.stars);
      const gained = settle((before) => withClear(before, name, score, isKnown));
      return { isNewBest: wasCleared && gained.stars > 0, earnedBoosters: gained.perfect > 0 };
    },
  } satisfies Partial<PlayMode>;
}
