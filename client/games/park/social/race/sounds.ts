import { hzOf, type Sound, sequence } from '../../../../platform/audio/synth.ts';
import { BELL, HORN, PIPE } from '../../../../platform/audio/voices.ts';

export const TICK: Sound = [{ voice: PIPE, hz: hzOf('G4'), lengthS: 0.16, gain: 0.2 }];

export const GO: Sound = sequence('G5 C6', 0, { voice: PIPE, lengthS: 0.45, gain: 0.14 });

/** A rival's news is quieter than one's own. */
export const GROAN: Sound = [{ voice: HORN, hz: hzOf('D4'), toHz: hzOf('G3'), lengthS: 0.45, gain: 0.08 }];

export const FINISH: Sound = sequence('E6 C6', 0.12, { voice: BELL, lengthS: 0.5, gain: 0.1 });
