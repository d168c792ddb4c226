import { type ChallengeBoard, challengeOf, formatChallenge } from '../../../../../engine/park/challenge.ts';
import type { Score } from '../../../../../engine/park/score.ts';
import { parkNumber } from '../../../../../engine/site/calendar.ts';
import type { ShareMessage } from '../../../../platform/share.ts';
import { common, park as names, play } from '../../../../texts/first.ts';
import { language } from '../../../../texts/language.ts';
import { result as t, versus } from '../../../../texts/park.ts';
import { formatTime } from '../../../../ui/format.ts';

/** For one to four bays in use. Coloured squares would be read as the colours of rides. */
const FACES = ['😎', '🙂', '😅', '😱'];

/** What a result tells besides its score. Each is left out of the message where it is not known. */
export interface Story {
  readonly isCrowned?: boolean;
  readonly tries?: number | undefined;
  readonly streak?: number | undefined;
  /** From `bayTrace`. */
  readonly trace?: readonly number[] | undefined;
}

/** A result as it is posted to a chat, with its challenge link. */
export function shareMessage(board: ChallengeBoard, score: Score, story: Story): ShareMessage {
  return {
    title: common().game,
    text:
      typeof board === 'string'
        ? dailyLines(board, score, story)
        : (story.isCrowned ? '👑 ' : '') +
          t().invitation(
            typeof board === 'number' ? play().level(board) : names().endlessGrade(board.grade),
            formatTime(score.ms),
            score.stars,
          ),
    url: `${location.origin}${formatChallenge(challengeOf(board, score))}?lang=${language.value}`,
  };
}

function dailyLines(
  date: string,
  { stars, ms }: Score,
  { isCrowned, tries, streak, trace = [] }: Story,
): string {
  const joined = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');
  return [
    joined(`🎡 ${common().game}`, names().park(parkNumber(date))),
    joined('⭐'.repeat(stars) + (isCrowned ? '👑' : ''), formatTime(ms)),
    joined(
      tries && `${tries === 1 ? '🎯' : '🔁'} ${t().onTry(tries)}`,
      streak && `🔥 ${names().streak(streak)}`,
    ),
    trace.map((bays) => FACES[bays - 1]).join(''),
    versus().beatThat,
  ]
    .filter(Boolean)
    .join('\n');
}
