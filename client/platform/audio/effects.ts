// Effects keep close to the pentatonic scale of C, which every piece of the music shares, so that they do not clash with it.
import { hzOf, type Sound } from './synth.ts';
import { MALLET } from './voices.ts';

export const BUTTON: Sound = [{ voice: MALLET, hz: hzOf('G5'), toHz: hzOf('C6'), lengthS: 0.09, gain: 0.2 }];
