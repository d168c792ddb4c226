import { describe, expect, it } from 'vitest';
import { marksOf } from '../../../../../../art/pen.ts';
import { LIMITS } from '../../../../../../engine/park/level.ts';
import { campaign, play, sceneOf, settle } from './support.ts';

/** A balloon's colour reaches this far from its middle, in its own units. */
const RADIUS = 8.4;

/** The least distance between two balloons, as a share of what they need to lie side by side. */
function tightest(scene) {
  const balloons = scene.actors.crowd.actors
    .flatMap((actor) => marksOf((pen) => actor.draw(pen)))
    .filter(({ art }) => art[0] === 'balloon');
  let least = Infinity;
  for (const [index, a] of balloons.entries()) {
    for (const b of balloons.slice(index + 1))
      least = Math.min(
        least,
        Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2) / (RADIUS * (a.scaleX + b.scaleX)),
      );
  }
  return least;
}

/** The tightest moment of a stroll once round the plaza. */
function tightestOfStroll(scene) {
  let least = tightest(scene);
  for (let ms = 0; ms < 25_000; ms += 250) {
    scene.advance(250);
    least = Math.min(least, tightest(scene));
  }
  return least;
}

describe('no guest hides another’s balloon', () => {
  it.each([false, true])('in a full plaza and queue of any groups, reduced motion %s', (reducedMotion) => {
    const crowded = [];
    for (const pattern of ['R B', 'RR BB', 'RRR BBB', 'RRR B G', 'RRR BBB G Y P O', 'RR B GGG']) {
      for (let plaza = LIMITS.minPlaza; plaza <= LIMITS.maxPlaza; plaza++) {
        const queue = `${pattern} `.repeat(12).trim();
        const least = tightestOfStroll(sceneOf({ ...campaign[0], plaza, queue }, { reducedMotion }).scene);
        if (least < 1) crowded.push(`${pattern} in ${plaza}: ${least.toFixed(2)}`);
      }
    }
    expect(crowded).toEqual([]);
  });

  it.each([14, 36, 52, 60])('a moment after each move of level %i', (number) => {
    const level = campaign[number - 1];
    const { scene } = sceneOf(level);
    for (const word of level.solution.split(' ')) {
      play(scene, word);
      settle(scene, 50);
      scene.advance(1500);
      expect(tightest(scene), word).toBeGreaterThanOrEqual(1);
    }
  });
});
