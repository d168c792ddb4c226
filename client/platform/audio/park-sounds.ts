import type { Cue } from '../../park/view.ts';
import { hzOf, type Sound, sequence } from './synth.ts';
import { BELL, HORN, MALLET, PIPE, PUFF, WHOOSH, WOOD } from './voices.ts';

const CUE_SOUNDS: Readonly<Record<Exclude<Cue['type'], 'board'>, Sound>> = {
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

export function cueSound(cue: Cue): Sound {
  return cue.type === 'board' ? boardingSound(cue.seat, cue.seats) : CUE_SOUNDS[cue.type];
}
