import { expect, test } from 'vitest';
import { ARRIVAL_S, drawOwnPark } from '../../art/figures/own-park.ts';
import { marksOf } from '../../art/pen.ts';
import { ATTRACTIONS, nextAttraction, openAttractions } from '../../engine/park/attractions.ts';

const marksAt = (open: number, built: number, seconds: number) =>
  marksOf((pen) => drawOwnPark(pen, { open, built }, seconds));
const solidArt = (marks) => new Set(marks.filter(({ alpha }) => alpha > 0.5).map(({ art }) => art[0]));

test('stars open twenty attractions, never two at one clear, and the sign counts down to each', () => {
  const counts = Array.from({ length: 600 }, (_, stars) => openAttractions(stars).length);
  expect([counts[0], counts[1], counts[180], counts.at(-1)]).toEqual([0, 1, 14, 20]);
  expect(counts.filter((count, stars) => counts[stars + 3] - count > 1)).toEqual([]);
  for (let stars = 0; stars < 500; stars++) {
    const { attraction, starsLeft } = nextAttraction(stars);
    expect(openAttractions(stars + starsLeft - 1)).not.toContain(attraction);
    expect(openAttractions(stars + starsLeft).at(-1)).toBe(attraction);
  }
  expect(nextAttraction(500)).toBeUndefined();
});

test.each(ATTRACTIONS.map((name, index) => [name, index + 1]))(
  '%s arrives with confetti, and stays',
  (_, open) => {
    const [before, during, after] = [0, ARRIVAL_S / 2, ARRIVAL_S + 1].map((at) =>
      solidArt(marksAt(open, open - 1, at)),
    );
    expect([before, during, after].map((art) => art.has('confetti'))).toEqual([false, true, false]);
    expect([...after].filter((art) => !before.has(art))).not.toEqual([]);
    expect(marksAt(open, open - 1, ARRIVAL_S + 1)).toEqual(marksAt(open, open, ARRIVAL_S + 1));
  },
);
