import {
  DRONE,
  FLUTE,
  GLOCKENSPIEL,
  MUSIC_BOX,
  SHAKER,
  SPARKLE,
  STRINGS,
  SYNTH,
  SYNTH_BASS,
  VIBRAPHONE,
} from '../instruments.ts';
import type { Part, Score } from '../score.ts';

const FLOATS = `
  Am E5 - A5 C6 - B5 A5 - - E5 - - | F F5 - A5 C6 - A5 F5 - - . . . |
  C E5 - G5 C6 - B5 G5 - - E5 - G5 | G/B D5 G5 D5 . |
  Am C5 - E5 A5 - B5 C6 - - A5 - - | Dm F5 - A5 D6 - C6 A5 - - F5 - - |
  E7 E5 - G#5 B5 - A5 G#5 - - D5 - - | Am C5 A4 - .`;

const LANTERNS = `
  F A5 - - A5 G5 F5 C5 - - F5 - A5 | G B5 - - B5 A5 G5 D5 - - G5 - F5 |
  C E5 - G5 C6 - - G5 - E5 G5 - - | F A5 F5 - . |
  Dm F5 - - F5 E5 D5 A5 - - F5 - D5 | Am E5 - - E5 D5 C5 A4 - - C5 - E5 |
  Dm F5 - - D5 - F5 A5 - - D6 - - | E7 G#5 B5 E5 .`;

const STARS = `
  Am C6 - B5 A5 | C/E G5 - E5 . |
  F A5 - G5 F5 | C E5 - C5 . |
  F A4 C5 F5 A5 | Dm F5 - D5 F5 |
  E7 E5 - D5 B4 | E7 G#4 - B4 .`;

const MARCHING: readonly Part[] = [
  [SYNTH_BASS, 'r . r f . . r . r f . .'],
  [STRINGS, '13'],
  [SHAKER, '. . C8 . . C8 . . C8 . C8 C8'],
];
const ALIGHT: readonly Part[] = [...MARCHING, [SPARKLE, '1 2 3 2 3 2 1 2 3 2 3 2']];
const HUSH: readonly Part[] = [
  [DRONE, 'r'],
  [STRINGS, '123'],
  [SPARKLE, '. 1 2 3 . . . 3 2 1 . .'],
];

/** Night Parade: a procession of lights in A minor, in 12/8 at 96 beats a minute, for synthesiser and bells. */
export const NIGHT: Score = {
  barS: 4 * (60 / 96),
  steps: 12,
  chords: {
    Am: 'A2 E3 A3 C4 E4',
    C: 'C3 G2 G3 C4 E4',
    'C/E': 'E2 G2 G3 C4 G4',
    Dm: 'D3 A2 A3 D4 F4',
    E7: 'E2 B2 G#3 D4 E4',
    F: 'F2 C3 A3 C4 F4',
    G: 'G2 D3 G3 B3 D4',
    'G/B': 'B2 G2 G3 D4 G4',
  },
  verses: [
    [FLOATS, SYNTH, ALIGHT],
    [LANTERNS, GLOCKENSPIEL, MARCHING],
    [STARS, VIBRAPHONE, HUSH],
    [FLOATS, MUSIC_BOX, MARCHING],
    [LANTERNS, SYNTH, ALIGHT],
    [FLOATS, VIBRAPHONE, ALIGHT],
    [STARS, FLUTE, HUSH],
  ],
  heartbeat: 'D3 C3 . . . . D3 C3 . . . .',
};
