import { hzOf, type Sound, sequence, type Voice } from '../../platform/audio/synth.ts';
import { BELL, HORN, MALLET, PUFF, WHOOSH, WOOD } from '../../platform/audio/voices.ts';

const THROAT: Voice = {
  wave: [1, 0.9, 0.7, 0.3, 0.2, 0.08],
  attackS: 0.05,
  envelope: 'held',
  vibrato: { hz: 8, cents: 22 },
};

/** A miaow is a quick rise and a long fall. */
function miaow(from: string, peak: string, to: string, lengthS: number, atS = 0): Sound {
  return [
    { voice: THROAT, hz: hzOf(from), toHz: hzOf(peak), atS, lengthS: 0.12, gain: 0.1 },
    { voice: THROAT, hz: hzOf(peak), toHz: hzOf(to), atS: atS + 0.11, lengthS, gain: 0.12 },
  ];
}

export const SOUNDS = {
  pickUp: [{ voice: MALLET, hz: hzOf('E5'), toHz: hzOf('A5'), lengthS: 0.1, gain: 0.18 }],
  putDown: [
    { voice: WOOD, hz: hzOf('G4'), toHz: hzOf('C4'), lengthS: 0.13, gain: 0.28 },
    { voice: PUFF, hz: 900, lengthS: 0.08, gain: 0.12 },
  ],
  refused: sequence('D4 C4', 0.08, { voice: WOOD, lengthS: 0.12, gain: 0.22 }),
  call: [
    ...sequence('G6 E6', 0.1, { voice: BELL, lengthS: 0.35, gain: 0.14 }),
    ...miaow('E5', 'A5', 'E5', 0.22, 0.2),
  ],
  petted: miaow('G5', 'C6', 'G5', 0.2),
  toy: sequence('C5 G5 E5 C6', 0.09, { voice: MALLET, lengthS: 0.16, gain: 0.2 }),
  treat: [0, 0.15, 0.3].map((atS) => ({ voice: PUFF, hz: 1700, toHz: 700, atS, lengthS: 0.09, gain: 0.3 })),
  trapped: [
    { voice: PUFF, hz: 3200, lengthS: 0.08, gain: 0.35 },
    { voice: WOOD, hz: hzOf('C4'), toHz: hzOf('C3'), atS: 0.12, lengthS: 0.25, gain: 0.3 },
    ...miaow('C5', 'G5', 'A4', 0.55, 0.4),
  ],
  frightened: [
    ...sequence('C4 F#4 C4 F#4', 0.08, { voice: HORN, lengthS: 0.07, gain: 0.15 }),
    { voice: WHOOSH, hz: 5200, atS: 0.3, lengthS: 0.5, gain: 0.2 },
  ],
  blocked: miaow('D5', 'E5', 'B5', 0.25),
  out: miaow('G5', 'C6', 'E6', 0.18),
} satisfies Record<string, Sound>;

export function pawSound(step: number): Sound {
  return [{ voice: MALLET, hz: hzOf(step % 2 === 0 ? 'G5' : 'E5'), lengthS: 0.07, gain: 0.08 }];
}
