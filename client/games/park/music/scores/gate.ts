import { CLARINET, CORNET, FLUTE, GLOCKENSPIEL, HORNS, LONG_HORN, SNARE, TUBA } from '../instruments.ts';
import type { Part, Score } from '../score.ts';

const MARCH = `
  C E5 - E5 F5 | C G5 - C5 . | F A5 - G5 F5 | C G5 - - . |
  G7 F5 - D5 B4 | C/E C5 D5 E5 G5 | D7 F#5 - E5 F#5 | G G5 - . G4 |
  C E5 - E5 F5 | C7 G5 - Bb5 . | F A5 - F5 A5 | D7 C6 - A5 F#5 |
  C/G G5 - E5 C5 | G7 F5 - B4 D5 | C C5 - G4 E4 | C C5 . . .`;

const ANSWER = `
  Am C5 B4 C5 E5 | Am A5 - E5 . | E7 G#5 - E5 D5 | Am C5 - A4 . |
  Dm F5 E5 F5 A5 | Am E5 - C5 . | D7 F#5 - A5 C6 | G B5 - G5 . |
  F A5 G5 F5 A5 | C G5 - E5 . | Dm/F F5 E5 D5 F5 | Am E5 - C5 . |
  D7 D5 E5 F#5 A5 | G B5 - G5 - | G7 F5 . D5 . | G7 B4 - G4 .`;

const TRIO = `
  F A4 - - - | F C5 - F5 - | C E5 - - D5 | C C5 - G4 - |
  G7 B4 - - C5 | G7 D5 - F5 - | C E5 - - - | C7 G5 - E5 - |
  F A5 - - - | F F5 - A5 - | C G5 - - E5 | Am C5 - E5 - |
  Dm F5 - - D5 | G7 B4 - D5 - | C C5 - - - | C . . . .`;

const OOM_PAH: readonly Part[] = [
  [TUBA, 'r . f .'],
  [HORNS, '. 123 . 123'],
];
const FULL_BAND: readonly Part[] = [
  ...OOM_PAH,
  [SNARE, '. A6 . A6 | . A6 . A6 | . A6 . A6 | A6 . A6 A6 A6 . A6 .'],
];
const AT_EASE: readonly Part[] = [
  [TUBA, 'r - . . | f - . .'],
  [HORNS, '. 12 - 23'],
];

/** Main Gate Plaza: a brass band's march in C major, in 2/4 at 112 beats a minute. */
export const GATE: Score = {
  barS: 2 * (60 / 112),
  steps: 4,
  chords: {
    C: 'C3 G2 G3 C4 E4',
    'C/E': 'E3 C3 G3 C4 G4',
    'C/G': 'G2 G2 G3 C4 E4',
    C7: 'C3 G2 G3 Bb3 E4',
    D7: 'D3 A2 A3 C4 F#4',
    Dm: 'D3 A2 A3 D4 F4',
    'Dm/F': 'F2 A2 A3 D4 F4',
    E7: 'E3 B2 G#3 D4 E4',
    F: 'F2 C3 A3 C4 F4',
    G: 'G2 D3 G3 B3 D4',
    G7: 'G2 D3 G3 B3 F4',
    Am: 'A2 E3 A3 C4 E4',
  },
  verses: [
    [MARCH, CORNET, FULL_BAND],
    [ANSWER, CLARINET, OOM_PAH],
    [MARCH, GLOCKENSPIEL, OOM_PAH],
    [TRIO, LONG_HORN, AT_EASE],
    [ANSWER, CORNET, FULL_BAND],
    [MARCH, CLARINET, OOM_PAH],
    [TRIO, FLUTE, AT_EASE],
    [ANSWER, GLOCKENSPIEL, FULL_BAND],
  ],
  heartbeat: 'D3 C3 . .',
};
