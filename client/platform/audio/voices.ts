import type { Voice } from './synth.ts';

/** A marimba's bar: round, with a bright knock two octaves up. */
export const MALLET: Voice = { wave: [1, 0, 0.06, 0.22], attackS: 0.003, envelope: 'struck' };

/** A music box's tooth. */
export const BELL: Voice = { wave: [1, 0.3, 0.08, 0, 0, 0.07], attackS: 0.002, envelope: 'struck' };

/** A knock on a wooden toy. Its overtones carry low notes on a phone, whose speaker has no bass. */
export const WOOD: Voice = { wave: [1, 0.7, 0.45, 0.2, 0.1], attackS: 0.003, envelope: 'struck' };

/** A rubber bulb horn, or a toy trumpet when it plays high. */
export const HORN: Voice = { wave: [1, 0.7, 0.55, 0.3, 0.16, 0.08], attackS: 0.014, envelope: 'held' };

/** A fairground organ's flue pipe. */
export const PIPE: Voice = {
  wave: [1, 0.18, 0.2, 0.03, 0.04],
  attackS: 0.035,
  envelope: 'held',
  vibrato: { hz: 5.5, cents: 9 },
};

export const PUFF: Voice = { wave: 'noise', attackS: 0.003, envelope: 'struck' };

export const WHOOSH: Voice = { wave: 'noise', attackS: 0.09, envelope: 'struck' };
