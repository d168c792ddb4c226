import { DRONE, DRUM, FIDDLE, FLUTE, HARP, LONG_HORN, VIBRAPHONE, WAVES } from '../instruments.ts';
import type { Part, Score } from '../score.ts';

const OARS = `
  Dm D5 - A4 D5 - E5 | Dm F5 - - E5 - D5 | C E5 - C5 G4 - C5 | Dm A4 - - - - . |
  F A4 - C5 F5 - G5 | C E5 - G5 E5 - C5 | G B4 - D5 G5 - E5 | Dm D5 - - - - .`;

const SAIL = `
  F A5 - - A5 G5 F5 | C G5 - - E5 - C5 | G B4 - D5 G5 - B5 | Dm A5 - - - - . |
  F A5 - C6 A5 - F5 | C G5 - E5 C5 - D5 | Am7 C5 - E5 A4 - C5 | Dm D5 - - - - .`;

const MIST = `
  Am E5 - - C5 - A4 | G B4 - - D5 - . | Am C5 - E5 A5 - G5 | G D5 - - - - . |
  Dm F5 - E5 D5 - F5 | C E5 - D5 C5 - E5 | G D5 - - B4 - G4 | Am C5 - - E5 - -`;

const WATER: readonly Part[] = [
  [DRONE, 'r'],
  [WAVES, 'C6 | . | G5 | .'],
];
const DRIFTING: readonly Part[] = [...WATER, [HARP, '. 1 2 3 2 1']];
const ROWING: readonly Part[] = [...WATER, [HARP, '12 . 3 12 . 3'], [DRUM, 'A2 . . . . E3 | A2 . . A2 . .']];

/** Viking Lake: a rowing song in D Dorian, in 6/8 at 66 beats a minute, over a drone, a harp and the water. */
export const LAKE: Score = {
  barS: 2 * (60 / 66),
  steps: 6,
  chords: {
    Dm: 'D3 A2 A3 D4 F4',
    F: 'F2 C3 A3 C4 F4',
    G: 'G2 D3 B3 D4 G4',
    Am: 'A2 E3 A3 C4 E4',
    Am7: 'A2 E3 C4 E4 G4',
    C: 'C3 G2 C4 E4 G4',
  },
  verses: [
    [OARS, LONG_HORN, ROWING],
    [SAIL, FLUTE, DRIFTING],
    [MIST, FLUTE, DRIFTING],
    [OARS, FIDDLE, ROWING],
    [SAIL, LONG_HORN, ROWING],
    [MIST, VIBRAPHONE, WATER],
    [OARS, FLUTE, DRIFTING],
    [SAIL, FIDDLE, ROWING],
    [MIST, LONG_HORN, DRIFTING],
  ],
  heartbeat: 'D3 C3 . D3 C3 .',
};
