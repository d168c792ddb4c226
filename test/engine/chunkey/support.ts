import { chunkey, startMatch, winnerOf } from '../../../engine/chunkey/match.ts';
import { STANDARD } from '../../../engine/chunkey/tuning.ts';

export function newMatch(seed, players, tuning = STANDARD, change = {}) {
  return startMatch({ seed, players, roundsPlayed: 0, scores: [0, 0], ...change }, tuning);
}

/** The share of matches that one level wins against another. Each rolls first in half of them. */
export function winRate(level, against, matches) {
  let wins = 0;
  for (let index = 0; index < matches; index++) {
    const side = index % 2;
    let match = newMatch(`${level} ${against} ${index}`, side === 0 ? [level, against] : [against, level]);
    while (match.phase !== 'over') {
      // The pauses between rounds decide nothing, so they are skipped.
      match = chunkey.step(match.phase === 'running' ? match : { ...match, phaseSteps: Infinity }, []).state;
    }
    if (winnerOf(match) === side) wins++;
  }
  return wins / matches;
}
