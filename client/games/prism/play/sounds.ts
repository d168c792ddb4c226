import { hzOf, type Sound, sequence } from '../../../platform/audio/synth.ts';
import { BELL, MALLET, PUFF, WOOD } from '../../../platform/audio/voices.ts';

/** A ratchet's click, and glass coming to rest. */
export const TURN: Sound = [
  { voice: PUFF, hz: 3200, lengthS: 0.03, gain: 0.14 },
  { voice: MALLET, hz: hzOf('E5'), toHz: hzOf('A5'), lengthS: 0.1, gain: 0.18 },
];

export const UNDO: Sound = [{ voice: MALLET, hz: hzOf('A5'), toHz: hzOf('D5'), lengthS: 0.12, gain: 0.16 }];

export const BOLTED: Sound = [{ voice: WOOD, hz: hzOf('G3'), lengthS: 0.09, gain: 0.2 }];

export const SPOILT: Sound = sequence('A4 G4', 0.07, { voice: WOOD, atS: 0.05, lengthS: 0.12, gain: 0.12 });

const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16];

/** The more crystals are lit, the higher the latest rings. */
export function crystalSound(lit: number): Sound {
  const semitonesUp = PENTATONIC[lit - 1] ?? 19;
  return [
    { voice: BELL, hz: hzOf('C6', semitonesUp), atS: 0.05, lengthS: 0.7, gain: 0.2 },
    { voice: BELL, hz: hzOf('C7', semitonesUp), atS: 0.12, lengthS: 0.5, gain: 0.05 },
  ];
}
