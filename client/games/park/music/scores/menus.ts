import { BASS, MALLETS, MARIMBA, MUSIC_BOX, ORGAN } from '../instruments.ts';
import type { Part, Score } from '../score.ts';

const VERSE = `
  C G4 C5 E5 | C G5 - E5 | G7 F5 E5 F5 | G7 D5 - . |
  G7 G4 B4 D5 | G7 F5 - A5 | C G5 F#5 G5 | C E5 - . |
  C G4 C5 E5 | C7 G5 - Bb5 | F A5 G5 F5 | Fm C5 - Ab5 |
  C G5 E5 C5 | G7 D5 - B4 | C C5 - - | C . . .`;

const BRIDGE = `
  F A5 - C6 | F A5 G5 F5 | C G5 - C6 | C G5 F5 E5 |
  Dm F5 - A5 | G7 G5 F5 D5 | C E5 - G5 | C7 C5 - . |
  F A5 - C6 | F D6 C6 A5 | C G5 - E5 | A7 C#5 E5 A5 |
  D7 F#5 - A5 | D7 C6 - F#5 | G7 G5 - F5 | G7 D5 - .`;

const BAND: readonly Part[] = [
  [BASS, 'r . . | f . .'],
  [MALLETS, '. 123 123'],
];

/** The park's theme, heard away from its boards: a waltz in C. */
export const MENUS: Score = {
  barS: 1.26,
  steps: 3,
  chords: {
    C: 'C3 G2 G3 C4 E4',
    C7: 'C3 E3 G3 Bb3 E4',
    D7: 'D3 A2 A3 C4 F#4',
    Dm: 'D3 A2 A3 D4 F4',
    F: 'F3 C3 A3 C4 F4',
    Fm: 'F3 F3 Ab3 C4 F4',
    G7: 'D3 G2 G3 B3 F4',
    A7: 'A2 A2 G3 C#4 E4',
  },
  verses: [
    [VERSE, MARIMBA, BAND],
    [BRIDGE, ORGAN, BAND],
    [VERSE, MUSIC_BOX, BAND],
    [BRIDGE, MARIMBA, BAND],
    [VERSE, ORGAN, BAND],
    [BRIDGE, MUSIC_BOX, BAND],
  ],
  heartbeat: 'D3 C3 .',
};
