import { hzOf, type Sound, sequence } from '../../../platform/audio/synth.ts';
import { BELL, HORN, MALLET, PIPE, PUFF, WHOOSH, WOOD } from '../../../platform/audio/voices.ts';
import type { Cue } from './view.ts';

const CUE_SOUNDS: Readonly<Record<Exclude<Cue['type'], 'board' | 'chain'>, Sound>> = {
  send: [
    ...sequence('E4 G4', 0, { voice: HORN, lengthS: 0.045, gain: 0.15 }),
    ...sequence('E4 G4', 0, { voice: HORN, atS: 0.11, lengthS: 0.1, gain: 0.15 }),
    { voice: WHOOSH, hz: 500, toHz: 1400, lengthS: 0.4, gain: 0.16 },
  ],
  crane: [
    ...sequence('C4 D4 E4 G4 A4', 0.055, { voice: WOOD, lengthS: 0.06, gain: 0.22 }),
    { voice: PIPE, hz: hzOf('C5'), toHz: hzOf('C6'), atS: 0.26, lengthS: 0.3, gain: 0.13 },
  ],
  bump: [
    { voice: WOOD, hz: 260, toHz: 110, lengthS: 0.18, gain: 0.42 },
    { voice: PUFF, hz: 900, lengthS: 0.07, gain: 0.4 },
    { voice: WOOD, hz: 200, toHz: 130, atS: 0.13, lengthS: 0.1, gain: 0.14 },
  ],
  denied: sequence('D4 B3', 0.13, { voice: HORN, lengthS: 0.08, gain: 0.17 }),
  slide: [
    { voice: WHOOSH, hz: 1400, toHz: 2600, lengthS: 0.1, gain: 0.16 },
    ...sequence('G4 C5', 0.05, { voice: WOOD, lengthS: 0.07, gain: 0.27 }),
  ],
  park: [
    { voice: WOOD, hz: hzOf('G3'), lengthS: 0.16, gain: 0.26 },
    { voice: PUFF, hz: 4200, toHz: 2400, atS: 0.04, lengthS: 0.26, gain: 0.14 },
  ],
  depart: [
    ...sequence('G5 C6 E6 G6', 0.065, { voice: BELL, lengthS: 0.5, gain: 0.14 }),
    { voice: WHOOSH, hz: 700, toHz: 2200, atS: 0.15, lengthS: 0.5, gain: 0.14 },
  ],
  'filled-at-once': [
    ...sequence('C5 E5 G5', 0.07, { voice: HORN, lengthS: 0.05, gain: 0.12 }),
    ...sequence('C6 E6 G6 C7', 0.05, { voice: BELL, atS: 0.2, lengthS: 0.6, gain: 0.12 }),
    { voice: WHOOSH, hz: 700, toHz: 2600, atS: 0.15, lengthS: 0.5, gain: 0.14 },
  ],
  reveal: [
    { voice: MALLET, hz: hzOf('G4'), toHz: hzOf('G5'), lengthS: 0.09, gain: 0.2 },
    ...sequence('D6 A6', 0.06, { voice: BELL, atS: 0.06, lengthS: 0.35, gain: 0.12 }),
  ],
  unlock: [
    { voice: PUFF, hz: 3000, lengthS: 0.03, gain: 0.4 },
    { voice: PUFF, hz: 2000, atS: 0.07, lengthS: 0.04, gain: 0.4 },
    ...sequence('A5 E6', 0.09, { voice: BELL, atS: 0.13, lengthS: 0.45, gain: 0.17 }),
  ],
  bay: [
    { voice: WHOOSH, hz: 400, toHz: 1800, lengthS: 0.3, gain: 0.2 },
    ...sequence('C5 G5 C6', 0.09, { voice: MALLET, atS: 0.08, lengthS: 0.35, gain: 0.22 }),
  ],
  paint: [
    { voice: PUFF, hz: 2600, toHz: 600, lengthS: 0.28, gain: 0.45 },
    ...['E5', 'C5', 'A5', 'E6'].map((pitch, index) => ({
      voice: MALLET,
      hz: hzOf(pitch, -7),
      toHz: hzOf(pitch),
      atS: 0.05 + index * 0.07,
      lengthS: 0.1,
      gain: 0.18,
    })),
  ],
  firework: [
    { voice: WOOD, hz: 170, toHz: 70, lengthS: 0.25, gain: 0.2 },
    { voice: PUFF, hz: 1300, toHz: 400, lengthS: 0.4, gain: 0.45 },
    ...[0.2, 0.27, 0.31, 0.4, 0.46].map((atS) => ({ voice: PUFF, hz: 5200, atS, lengthS: 0.04, gain: 0.12 })),
  ],
};

/** Semitones up from G4 through the pentatonic scale of C, one for each seat of the largest ride. */
const BOARDING_SCALE = [0, 2, 5, 7, 9, 12, 14, 17, 19, 21, 24, 26, 29, 31];
/** Small rides end here, on a high C, so that a ride's last seat sounds like an arrival. */
const HOME_STEP = 7;

function boardingSound(seat: number, seats: number): Sound {
  const firstStep = Math.max(0, HOME_STEP + 1 - seats);
  const semitonesUp = BOARDING_SCALE[firstStep + seat - 1] ?? 0;
  // The ear finds high notes louder, so they are played softer.
  return [{ voice: MALLET, hz: hzOf('G4', semitonesUp), lengthS: 0.26, gain: 0.24 - semitonesUp * 0.004 }];
}

/** A fanfare that starts a whole tone higher for each ride of a chain. */
function chainSound(length: number): Sound {
  const semitonesUp = 2 * (length - 1);
  const notes = ['G4', 'C5', 'E5', 'G5', 'C6'].map((pitch, index) => ({
    voice: index < 3 ? HORN : BELL,
    hz: hzOf(pitch, semitonesUp),
    atS: index * 0.07,
    lengthS: index < 3 ? 0.05 : 0.6,
    gain: 0.14,
  }));
  return [...notes, { voice: WOOD, hz: 170, toHz: 70, lengthS: 0.25, gain: 0.2 }];
}

export function cueSound(cue: Cue): Sound {
  if (cue.type === 'chain') return chainSound(cue.length);
  return cue.type === 'board' ? boardingSound(cue.seat, cue.seats) : CUE_SOUNDS[cue.type];
}

/** A falling organ phrase, which should sound regretful and not alarming. */
export const STALL: Sound = [
  ...sequence('G4 F#4 F4', 0.2, { voice: PIPE, lengthS: 0.15, gain: 0.18 }),
  { voice: PIPE, hz: hzOf('E4'), toHz: hzOf('C4'), atS: 0.6, lengthS: 0.5, gain: 0.18 },
];

/** The third star has slipped away. */
export const TARGET_PASSED: Sound = sequence('Eb5 C5', 0.13, { voice: WOOD, lengthS: 0.32, gain: 0.26 });
