// Runs in the page: renders the game's sounds without a speaker, and measures them.

import { cueSound, STALL, TARGET_PASSED } from '../../../client/games/park/board/sounds.ts';
import { Conductor } from '../../../client/games/park/music/conductor.ts';
import { CALM } from '../../../client/games/park/music/mood.ts';
import { SCORES } from '../../../client/games/park/music/scores.ts';
import { BUTTON } from '../../../client/platform/audio/effects.ts';
import { FANFARE, starSound } from '../../../client/platform/audio/fanfare.ts';
import { createMixer } from '../../../client/platform/audio/mixer.ts';
import { Random } from '../../../engine/core/random.ts';

// Noise and chatter are random, and a test must hear the same each time.
const random = new Random('sound lab');
Math.random = () => random.below(2 ** 24) / 2 ** 24;

const RATE = 22_050;
/** For the music. It holds every fundamental and drum of the band, and only makes noise louder than a speaker's rate does. */
const LOW_RATE = 11_025;
const FULL = { music: 1, effects: 1 };
const BUSIEST = { crowd: 1, isTense: true };
const TICK_S = 0.5;
/** The limiter needs a moment to open. */
const LEAD_IN_S = 0.5;
const LOUDNESS_WINDOW_S = 0.05;

const CUES = 'send crane bump denied slide park depart filled-at-once reveal unlock bay paint firework'.split(
  ' ',
);
const SOUNDS = {
  ...Object.fromEntries(CUES.map((type) => [type, cueSound({ type })])),
  BUTTON,
  FANFARE,
  STALL,
  TARGET_PASSED,
  ...Object.fromEntries([1, 2, 3].map((star) => [`star ${star}`, starSound(star)])),
  'chain of 2': cueSound({ type: 'chain', length: 2 }),
  'chain of 5': cueSound({ type: 'chain', length: 5 }),
  'first seat': cueSound({ type: 'board', seat: 1, seats: 14 }),
  'last seat': cueSound({ type: 'board', seat: 14, seats: 14 }),
};

/** Plays each `[seconds, action]` at its time on the audio clock. Times must differ by a few milliseconds. */
async function render(lengthS, script, { volumes = FULL, rate = RATE, scores = SCORES } = {}) {
  const context = new OfflineAudioContext(1, Math.round((LEAD_IN_S + lengthS) * rate), rate);
  const mixer = createMixer(context, volumes);
  const conductor = new Conductor(context, mixer, scores);
  for (const [atS, action] of script) {
    context.suspend(LEAD_IN_S + atS).then(() => {
      action(mixer, conductor);
      return context.resume();
    });
  }
  return (await context.startRendering()).getChannelData(0).subarray(Math.round(LEAD_IN_S * rate));
}

/** Plays the music as the game does. `sceneAt` gives the place and mood at a time, or nothing for silence. */
function perform(lengthS, sceneAt, options = {}) {
  const tick = (atS) => (_, conductor) =>
    sceneAt(atS) ? conductor.follow(...sceneAt(atS)) : conductor.stop();
  const times = Array.from({ length: Math.floor(lengthS / TICK_S) }, (_, index) => index * TICK_S);
  const script = times.map((atS) => [atS, tick(atS)]);
  return render(lengthS, script, { ...options, rate: LOW_RATE });
}

const between = (samples, fromS, toS) => samples.subarray(fromS * LOW_RATE, toS * LOW_RATE);
const minus = (samples, others) => samples.map((sample, index) => sample - others[index]);
const decibels = (amplitude) => Math.round(200 * Math.log10(amplitude)) / 10;
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const rmsOf = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);

/** In decibels below full scale: the highest sample, the loudest moment, the whole, and what is left at the very end. */
function levelsOf(samples, rate = RATE) {
  const size = Math.round(LOUDNESS_WINDOW_S * rate);
  const windows = [];
  for (let at = 0; at + size <= samples.length; at += size)
    windows.push(rmsOf(samples.subarray(at, at + size)));
  return {
    peak: decibels(peakOf(samples)),
    loudest: decibels(Math.max(...windows)),
    average: decibels(rmsOf(samples)),
    end: decibels(windows.at(-1)),
  };
}

function strengthOf(samples, semitonesFromA4, rate) {
  const feedback = 2 * Math.cos((2 * Math.PI * 440 * 2 ** (semitonesFromA4 / 12)) / rate);
  let [last, beforeLast] = [0, 0];
  for (let index = 0; index < samples.length; index++) {
    const next = samples[index] + feedback * last - beforeLast;
    beforeLast = last;
    last = next;
  }
  return Math.sqrt(Math.abs(last ** 2 + beforeLast ** 2 - feedback * last * beforeLast));
}

/** The strongest of the frequencies a quarter tone apart, in semitones from A4. */
function pitchOf(samples) {
  const candidates = Array.from({ length: 96 }, (_, index) => index / 2 - 12);
  const strengths = candidates.map((semitones) => strengthOf(samples, semitones, RATE));
  return candidates[strengths.indexOf(Math.max(...strengths))];
}

/** The strength of each semitone from A2 to A6, in each quarter of a second. */
function spectrogramOf(samples) {
  return Array.from({ length: Math.floor((4 * samples.length) / LOW_RATE) }, (_, frame) => {
    const heard = between(samples, frame / 4, (frame + 1) / 4);
    return Array.from({ length: 49 }, (_, index) => strengthOf(heard, index - 24, LOW_RATE));
  }).flat();
}

/** 1 for the same notes at the same times, and 0 for none in common. */
function likenessOf(a, b) {
  return a.reduce((sum, value, index) => sum + value * b[index], 0) / (Math.hypot(...a) * Math.hypot(...b));
}

const effect = (sound) => (mixer) => mixer.playEffect(sound);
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
  /** Two bars of each verse, and so every line-up of the band, with the full crowd and the tension throughout. */
  async busiestLevels(zone) {
    const { barS, verses } = SCORES[zone];
    const excerpts = verses.map(([strain, ...players]) => [strain.split('|', 2).join('|'), ...players]);
    const scores = { [zone]: { ...SCORES[zone], verses: excerpts } };
    return levelsOf(await perform(2 * verses.length * barS + 1, () => [zone, BUSIEST], { scores }), LOW_RATE);
  },
  /** The opening of each piece alone: its level, and its likeness to the closest of the others. */
  async openings() {
    const places = Object.keys(SCORES);
    const takes = await Promise.all(places.map((place) => perform(8, () => [place, CALM])));
    const spectrograms = takes.map(spectrogramOf);
    return places.map((place, index) => {
      const likenesses = spectrograms
        .toSpliced(index, 1)
        .map((other) => likenessOf(spectrograms[index], other));
      return { place, ...levelsOf(takes[index], LOW_RATE), likeness: Math.max(...likenesses) };
    });
  },
  /** What each of some moods adds, when they follow each other for `stepS` each. The menus' waltz has no noise, so it cancels out. */
  async addedLevels(moods, stepS) {
    const lengthS = moods.length * stepS;
    const mixed = await perform(lengthS, (atS) => ['menus', { ...CALM, ...moods[Math.floor(atS / stepS)] }]);
    const added = minus(mixed, await perform(lengthS, () => ['menus', CALM]));
    const secondHalf = (index) => between(added, (index + 0.5) * stepS, (index + 1) * stepS);
    return moods.map((_, index) => decibels(rmsOf(secondHalf(index))));
  },
  /** The garden's waltz gives way to the hill's air after 3 s, or is left for a second. Neither opens with noise. */
  async changeOfZone() {
    const garden = await perform(8, () => ['garden', CALM]);
    const changed = await perform(8, (atS) => [atS < 3 ? 'garden' : 'hill', CALM]);
    const hillAlone = await perform(8, (atS) => atS >= 3 && ['hill', CALM]);
    const interrupted = await perform(8, (atS) => [atS >= 3 && atS < 4 ? 'menus' : 'garden', CALM]);
    const level = (samples, fromS, toS) => decibels(rmsOf(between(samples, fromS, toS)));
    return {
      fade: [3, 3.25, 3.5].map((atS) => level(changed, atS, atS + 0.25) - level(garden, atS, atS + 0.25)),
      gap: level(changed, 3.825, 3.845),
      likenessToHill: likenessOf(
        spectrogramOf(between(changed, 3.8, 7.8)),
        spectrogramOf(between(hillAlone, 3, 7)),
      ),
      changeByInterruption: level(minus(interrupted, garden), 0, 8),
    };
  },
  /** The busiest mix, stopped after 2 s. */
  async stopLevels() {
    const samples = await perform(4, (atS) => atS < 2 && ['lake', BUSIEST]);
    return { before: peakOf(between(samples, 0, 2)), after: peakOf(between(samples, 2.15, 4)) };
  },
  /** Every effect a hundred times a second, over a zone's busiest mix. */
  async pileUpLevels() {
    const everything = (step) => (mixer, conductor) => {
      const sounds = Object.values(SOUNDS);
      for (const index of sounds.keys()) mixer.playEffect(sounds[(index + step) % sounds.length]);
      conductor.follow('gate', BUSIEST);
    };
    const script = Array.from({ length: 300 }, (_, step) => [step / 100, everything(step)]);
    return levelsOf(await render(3, script));
  },
  async busPeaks(volumes) {
    return {
      music: peakOf(await perform(1, () => ['gate', BUSIEST], { volumes })),
      effects: peakOf(await render(1, [[0, effect(SOUNDS.send)]], { volumes })),
    };
  },
};
