import { isWon, openedBetween, RUNGS } from '../../../../engine/chunkey/gauntlet.ts';
import { ActionResult } from '../../../play/action/panels.tsx';
import { chunkey as t } from '../../../texts/chunkey.ts';
import { play } from '../../../texts/first.ts';
import { formatList } from '../../../ui/format.ts';
import { rungHref } from '../addresses.ts';
import { PLAIN_BOUT } from '../bouts.ts';
import { bestResults, formatScores, rungResults } from '../cabinet/record.ts';
import { challengeOf, contest } from '../contest.ts';
import type { ChunkeyController } from '../controller.ts';
import { Picture } from '../picture.tsx';
import type { MatchResult } from '../saved-match.ts';
import { gearName, matchName, opponentName, wordWinner } from '../words.ts';

interface Props {
  readonly controller: ChunkeyController;
  readonly result: MatchResult;
}

export function Result({ controller: { loop, bout }, result }: Props) {
  const { players, field, scores, roundsPlayed, isTuned, isNewBest, fame } = result;
  const { rung, toBeat } = bout;
  const best = rung ? rungResults.value[rung.key] : bout === PLAIN_BOUT && bestResults.value[players[1]];
  const hasWon = scores[0] > scores[1];
  const next = rung && hasWon ? RUNGS[rung.number] : undefined;
  const opened = fame ? openedBetween(...fame) : [];
  const isTopped = rung && hasWon && !next && RUNGS.every((each) => isWon(each, rungResults.value));
  const first: readonly [string, string] = fame
    ? [t().fame, fame[1] > fame[0] ? `${fame[1]} (+${fame[1] - fame[0]})` : `${fame[1]}`]
    : players[1] === 'person'
      ? [t().ground, t().fields[field]]
      : [t().opponent, opponentName(players[1])];
  return (
    <ActionResult
      sitting={loop.sitting}
      title={toBeat ? t().matchOver : wordWinner(result)}
      crest={
        <div class={rung ? 'chunkey-if-room' : undefined}>
          <Picture />
        </div>
      }
      board={rung || toBeat ? matchName(result) : undefined}
      headline={formatScores(scores)}
      isNewBest={isNewBest}
      figures={[first, [t().rounds, roundsPlayed]]}
      challenge={{ contest, own: challengeOf(result), rival: toBeat }}
      next={next && rungHref(next.number)}
      nextLabel={t().nextRung}
    >
      {!isNewBest && (isTuned || best) && (
        <p class="soft">{isTuned ? t().tuned : best && play().best(formatScores(best))}</p>
      )}
      {opened.length > 0 && <p class="chunkey-news well">{t().opened(formatList(opened.map(gearName)))}</p>}
      {isTopped && <p class="chunkey-news well">{t().topped}</p>}
    </ActionResult>
  );
}
