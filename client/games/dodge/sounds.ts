import type { RunEvent } from '../../../engine/dodge/state.ts';
import { FANFARE } from '../../platform/audio/fanfare.ts';
import { hzOf, type Sound, sequence } from '../../platform/audio/synth.ts';
import { BELL, HORN, MALLET, PIPE, PUFF, WHOOSH, WOOD } from '../../platform/audio/voices.ts';

/** Semitones up through the pentatonic scale, a step for each link of a combo. */
const COMBO_SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

const SOUNDS = {
  shield: [
    { voice: PIPE, hz: hzOf('C4'), toHz: hzOf('C5'), lengthS: 0.22, gain: 0.15 },
    ...sequence('C5 G5 E6', 0.06, { voice: BELL, atS: 0.12, lengthS: 0.5, gain: 0.13 }),
  ],
  slow: [
    { voice: PIPE, hz: hzOf('G5'), toHz: hzOf('G3'), lengthS: 0.6, gain: 0.15 },
    ...sequence('C5 G4 C5', 0.28, { voice: WOOD, lengthS: 0.06, gain: 0.16 }),
  ],
  'slow-ended': [{ voice: PIPE, hz: hzOf('G3'), toHz: hzOf('G5'), lengthS: 0.25, gain: 0.12 }],
  'shield-expired': sequence('E5 C5', 0.1, { voice: BELL, lengthS: 0.3, gain: 0.14 }),
  'shield-spent': [
    { voice: WOOD, hz: 240, toHz: 80, lengthS: 0.25, gain: 0.3 },
    { voice: PUFF, hz: 6500, toHz: 3000, lengthS: 0.45, gain: 0.3 },
    ...sequence('B6 F#6 A6 Eb6 G6 C6', 0.04, { voice: BELL, lengthS: 0.3, gain: 0.09 }),
  ],
  crash: [
    { voice: WOOD, hz: 220, toHz: 55, lengthS: 0.4, gain: 0.4 },
    { voice: PUFF, hz: 1100, toHz: 250, lengthS: 0.35, gain: 0.45 },
    { voice: HORN, hz: hzOf('G4'), toHz: hzOf('C4'), atS: 0.35, lengthS: 0.45, gain: 0.13 },
  ],
  phase: [
    { voice: WHOOSH, hz: 400, toHz: 2400, lengthS: 0.5, gain: 0.2 },
    ...sequence('C5 E5 G5', 0.08, { voice: HORN, lengthS: 0.06, gain: 0.14 }),
  ],
  'new-best': FANFARE,
} satisfies Record<string, Sound>;

export function soundOf(event: RunEvent): Sound {
  if (event.type === 'item') return event.pickup.kind === 'shield' ? SOUNDS.shield : SOUNDS.slow;
  if (!('combo' in event)) return SOUNDS[event.type];
  const semitonesUp = COMBO_SCALE[Math.min(event.combo, COMBO_SCALE.length) - 1];
  if (event.type === 'star') {
    return [
      { voice: BELL, hz: hzOf('C5', semitonesUp), lengthS: 0.2, gain: 0.16 },
      { voice: BELL, hz: hzOf('G5', semitonesUp), atS: 0.06, lengthS: 0.4, gain: 0.16 },
    ];
  }
  return [
    { voice: WHOOSH, hz: 2600, toHz: 700, lengthS: 0.2, gain: 0.24 },
    { voice: MALLET, hz: hzOf('C5', semitonesUp), lengthS: 0.24, gain: 0.2 },
  ];
}
