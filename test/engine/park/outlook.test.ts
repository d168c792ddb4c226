import { expect, it } from 'vitest';
import { recipeOf } from '../../../engine/park/endless/recipes.ts';
import { candidatesOf } from '../../../engine/park/generator/candidate.ts';
import { applyMove, startRun } from '../../../engine/park/rules.ts';
import { clearWithFewestSlides } from '../../../engine/park/solver/fewest-slides.ts';
import { chanceOf, isWinning, outlookOf } from '../../../engine/park/solver/outlook.ts';
import { packPark } from '../../../engine/park/solver/packed-park.ts';
import { solve } from '../../../engine/park/solver/solve.ts';
import { isCleared } from '../../../engine/park/state.ts';
import { slidesOf } from '../../bench/plain-park.ts';
import { forSeeds, play, randomBoard } from './support/boards.ts';

const keyOf = ({ depot, bays, plaza, queue }) =>
  `${depot.map(({ id, at }) => id + at)}/${bays.map((ride) => ride && ride.id + ride.freeSeats)}/${plaza.map(({ id }) => id)}/${queue.length}`;

/** Half are thrown together, with every mechanic and many jams. The others are made so that rails are in the way. */
function smallBoard(random) {
  if (random.chance(50)) return randomBoard(random, 5, 5);
  const recipe = {
    ...recipeOf('rail-yard', 1),
    cols: 5,
    rows: 4,
    rails: 2,
    maxRides: 6,
    colors: 3,
    open: 2,
    groupPercent: 30,
  };
  return candidatesOf(String(random.below(1e6)), recipe, 1000, {}).next().value.board;
}

const sendsOf = (state, target) =>
  state.depot
    .map(({ id }) => [id, applyMove(state, { type: 'send', ride: id })])
    .filter(([, step]) => step.ok && step.value.state.peak <= target)
    .map(([id, step]) => [id, step.value.state]);

/** The player as the docs describe it, on the game's own rules. */
function plainChance(start, target, looksAhead) {
  const known = new Map();
  /** Where each ride that any slides can free leads. */
  const choices = (state) => {
    const key = keyOf(state);
    if (known.has(key)) return known.get(key);
    const slid = new Map([[key, state]]);
    for (const each of slid.values()) for (const next of slidesOf(each, 1)) slid.set(keyOf(next), next);
    const found = [...new Map([...slid.values()].flatMap((each) => sendsOf(each, target))).values()];
    known.set(key, found);
    return found;
  };
  const lasts = (state, sends) =>
    sends === 0 || isCleared(state) || choices(state).some((next) => lasts(next, sends - 1));
  const chance = (state) => {
    if (isCleared(state)) return 1;
    const safe = choices(state).filter((next) => lasts(next, looksAhead));
    return safe.reduce((sum, next) => sum + chance(next) / safe.length, 0);
  };
  return chance(start);
}

function plainFewestSlides(start, target) {
  const seen = new Set();
  const isNew = (state) => !seen.has(keyOf(state)) && seen.add(keyOf(state));
  for (let slides = 0, round = [start]; ; slides++) {
    for (const state of round)
      round.push(
        ...sendsOf(state, target)
          .map(([, next]) => next)
          .filter(isNew),
      );
    if (round.some(isCleared)) return slides;
    round = round.flatMap((state) => slidesOf(state)).filter(isNew);
  }
}

it('gives the chance, the fewest bays and the fewest slides that plain search does', () => {
  const met = { uncertain: 0, slid: 0, lost: 0 };
  forSeeds(100, (random) => {
    const { state } = startRun(smallBoard(random));
    const park = packPark(state);
    const answer = solve(park);
    const target = answer.verdict === 'solved' && random.chance(85) ? answer.peak : 2;
    const looksAhead = 1 + random.below(3);
    const outlook = outlookOf(park, target);
    const chance = chanceOf(outlook, looksAhead);
    expect(chance).toBeCloseTo(plainChance(state, target, looksAhead), 12);
    expect(outlook.fewestBays).toBe(answer.peak <= target ? answer.peak : Infinity);
    if (!isWinning(outlook)) return void met.lost++;

    const moves = clearWithFewestSlides(park, outlook);
    const end = play(state, moves);
    const slides = moves.filter(({ type }) => type === 'slide').length;
    expect([isCleared(end), end.peak <= target, slides]).toEqual([
      true,
      true,
      plainFewestSlides(state, target),
    ]);
    if (chance < 0.999) met.uncertain++;
    if (slides > 0) met.slid++;
  });
  expect(Math.min(...Object.values(met)), JSON.stringify(met)).toBeGreaterThan(5);
});
