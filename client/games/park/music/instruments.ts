// The band. The gains set its balance: a melody over its bass, and both over the chords and drums.
import type { Voice } from '../../../platform/audio/synth.ts';
import { BELL, HORN, MALLET, PIPE, PUFF, WOOD } from '../../../platform/audio/voices.ts';

export interface Instrument {
  readonly voice: Voice;
  readonly gain: number;
  /** How far above the written pitch it sounds. */
  readonly semitonesUp?: number;
  /** A struck note rings this long, whatever length is written. */
  readonly ringS?: number;
  /** The share of its pitch that a note falls to, as a drum's does. */
  readonly bend?: number;
}

const held = (wave: number[], attackS: number, hz?: number, cents = 10): Voice => ({
  wave,
  attackS,
  envelope: 'held',
  ...(hz && { vibrato: { hz, cents } }),
});
const plucked = (wave: number[]): Voice => ({ wave, attackS: 0.004, envelope: 'struck' });

const BOWED = [1, 0.45, 0.28, 0.14, 0.08, 0.04];

export const CORNET: Instrument = { voice: held([1, 0.6, 0.36, 0.16, 0.06], 0.025), gain: 0.032 };
export const CLARINET: Instrument = { voice: held([1, 0.04, 0.42, 0.03, 0.14], 0.035), gain: 0.026 };
export const ORGAN: Instrument = { voice: PIPE, gain: 0.024 };
export const FLUTE: Instrument = { voice: held([1, 0.14, 0.05], 0.07, 4.8), gain: 0.027 };
export const LONG_HORN: Instrument = {
  voice: held([1, 0.5, 0.2, 0.07], 0.08),
  gain: 0.032,
  semitonesUp: -12,
};
export const FIDDLE: Instrument = { voice: held(BOWED, 0.05, 5.8, 13), gain: 0.028 };
export const HARMONICA: Instrument = { voice: held([1, 0.4, 0.6, 0.2, 0.22, 0.08], 0.03, 6.2), gain: 0.03 };
export const SYNTH: Instrument = { voice: held([1, 0, 0.3, 0, 0.14, 0, 0.06], 0.012, 6, 7), gain: 0.022 };
export const MARIMBA: Instrument = { voice: MALLET, gain: 0.06, ringS: 0.84 };
export const MUSIC_BOX: Instrument = { voice: BELL, gain: 0.04, semitonesUp: 12, ringS: 1.26 };
export const GLOCKENSPIEL: Instrument = { ...MUSIC_BOX, voice: plucked([1, 0, 0.16]), ringS: 0.8 };
export const VIBRAPHONE: Instrument = { voice: plucked([1, 0, 0, 0.12]), gain: 0.036, ringS: 2.2 };

// A phone's speaker has no bass, so each of these has strong overtones, from which the ear takes the low note.
export const TUBA: Instrument = { voice: held([1, 0.9, 0.6, 0.3, 0.12], 0.025), gain: 0.032 };
export const BASS: Instrument = { voice: WOOD, gain: 0.05, ringS: 0.8 };
export const DRONE: Instrument = { voice: held([1, 0.7, 0.4, 0.2, 0.1], 0.25), gain: 0.018 };
export const SYNTH_BASS: Instrument = {
  voice: plucked([1, 0.6, 0.6, 0.3, 0.3, 0.1]),
  gain: 0.05,
  ringS: 0.45,
};

export const HORNS: Instrument = { voice: HORN, gain: 0.01 };
export const PIPES: Instrument = { voice: held([1, 0.18, 0.2], 0.03), gain: 0.008 };
export const STRINGS: Instrument = { voice: held(BOWED, 0.4), gain: 0.007 };
export const MALLETS: Instrument = { voice: MALLET, gain: 0.015, ringS: 0.3 };
export const HARP: Instrument = { voice: plucked([1, 0.4, 0.16, 0.06]), gain: 0.024, ringS: 1.2 };
export const GUITAR: Instrument = { voice: plucked([1, 0.6, 0.3, 0.24, 0.1]), gain: 0.022, ringS: 0.9 };
export const BANJO: Instrument = {
  voice: plucked([0.7, 1, 0.8, 0.6, 0.45, 0.3, 0.2, 0.1]),
  gain: 0.032,
  ringS: 0.4,
};
export const SPARKLE: Instrument = { voice: BELL, gain: 0.014, semitonesUp: 12, ringS: 0.45 };

export const DRUM: Instrument = { voice: WOOD, gain: 0.04, ringS: 0.22, bend: 0.6 };
export const SNARE: Instrument = { voice: PUFF, gain: 0.05, ringS: 0.1 };
export const SHAKER: Instrument = { voice: PUFF, gain: 0.022, ringS: 0.06 };
export const HOOVES: Instrument = { voice: MALLET, gain: 0.026, ringS: 0.05, bend: 0.85 };
export const WAVES: Instrument = { voice: { ...PUFF, attackS: 1.1 }, gain: 0.04, ringS: 3.6, bend: 0.6 };

// These play only while one bay is free.
export const HEART: Instrument = { voice: WOOD, gain: 0.075, ringS: 0.2, bend: 0.55 };
export const TICK: Instrument = { voice: WOOD, gain: 0.03, semitonesUp: 24, ringS: 0.04 };
export const SHIVER: Instrument = { voice: held(BOWED, 0.5, 11, 38), gain: 0.012, semitonesUp: 12 };
