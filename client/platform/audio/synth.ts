/** A timbre. Games describe their sounds with these, and never touch Web Audio themselves. */
export interface Voice {
  /** The strength of each harmonic from the fundamental up, or noise in a band around the note's pitch. */
  readonly wave: readonly number[] | 'noise';
  readonly attackS: number;
  /** A struck note dies away over its length; a held one stays level and then stops. */
  readonly envelope: 'struck' | 'held';
  readonly vibrato?: { readonly hz: number; readonly cents: number };
}

export interface Note {
  readonly voice: Voice;
  readonly hz: number;
  /** The pitch glides here over the note's length. */
  readonly toHz?: number;
  /** From the start of the sound. */
  readonly atS?: number;
  readonly lengthS: number;
  /** The note's loudest amplitude, where 1 is full scale. */
  readonly gain: number;
}

export type Sound = readonly Note[];

const RELEASE_S = 0.04;
/** Where a struck note ends, as a share of its gain. An exponential ramp cannot reach zero. */
const DIED_AWAY = 0.01;
const NOISE_BAND_Q = 1.4;

const PITCH_CLASSES = 'C.D.EF.G.A.B';

/** The frequency of a pitch written like `C5`, `F#4` or `Bb3`, raised by some semitones. */
export function hzOf(pitch: string, semitonesUp = 0): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(pitch) ?? [];
  if (!letter) throw new Error(`"${pitch}" is not a pitch`);
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  const fromA4 = (Number(octave) - 4) * 12 + PITCH_CLASSES.indexOf(letter) + shift - 9;
  return 440 * 2 ** ((fromA4 + semitonesUp) / 12);
}

/** The same note at each of some space-separated pitches, `stepS` apart. With no step they are a chord. */
export function sequence(pitches: string, stepS: number, note: Omit<Note, 'hz'>): Sound {
  return pitches
    .split(' ')
    .map((pitch, index) => ({ ...note, hz: hzOf(pitch), atS: (note.atS ?? 0) + index * stepS }));
}

export function lengthOf(sound: Sound): number {
  return Math.max(0, ...sound.map((note) => (note.atS ?? 0) + note.lengthS + RELEASE_S));
}

export interface Synth {
  /** Schedules a sound at a time on the context's clock. Its nodes let go of `output` when they end. */
  play(sound: Sound, output: AudioNode, startS: number): void;
}

export function createSynth(context: BaseAudioContext): Synth {
  const waves = new WeakMap<readonly number[], PeriodicWave>();
  let noise: AudioBuffer | undefined;

  function tone(harmonics: readonly number[]): Source {
    const periodicWave = waves.get(harmonics) ?? new PeriodicWave(context, { imag: [0, ...harmonics] });
    waves.set(harmonics, periodicWave);
    const node = new OscillatorNode(context, { periodicWave });
    return { node, pitched: node };
  }

  function hiss(): Source {
    noise ??= whiteNoise(context);
    const node = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    const pitched = new BiquadFilterNode(context, { type: 'bandpass', Q: NOISE_BAND_Q });
    node.connect(pitched);
    return { node, pitched };
  }

  function playNote(note: Note, output: AudioNode, startS: number): void {
    const { wave, vibrato } = note.voice;
    const endS = startS + note.lengthS;
    const { node, pitched } = wave === 'noise' ? hiss() : tone(wave);
    pitched.frequency.setValueAtTime(note.hz, startS);
    if (note.toHz) pitched.frequency.exponentialRampToValueAtTime(note.toHz, endS);

    const sources = [node];
    if (vibrato) {
      const wobble = new OscillatorNode(context, { frequency: vibrato.hz });
      wobble.connect(new GainNode(context, { gain: vibrato.cents })).connect(pitched.detune);
      sources.push(wobble);
    }

    const amplifier = envelopeOf(context, note, startS);
    pitched.connect(amplifier).connect(output);
    node.onended = () => amplifier.disconnect();
    for (const source of sources) {
      source.start(startS);
      source.stop(endS + RELEASE_S);
    }
  }

  return {
    play(sound, output, startS) {
      for (const note of sound) playNote(note, output, startS + (note.atS ?? 0));
    },
  };
}

interface Source {
  readonly node: AudioScheduledSourceNode;
  /** The end of the source's chain, which sets its pitch. */
  readonly pitched: OscillatorNode | BiquadFilterNode;
}

/** Every note starts and ends at zero, since a step in the signal is heard as a click. */
function envelopeOf(context: BaseAudioContext, { voice, gain, lengthS }: Note, startS: number): GainNode {
  const amplifier = new GainNode(context, { gain: 0 });
  const endS = startS + lengthS;
  amplifier.gain
    .setValueAtTime(0, startS)
    .linearRampToValueAtTime(gain, startS + Math.min(voice.attackS, lengthS / 2))
    .exponentialRampToValueAtTime(voice.envelope === 'held' ? gain * 0.7 : gain * DIED_AWAY, endS)
    .linearRampToValueAtTime(0, endS + RELEASE_S);
  return amplifier;
}

function whiteNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}
