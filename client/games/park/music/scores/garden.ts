import { CLARINET, FLUTE, HARP, MUSIC_BOX, ORGAN, PIPES, SPARKLE, TUBA } from '../instruments.ts';
import type { Part, Score } from '../score.ts';

const ROUND = `
  F A5 - - G5 F5 - | F C5 F5 A5 | Gm Bb5 - - A5 G5 - | Gm D5 - . |
  C7 E5 F5 G5 - Bb5 - | C7 E5 D5 C5 | F A5 - G5 A5 F5 - | F C5 - . |
  F A5 - - G5 F5 - | D7 F#5 A5 C6 | Gm7 Bb5 - - A5 G5 - | Bb D5 F5 Bb5 |
  F/C A5 F5 C5 | C7 E5 - G5 F5 E5 - | F F5 - - | F . . .`;

const HORSES = `
  Dm F5 E5 D5 - A5 - | Dm F5 D5 . | A7 E5 D5 C#5 - G5 - | A7 E5 A4 . |
  Dm F5 E5 D5 E5 F5 A5 | Bb D6 - Bb5 | G7 B5 G5 F5 | C7 E5 - C5 |
  F7 A5 G5 F5 - Eb5 - | Bb D5 F5 Bb5 | F A5 - - G5 F5 - | Dm F5 A5 D6 |
  G7 B5 A5 G5 | G7 F5 D5 B4 | C7 C5 E5 G5 | C7 Bb5 - G5`;

const BELLOWS: readonly Part[] = [
  [TUBA, 'r . . | r . . | r . . | f . .'],
  [PIPES, '. . 123 . 123 .'],
];
const WITH_BELLS: readonly Part[] = [...BELLOWS, [SPARKLE, '. . . | . . 1 2 3 2']];
const CLOCKWORK: readonly Part[] = [
  [HARP, 'r 1 2 3 2 1'],
  [SPARKLE, '. 3 2'],
];

/** Carousel Garden: a fairground organ's and a music box's waltz in F major, in 3/4 at 126 beats a minute. */
export const GARDEN: Score = {
  barS: 3 * (60 / 126),
  steps: 6,
  chords: {
    F: 'F2 C3 A3 C4 F4',
    'F/C': 'C3 C3 A3 C4 F4',
    F7: 'F2 C3 A3 Eb4 F4',
    Gm: 'G2 D3 G3 Bb3 D4',
    Gm7: 'G2 D3 Bb3 D4 F4',
    G7: 'G2 D3 B3 D4 F4',
    A7: 'A2 E3 A3 C#4 G4',
    Bb: 'Bb2 F2 Bb3 D4 F4',
    C7: 'C3 G2 Bb3 C4 E4',
    Dm: 'D3 A2 A3 D4 F4',
    D7: 'D3 A2 A3 C4 F#4',
  },
  verses: [
    [ROUND, ORGAN, WITH_BELLS],
    [HORSES, MUSIC_BOX, CLOCKWORK],
    [ROUND, FLUTE, CLOCKWORK],
    [HORSES, ORGAN, BELLOWS],
    [ROUND, MUSIC_BOX, BELLOWS],
    [HORSES, CLARINET, WITH_BELLS],
  ],
  heartbeat: 'D3 C3 . . . .',
};
