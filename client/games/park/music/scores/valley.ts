import { BANJO, BASS, FIDDLE, FLUTE, GUITAR, HARMONICA, HOOVES, MARIMBA, SNARE } from '../instruments.ts';
import type { Part, Score } from '../score.ts';

const REEL = `
  G G4 B4 D5 - D5 E5 D5 B4 | G D5 G5 - . |
  F A5 - F5 - C5 D5 F5 - | C E5 C5 - . |
  G G4 B4 D5 - D5 E5 G5 A5 | C G5 - E5 - C5 - E5 G5 |
  F A5 G5 F5 - C5 - F5 - | G G5 - D5 B4 G4 - . .`;

const CLIMB = `
  C E5 - G5 - - E5 G5 A5 | C G5 E5 C5 . |
  G B4 - D5 - - B4 D5 E5 | G D5 B4 G4 . |
  Dm F5 - A5 - - F5 D5 F5 | C G5 C6 G5 E5 |
  F A5 - F5 - C5 D5 F5 A5 | G G5 - - .`;

const CANYON = `
  Em G5 - - - - - E5 G5 | Em B5 G5 |
  C E5 - - - - - G5 E5 | G D5 - - . |
  F A4 C5 F5 A5 | C G5 - E5 C5 |
  Dm F5 - D5 A4 | G B4 - D5 .`;

const TROT: readonly Part[] = [
  [BASS, 'r f'],
  [HOOVES, 'G5 . D5 D5 G5 . D5 .'],
];
const ROLLING: readonly Part[] = [...TROT, [BANJO, '1 2 3 1 2 3 1 3 | 1 2 3 1 3 2 1 2']];
const STRUMMING: readonly Part[] = [
  [BASS, 'r f'],
  [GUITAR, '. . 13 . . . 13 2'],
  [SNARE, '. E7 . E7'],
];

/** Coaster Valley: a hoedown in G Mixolydian, in 4/4 at 138 beats a minute, with a banjo's rolls and a pony's trot. */
export const VALLEY: Score = {
  barS: 4 * (60 / 138),
  steps: 8,
  chords: {
    G: 'G2 D3 B3 D4 G4',
    C: 'C3 G2 C4 E4 G4',
    Dm: 'D3 A2 A3 D4 F4',
    Em: 'E2 B2 B3 E4 G4',
    F: 'F2 C3 C4 F4 A4',
  },
  verses: [
    [REEL, FIDDLE, ROLLING],
    [CLIMB, HARMONICA, STRUMMING],
    [REEL, MARIMBA, STRUMMING],
    [CANYON, HARMONICA, TROT],
    [CLIMB, FIDDLE, ROLLING],
    [REEL, HARMONICA, ROLLING],
    [CANYON, FLUTE, STRUMMING],
    [CLIMB, MARIMBA, ROLLING],
    [CANYON, FIDDLE, TROT],
  ],
  heartbeat: 'D3 C3 . . D3 C3 . .',
};
