import {
  BASS,
  CLARINET,
  DRONE,
  FLUTE,
  GUITAR,
  MARIMBA,
  SHAKER,
  SPARKLE,
  STRINGS,
  VIBRAPHONE,
} from '../instruments.ts';
import type { Part, Score } from '../score.ts';

const RISING = `
  F A5 - - G5 A5 | G/F B5 - - G5 - | F A5 - E5 G5 A5 | G/F G5 - - - . |
  Am E5 - - A5 C6 | Em G5 - - E5 B4 | Dm7 F5 - A5 G5 F5 | C/E G5 - - E5 .`;

const VIEW = `
  Dm7 F5 - A5 C6 - | G B5 - - G5 D5 | C E5 - G5 C6 - | F A5 - - - . |
  Dm7 F5 - E5 D5 F5 | C/E G5 - - C6 G5 | F A5 - C6 B5 A5 | G/F B5 - - - .`;

const LANDING = `
  Am C6 - B5 A5 E5 | Em G5 - - E5 - | F A5 - G5 E5 C5 | C/E G5 - - E5 . |
  Dm7 F5 - D5 F5 A5 | G/F B5 - A5 G5 D5 | F A4 - C5 E5 G5 | F A5 - - - .`;

const WHEEL: readonly Part[] = [
  [GUITAR, '. f 1 2 3 2 3 2 1 f'],
  [BASS, 'r . . f .'],
];
const IN_THE_WIND: readonly Part[] = [...WHEEL, [STRINGS, '23'], [SHAKER, '. C8 C8 . C8']];
const AT_THE_TOP: readonly Part[] = [
  [DRONE, 'r'],
  [STRINGS, '123'],
  [SPARKLE, '. 1 2 3 2'],
];

/** Ferris Hill: an air in F Lydian, in 5/4 at 104 beats a minute. The guitar goes up and over, once a bar, as the wheel does. */
export const HILL: Score = {
  barS: 5 * (60 / 104),
  steps: 10,
  chords: {
    F: 'F2 C3 A3 C4 E4',
    'G/F': 'F2 D3 B3 D4 G4',
    G: 'G2 D3 B3 D4 G4',
    Am: 'A2 E3 A3 C4 E4',
    C: 'C3 G3 G3 C4 E4',
    'C/E': 'E2 C3 G3 C4 G4',
    Dm7: 'D3 F3 A3 C4 F4',
    Em: 'E2 B2 B3 E4 G4',
  },
  verses: [
    [RISING, VIBRAPHONE, WHEEL],
    [VIEW, FLUTE, IN_THE_WIND],
    [LANDING, CLARINET, WHEEL],
    [RISING, FLUTE, IN_THE_WIND],
    [VIEW, VIBRAPHONE, AT_THE_TOP],
    [LANDING, MARIMBA, IN_THE_WIND],
  ],
  heartbeat: 'D3 C3 . D3 C3 . D3 C3 . .',
};
