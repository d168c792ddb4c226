// Runs in the page: renders the game's sounds without a speaker, and measures them.

import { cueSound, STALL, TARGET_PASSED } from '../../../client/games/park/board/sounds.ts';
import * as effects from '../../../client/platform/audio/effects.ts';
import { createMixer } from '../../../client/platform/audio/mixer.ts';
import { BAR_S, TUNE } from '../../../client/platform/audio/tune.ts';

const RATE = 22_050;
/** The limiter needs a moment to open. */
const LEAD_IN_S = 0.5;
const LOUDNESS_WINDOW_S = 0.05;

const CUES = 'send crane bump denied slide park depart filled-at-once reveal unlock bay paint firework'.split(
  ' ',
);
const { starSound, ...shared } = effects;
const SOUNDS = {
  ...Object.fromEntries(CUES.map((type) => [type, cueSound({ type })])),
  ...shared,
  STALL,
  TARGET_PASSED,
  ...Object.fromEntries([1, 2, 3].map((star) => [`star ${star}`, starSound(star)])),
  'chain of 2': cueSound({ type: 'chain', length: 2 }),
  'chain of 5': cueSound({ type: 'chain', length: 5 }),
  'first seat': cueSound({ type: 'board', seat: 1, seats: 14 }),
  'last seat': cueSound({ type: 'board', seat: 14, seats: 14 }),
};

/** Plays each `[seconds, action]` at its time on the audio clock. Times must differ by a few milliseconds. */
async function render(lengthS, script, volumes = { music: 1, effects: 1 }) {
  const context = new OfflineAudioContext(1, (LEAD_IN_S + lengthS) * RATE, RATE);
  const mixer = createMixer(context, volumes);
  for (const [atS, action] of script) {
    context.suspend(LEAD_IN_S + atS).then(() => {
      action(mixer, context.currentTime);
      return context.resume();
    });
  }
  return (await context.startRendering()).getChannelData(0).subarray(LEAD_IN_S * RATE);
}

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const rmsOf = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);

/** In decibels below full scale: the highest sample, the loudest moment, and what is left at the very end. */
function levelsOf(samples) {
  const size = Math.round(LOUDNESS_WINDOW_S * RATE);
  const windows = [];
  for (let at = 0; at + size <= samples.length; at += size)
    windows.push(rmsOf(samples.subarray(at, at + size)));
  const decibels = (amplitude) => Math.round(200 * Math.log10(amplitude)) / 10;
  return {
    peak: decibels(peakOf(samples)),
    loudest: decibels(Math.max(...windows)),
    end: decibels(windows.at(-1)),
  };
}

/** The strongest of the frequencies a quarter tone apart, in semitones from A4. */
function pitchOf(samples) {
  const strength = (semitones) => {
    const step = (2 * Math.PI * 440 * 2 ** (semitones / 12)) / RATE;
    let [real, imaginary] = [0, 0];
    for (const [index, sample] of samples.entries()) {
      real += sample * Math.cos(step * index);
      imaginary += sample * Math.sin(step * index);
    }
    return Math.hypot(real, imaginary);
  };
  const candidates = Array.from({ length: 96 }, (_, index) => index / 2 - 12);
  const strengths = candidates.map(strength);
  return candidates[strengths.indexOf(Math.max(...strengths))];
}

const effect = (sound) => (mixer) => mixer.playEffect(sound);
const bar = (sound) => (mixer, nowS) => mixer.playMusic(sound, nowS);
const pitchOfEffect = async (sound) => pitchOf(await render(0.2, [[0, effect(sound)]]));

globalThis.lab = {
  async effectLevels() {
    const measure = async ([name, sound]) => ({ name, ...levelsOf(await render(2.2, [[0, effect(sound)]])) });
    return Promise.all(Object.entries(SOUNDS).map(measure));
  },
  boardingPitches: (seats) =>
    Promise.all(
      Array.from({ length: seats }, (_, index) =>
        pitchOfEffect(cueSound({ type: 'board', seat: index + 1, seats })),
      ),
    ),
  starPitches: () => Promise.all([1, 2, 3].map((star) => pitchOfEffect(starSound(star)))),
  async tuneLevels() {
    const script = TUNE.map((sound, index) => [index * BAR_S, bar(sound)]);
    return levelsOf(await render(TUNE.length * BAR_S + 2, script));
  },
  /** Every effect a hundred times a second, over the tune. */
  async pileUpLevels() {
    const everything = (step) => (mixer, nowS) => {
      const sounds = Object.values(SOUNDS);
      for (const index of sounds.keys()) mixer.playEffect(sounds[(index + step) % sounds.length]);
      if (step % 100 === 0) mixer.playMusic(TUNE[0], nowS);
    };
    const script = Array.from({ length: 300 }, (_, step) => [step / 100, everything(step)]);
    return levelsOf(await render(3, script));
  },
  async busPeaks(volumes) {
    const peak = async (action) => peakOf(await render(1, [[0, action]], volumes));
    return { music: await peak(bar(TUNE[0])), effects: await peak(effect(SOUNDS.send)) };
  },
};
