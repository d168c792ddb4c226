// The page's one audio output. It runs only while something could be heard, which also spares the battery.
import { createMixer, type Mixer, type Volumes } from './mixer.ts';
import type { Sound } from './synth.ts';

export interface Music {
  /** While it is not playing it keeps its place, and does no work. */
  setPlaying(playing: boolean): void;
}

type LoadMusic = () => Promise<{ createMusic(context: BaseAudioContext, mixer: Mixer): Music }>;

interface Output {
  readonly context: AudioContext;
  readonly mixer: Mixer;
  music?: Music;
}

const SILENCE: Volumes = { music: 0, effects: 0 };
/** Time for the mixer to fade out, since stopping in mid-wave clicks. */
const SUSPEND_AFTER_MS = 120;
/** The music is asked for a moment after the first gesture, which has work of its own to do. */
const MUSIC_DELAY_MS = 1500;

let output: Output | undefined;
let loadMusic: LoadMusic;
let volumes = SILENCE;
let paused = false;
let musicHolds = 0;
let suspendTimer: number | undefined;

/** Call once. Browsers allow sound only after a gesture, and iOS asks for a new one after a phone call. */
export function startSound(load: LoadMusic): void {
  loadMusic = load;
  for (const type of ['pointerup', 'touchend', 'keydown']) {
    window.addEventListener(type, wake, { capture: true, passive: true });
  }
  document.addEventListener('visibilitychange', update);
}

export function setVolumes(next: Volumes): void {
  volumes = next;
  update();
}

export function setSoundPaused(next: boolean): void {
  paused = next;
  update();
}

/** Keeps the music quiet, for a screen that it would not suit. Returns a function that lets it play again. */
export function holdMusic(): () => void {
  musicHolds += 1;
  update();
  return () => {
    musicHolds -= 1;
    update();
  };
}

/** A sound that cannot be heard now is dropped, never kept for later. */
export function playSound(sound: Sound): void {
  // A gamepad's button counts as a gesture, but sends no event.
  if (!output && navigator.userActivation?.isActive) wake();
  if (isAudible() && volumes.effects > 0) output?.mixer.playEffect(sound);
}

function isAudible(): boolean {
  return !paused && !document.hidden && volumes.music + volumes.effects > 0;
}

function wake(): void {
  // Escape and the end of a scroll are not gestures: a context made for them would stay blocked, with a warning.
  if (navigator.userActivation?.hasBeenActive === false || !isAudible()) return;
  if (!output && 'AudioContext' in window) output = openOutput();
  if (output?.context.state !== 'running') update();
}

function openOutput(): Output {
  const context = new AudioContext();
  const opened: Output = { context, mixer: createMixer(context, volumes) };
  window.setTimeout(async () => {
    // Without a connection the game goes on with its effects alone.
    const loaded = await loadMusic().catch(() => undefined);
    opened.music = loaded?.createMusic(context, opened.mixer);
    update();
  }, MUSIC_DELAY_MS);
  return opened;
}

function update(): void {
  if (!output) return;
  const { context, mixer, music } = output;
  const audible = isAudible();
  mixer.setVolumes(audible ? volumes : SILENCE);
  music?.setPlaying(audible && volumes.music > 0 && musicHolds === 0);
  window.clearTimeout(suspendTimer);
  // Either call is refused while another app holds the audio device; the next gesture tries again.
  const ignore = () => undefined;
  if (audible) context.resume().catch(ignore);
  else suspendTimer = window.setTimeout(() => context.suspend().catch(ignore), SUSPEND_AFTER_MS);
}
