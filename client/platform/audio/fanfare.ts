// How every game greets a result. It is apart from the button's click, so that the first download does without it.
import { hzOf, type Sound, sequence } from './synth.ts';
import { BELL, HORN, MALLET, PUFF } from './voices.ts';

export const FANFARE: Sound = [
  ...sequence('G4 C5 E5', 0.11, { voice: HORN, lengthS: 0.08, gain: 0.2 }),
  ...sequence('E5 G5', 0, { voice: HORN, atS: 0.33, lengthS: 0.17, gain: 0.14 }),
  ...sequence('F5 A5', 0, { voice: HORN, atS: 0.58, lengthS: 0.08, gain: 0.12 }),
  ...sequence('F5 B5', 0, { voice: HORN, atS: 0.7, lengthS: 0.08, gain: 0.12 }),
  ...sequence('C4 E5 G5 C6', 0, { voice: HORN, atS: 0.82, lengthS: 0.6, gain: 0.09 }),
  ...sequence('C6 E6 G6 C7', 0.07, { voice: BELL, atS: 0.82, lengthS: 0.8, gain: 0.09 }),
  { voice: PUFF, hz: 7000, atS: 0.82, lengthS: 0.9, gain: 0.1 },
];

/** Each star, from 1 to 3, rings higher than the one before. */
export function starSound(star: number): Sound {
  const semitonesUp = [0, 4, 7][star - 1] ?? 12;
  return [
    { voice: BELL, hz: hzOf('C6', semitonesUp), lengthS: 0.7, gain: 0.26 },
    { voice: BELL, hz: hzOf('C7', semitonesUp), atS: 0.06, lengthS: 0.5, gain: 0.07 },
    { voice: MALLET, hz: hzOf('C5', semitonesUp), lengthS: 0.25, gain: 0.12 },
  ];
}
