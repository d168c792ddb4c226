import { describe, expect, it } from 'vitest';
import { Random } from '../../../engine/core/random.ts';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { hasClearPath, slideRange } from '../../../engine/park/depot.ts';
import { parseDraft } from '../../../engine/park/level-schema.ts';
import { boosterOf } from '../../../engine/park/moves.ts';
import { applyMove, startRun } from '../../../engine/park/rules.ts';
import { chooseTarget, playBot } from '../../../engine/park/solver/bot.ts';
import { packPark } from '../../../engine/park/solver/packed-park.ts';
import { Position } from '../../../engine/park/solver/position.ts';
import { DEFAULT_BUDGET } from '../../../engine/park/solver/search.ts';
import { solve, solveBoard } from '../../../engine/park/solver/solve.ts';
import { isCleared } from '../../../engine/park/state.ts';
import { plainBot, plainSolve } from '../../bench/plain-park.ts';
import worked from './cases/park.json';
import { forSeeds, play, randomBoard, randomRun } from './support/boards.ts';
import { lowestPeak } from './support/brute-force.ts';
import { FREE_TEACUPS, LONG_RAILS } from './support/slow-boards.ts';

const someDailies = ['2026-01-01', '2026-06-15', '2027-02-28', '2031-11-30'].map(
  (date) => startRun(dailyLevel(date)).state,
);

describe('the packed park', () => {
  it('sees the same paths and slides as the rules', () => {
    forSeeds(300, (random) => {
      const { state } = randomRun(randomBoard(random, 12, 12), random, random.below(20), 10);
      const park = packPark(state);
      const { depot } = park;
      const { remains } = Position.startOf(park);
      const clear = depot.unblocked(remains) & ~depot.blockedByRails(remains, depot.start);
      expect(state.depot.map((_, ride) => (clear & (1 << ride)) !== 0)).toEqual(
        state.depot.map((ride) => hasClearPath(state, ride)),
      );
      expect(
        depot.rails.map((_, rail) => ({
          min: depot.reach(remains, depot.start, rail, -1),
          max: depot.reach(remains, depot.start, rail, 1),
        })),
      ).toEqual(state.depot.filter(({ rail }) => rail).map((ride) => slideRange(state, ride)));
    });
  });

  it('boards guests as the rules do, from boosted positions too', () => {
    const shown = (position) => ({
      departed: position.departed,
      parked: [...position.parked.slice(0, position.parkedCount)],
      plaza: [...position.plaza.slice(0, position.plazaCount)],
    });
    let sends = 0;
    forSeeds(400, (random) => {
      let { state } = randomRun(randomBoard(random, 12, 10), random, random.below(12), 50);
      const park = packPark(state);
      const position = Position.startOf(park);
      for (const [ride, { id }] of random.shuffled([...state.depot.entries()])) {
        const step = applyMove(state, { type: 'crane', ride: id });
        if (!step.ok) continue;
        state = step.value.state;
        position.send(position, ride);
        expect(shown(position)).toEqual(shown(Position.startOf(packPark(state))));
        expect(park.queue.length - position.admitted).toBe(state.queue.length);
        sends++;
      }
    });
    expect(sends).toBeGreaterThan(1000);
  });
});

describe('the solver', () => {
  it.each(Object.values(worked.levels))('finds the fewest bays of $id', (level) => {
    expect(solveBoard(level)).toMatchObject({ verdict: 'solved', peak: level.minBays });
  });

  it('agrees with brute force on small boards, from any position, with and without slides', () => {
    const seen = { solved: 0, unsolvable: 0, slid: 0, boosted: 0 };
    forSeeds(500, (random) => {
      const { state } = randomRun(randomBoard(random, 5, 5), random, random.pick([0, 0, 3, 8]), 30);
      const slides = random.chance(80);
      const answer = solve(packPark(state, slides));
      expect(answer.peak).toBe(lowestPeak(state, slides));
      seen[answer.verdict]++;
      if (answer.verdict !== 'solved') return;

      const end = play(state, answer.moves);
      expect([isCleared(end), end.peak, answer.moves.some(boosterOf)]).toEqual([true, answer.peak, false]);
      if (answer.moves.some(({ type }) => type === 'slide')) seen.slid++;
      if (state.boostersUsed.length > 0) seen.boosted++;
    });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(15);
  });

  it.each(someDailies)('sends the same rides as the plain search on $board.id', (state) => {
    const { peak, moves } = solve(packPark(state));
    const order = moves.filter(({ type }) => type === 'send').map(({ ride }) => ride);
    expect({ peak, order }).toEqual(plainSolve(state));
  });

  it('keeps within a highest peak', () => {
    const { twins } = worked.levels;
    expect([2, 3].map((maxPeak) => solveBoard(twins, { maxPeak }).verdict)).toEqual(['unsolvable', 'solved']);
  });

  it('runs out of states on 26 free teacups', () => {
    expect(parseDraft(FREE_TEACUPS).ok).toBe(true);
    expect(solveBoard(FREE_TEACUPS)).toMatchObject({
      verdict: 'out-of-budget',
      spent: { states: DEFAULT_BUDGET.states },
    });
  });

  it('runs out of arrangements on long rails', () => {
    expect(parseDraft(LONG_RAILS).ok).toBe(true);
    const { verdict, spent } = solveBoard(LONG_RAILS);
    expect(verdict).toBe('out-of-budget');
    expect(spent.states).toBeLessThan(DEFAULT_BUDGET.states);
    expect(spent.arrangements).toBeLessThanOrEqual(DEFAULT_BUDGET.arrangements + 11 ** 3);
  });

  it('answers within exactly the budget that it spends, and not within less', () => {
    const park = packPark(someDailies[0]);
    const { states } = solve(park).spent;
    const verdictWithin = (limit) => solve(park, { budget: { ...DEFAULT_BUDGET, states: limit } }).verdict;
    expect([states, states - 1].map(verdictWithin)).toEqual(['solved', 'out-of-budget']);
  });
});

describe('the bot', () => {
  const expectSamePlays = (state, plays) => {
    const [packed, plain] = [new Random('bot'), new Random('bot')];
    expect(playBot(packPark(state), plays, packed).clearsByPeak).toEqual(plainBot(state, plays, plain));
    // Equal generators afterwards mean that both made the same number of choices.
    expect(packed).toEqual(plain);
  };

  it('plays as the plain bot does on random boards, from any position', () => {
    forSeeds(200, (random) =>
      expectSamePlays(randomRun(randomBoard(random, 8, 8), random, random.below(5), 30).state, 4),
    );
  });

  it.each(someDailies)('plays as the plain bot does on $board.id', (state) => expectSamePlays(state, 40));

  it.each([
    ['the fewest bays when 15% of plays manage with them', 2, [0, 0, 15, 50, 0], 2],
    ['one more when fewer do', 2, [0, 0, 14, 50, 0], 3],
    ['never all the bays', 3, [0, 0, 0, 1, 50], 3],
    ['all the bays when they are all needed', 4, [0, 0, 0, 0, 1], 4],
  ])('sets the target to %s', (_, minBays, clearsByPeak, target) => {
    expect(chooseTarget(4, minBays, { plays: 100, clearsByPeak })).toBe(target);
  });
});
