import { PLAIN_GEAR } from '../../../engine/chunkey/gear.ts';
import { chunkey, startMatch, winnerOf } from '../../../engine/chunkey/match.ts';
import { gearOf } from '../../../engine/chunkey/rivals.ts';
import { SPEARS, STONES } from '../../../engine/chunkey/roster.ts';
import { isAtRest, stepRound } from '../../../engine/chunkey/round.ts';
import { firstStanding } from '../../../engine/chunkey/setup.ts';
import { roll } from '../../../engine/chunkey/stone.ts';
import { STANDARD } from '../../../engine/chunkey/tuning.ts';

export function newMatch(seed, players, tuning = STANDARD, change = {}) {
  const gear = players.map((player) => (player === 'person' ? PLAIN_GEAR : gearOf(player)));
  return startMatch({ ...firstStanding(seed, { players, field: 'plaza', gear }), ...change }, tuning);
}

function beforeRest(start) {
  let round = start;
  for (;;) {
    const next = stepRound(round, [undefined, undefined], []);
    if (isAtRest(next)) return round;
    round = next;
  }
}

/** Plays a match between two of the computer's players, and tells `onRound` how each round began and ended. */
export function playOut(start, onRound = (_before, _after) => {}) {
  let [match, before] = [start, start];
  while (match.phase !== 'over') {
    if (match.phase === 'ready') before = match;
    if (match.phase === 'judged') onRound(before, match);
    if (match.phase === 'running') match = { ...match, round: beforeRest(match.round) };
    // The pauses between rounds decide nothing, so they are skipped.
    match = chunkey.step(match.phase === 'running' ? match : { ...match, phaseSteps: Infinity }, []).state;
  }
  return match;
}

/** The share of matches that one opponent wins against another. Each rolls first in half of them. */
export function winRate(
  own,
  other,
  matches,
  field = 'plaza',
  gear = [gearOf(own), gearOf(other)],
  seed = '',
) {
  let wins = 0;
  for (let index = 0; index < matches; index++) {
    const side = index % 2;
    const seated = (pair) => (side === 0 ? pair : pair.toReversed());
    const start = newMatch(`${own} ${other} ${seed}${index}`, seated([own, other]), STANDARD, {
      field,
      gear: seated(gear),
    });
    if (winnerOf(playOut(start)) === side) wins++;
  }
  return wins / matches;
}

export const PAIRS = STONES.flatMap((stone) => SPEARS.map((spear) => ({ stone, spear })));

/** Each pair's share of wins against the other eight, best first, with one player holding both sides' gear. */
export function rankPairs(player, field, matchesEach) {
  const wins = PAIRS.map(() => 0);
  for (const [a, first] of PAIRS.entries()) {
    for (const [b, second] of PAIRS.entries()) {
      if (a >= b) continue;
      const rate = winRate(player, player, matchesEach, field, [first, second], `${a} ${b} `);
      wins[a] += rate;
      wins[b] += 1 - rate;
    }
  }
  return PAIRS.map((pair, index) => ({ ...pair, rate: wins[index] / (PAIRS.length - 1) })).sort(
    (a, b) => b.rate - a.rate,
  );
}

/** Every throw of an opponent's in some matches against normal. */
export function throwsOf(opponent, field, matches) {
  const throws = [];
  for (let index = 0; index < matches; index++) {
    const players = index % 2 === 0 ? [opponent, 'normal'] : ['normal', opponent];
    const side = index % 2;
    playOut(newMatch(`watched ${index}`, players, STANDARD, { field }), (before, { round, verdict }) => {
      const { roundsPlayed, scores } = before.standing;
      let free = round.roll.from;
      while (free.speed > 0) free = roll(free, round.luck.ground, round);
      throws.push({
        roundsPlayed,
        isBehind: scores[side] < scores[1 - side],
        /** Where its own roll would have stopped with no spear in the way. */
        rolledM: roundsPlayed % 2 === side ? free.atM : undefined,
        thrownS: round.spears[side].thrownS,
        shortM: free.atM - round.spears[side].atM,
        caught: verdict.gapsM[side] === 0,
        toppled: round.spears[side].state === 'toppled',
      });
    });
  }
  return throws;
}

/** The averages of some throws. */
export function habitsOf(throws) {
  const meanOf = (read) => {
    const values = throws.map(read).filter((value) => value !== undefined);
    return values.reduce((sum, value) => sum + Number(value), 0) / values.length;
  };
  return {
    thrownS: meanOf(({ thrownS }) => thrownS),
    rolledM: meanOf(({ rolledM }) => rolledM),
    shortM: meanOf(({ shortM }) => shortM),
    missM: meanOf(({ shortM }) => Math.abs(shortM)),
    caught: meanOf(({ caught }) => caught),
    toppled: meanOf(({ toppled }) => toppled),
  };
}
