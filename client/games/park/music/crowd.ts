// The guests' chatter. One short loop of wordless talk is worked out once, and each knot of guests plays it at a speed of
// its own, which also makes them grown-ups or children. So a crowd costs a few buffers' playback, and thins by whole knots.
import { present } from '../../../../engine/core/result.ts';

/** The last knot is the first to leave. No two speeds are in a simple ratio, so the sum never comes round again. */
const KNOT_SPEEDS = [1.07, 0.83, 1.31, 0.94, 1.19, 0.77, 1.43, 1.01];
const KNOT_GAIN = 0.0026;

const RATE = 11_025;
const LOOP_S = 13;
const TALKERS_HZ = [125, 180, 235];
/** Few, since they are worked out on the page's thread. */
const SYLLABLES_A_TALKER = 8;
/** The two resonances of the mouth that make each vowel, in hertz. */
const VOWELS = [
  [730, 1150],
  [520, 1800],
  [340, 2150],
  [540, 880],
  [370, 950],
] as const;
/** Echoes off the plaza's walls, which put the talk at a distance. */
const ECHOES_S = [0.043, 0.071, 0.113];

interface Knot {
  readonly source: AudioBufferSourceNode;
  readonly fader: GainNode;
}

export class Crowd {
  private readonly knots: (Knot | undefined)[] = [];
  private talk: AudioBuffer | undefined;
  private size = 0;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly output: AudioNode,
  ) {}

  /** Fades to a size from 0 to 1. A knot that has left is stopped, so an empty plaza costs nothing. */
  resize(size: number, fadeS: number): void {
    if (size === this.size) return;
    this.size = size;
    const nowS = this.context.currentTime;
    for (const [index, speed] of KNOT_SPEEDS.entries()) {
      const level = Math.min(1, Math.max(0, size * KNOT_SPEEDS.length - index));
      const knot = this.knots[index] ?? (level > 0 ? this.gather(speed) : undefined);
      // After six time constants, a four-hundredth is left.
      knot?.fader.gain.setTargetAtTime(level * KNOT_GAIN, nowS, fadeS / 6);
      if (level === 0) knot?.source.stop(nowS + fadeS);
      this.knots[index] = level > 0 ? knot : undefined;
    }
  }

  private gather(playbackRate: number): Knot {
    const { context } = this;
    this.talk ??= recordTalk(context);
    const source = new AudioBufferSourceNode(context, { buffer: this.talk, loop: true, playbackRate });
    const fader = new GainNode(context, { gain: 0 });
    source.connect(fader).connect(this.output);
    source.onended = () => fader.disconnect();
    source.start(0, between(0, LOOP_S));
    return { source, fader };
  }
}

/** A loop with no seam, whose root mean square is 1. */
function recordTalk(context: BaseAudioContext): AudioBuffer {
  const samples = new Float32Array(LOOP_S * RATE);
  for (const hz of TALKERS_HZ) {
    const syllables = Array.from({ length: SYLLABLES_A_TALKER }, () =>
      sayVowel(hz * between(0.88, 1.16), between(0.11, 0.26)),
    );
    for (let at = 0; at < samples.length; ) {
      const syllable = anyOf(syllables);
      mixIn(samples, syllable, at, between(0.5, 1));
      at += syllable.length + (Math.random() < 0.2 ? Math.round(between(0.2, 0.7) * RATE) : 0);
    }
  }
  for (const echoS of ECHOES_S) mixIn(samples, samples.slice(), Math.round(echoS * RATE), 0.6);
  let power = 0;
  for (let index = 0; index < samples.length; index++) power += (samples[index] ?? 0) ** 2;
  const buffer = context.createBuffer(1, samples.length, RATE);
  mixIn(buffer.getChannelData(0), samples, 0, Math.sqrt(samples.length / power));
  return buffer;
}

/** What runs past the end of the loop comes in at its start. */
function mixIn(loop: Float32Array, samples: Float32Array, at: number, gain: number): void {
  for (let index = 0; index < samples.length; index++) {
    const place = (at + index) % loop.length;
    loop[place] = (loop[place] ?? 0) + (samples[index] ?? 0) * gain;
  }
}

/** A breathy buzz that glides in pitch, through a mouth that opens and closes. */
function sayVowel(hz: number, lengthS: number): Float32Array {
  const buzz = new Float32Array(Math.round(lengthS * RATE));
  const glide = between(-0.1, 0.06);
  for (let index = 0; index < buzz.length; index++) {
    const progress = index / buzz.length;
    const phase = (hz * (1 + glide * progress) * index) / RATE;
    buzz[index] = ((phase % 1) - 0.9 + 0.8 * Math.random()) * progress * (1 - progress);
  }
  const [lowHz, highHz] = anyOf(VOWELS);
  const vowel = resonate(buzz, lowHz);
  mixIn(vowel, resonate(buzz, highHz), 0, 0.6);
  return vowel;
}

/** A band-pass filter about 140 Hz wide. */
function resonate(samples: Float32Array, hz: number): Float32Array {
  const radius = 0.96;
  const feedback = 2 * radius * Math.cos((2 * Math.PI * hz) / RATE);
  const filtered = new Float32Array(samples.length);
  for (let index = 0, last = 0, beforeLast = 0; index < samples.length; index++) {
    const next = (samples[index] ?? 0) + feedback * last - radius * radius * beforeLast;
    filtered[index] = next - beforeLast;
    beforeLast = last;
    last = next;
  }
  return filtered;
}

function anyOf<Item>(items: readonly Item[]): Item {
  return present(items[Math.floor(between(0, items.length))]);
}

function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}
