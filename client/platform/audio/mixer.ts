import { createSynth, lengthOf, type Sound, type Synth } from './synth.ts';

/** Each from 0 (off) to 1. */
export interface Volumes {
  readonly music: number;
  readonly effects: number;
}

export interface Mixer {
  playEffect(sound: Sound): void;
  readonly synth: Synth;
  /** Whatever is connected here obeys the music's volume. */
  readonly musicBus: AudioNode;
  /** Fades to new volumes, fast enough to feel immediate and slowly enough not to click. */
  setVolumes(volumes: Volumes): void;
}

const FADE_TIME_CONSTANT_S = 0.015;
/** Playback that is catching up asks for more effects at once than the ear can tell apart. */
const MOST_EFFECTS_AT_ONCE = 12;
/** Copies of a sound that start together only make it louder. */
const SAME_EFFECT_GAP_S = 0.04;

/** Two buses into a limiter, which keeps any pile of sounds under full scale. */
export function createMixer(context: BaseAudioContext, volumes: Volumes): Mixer {
  const synth = createSynth(context);
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -6,
    knee: 3,
    ratio: 20,
    attack: 0.001,
    release: 0.12,
  });
  limiter.connect(new GainNode(context, { gain: 0.85 })).connect(context.destination);
  const music = new GainNode(context, { gain: gainOf(volumes.music) });
  const effects = new GainNode(context, { gain: gainOf(volumes.effects) });
  music.connect(limiter);
  effects.connect(limiter);

  let sounding: { readonly sound: Sound; readonly startS: number }[] = [];

  return {
    playEffect(sound) {
      const nowS = context.currentTime;
      sounding = sounding.filter((each) => each.startS + lengthOf(each.sound) > nowS);
      const doubled = sounding.some((each) => each.sound === sound && nowS - each.startS < SAME_EFFECT_GAP_S);
      if (doubled || sounding.length >= MOST_EFFECTS_AT_ONCE) return;
      sounding.push({ sound, startS: nowS });
      synth.play(sound, effects, nowS);
    },
    synth,
    musicBus: music,
    setVolumes(next) {
      music.gain.setTargetAtTime(gainOf(next.music), context.currentTime, FADE_TIME_CONSTANT_S);
      effects.gain.setTargetAtTime(gainOf(next.effects), context.currentTime, FADE_TIME_CONSTANT_S);
    },
  };
}

/** Loudness is heard on a curve, so this makes the middle of a slider sound like the middle. */
function gainOf(volume: number): number {
  return volume ** 1.6;
}
